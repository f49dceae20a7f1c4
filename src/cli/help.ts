import type { Command } from 'commander';
import { t } from '../core/language';
import { pad, textWidth } from '../core/text';

export function addExamples(
  command: Command,
  examples: readonly (readonly [command: string, meaning: string])[],
): void {
  const width = Math.max(...examples.map(([example]) => textWidth(example)));
  const lines = examples.map(([example, meaning]) =>
    width + textWidth(t(meaning)) + 4 <= 80
      ? `  ${pad(example, width)}  ${t(meaning)}`
      : `  ${example}\n      ${t(meaning)}`,
  );
  command.addHelpText('after', `\n${t`Examples:`}\n${lines.join('\n')}`);
}
