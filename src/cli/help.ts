import type { Command } from 'commander';

export function addExamples(
  command: Command,
  examples: readonly (readonly [command: string, meaning: string])[],
): void {
  const width = Math.max(...examples.map(([example]) => example.length));
  const lines = examples.map(([example, meaning]) =>
    width + meaning.length + 4 <= 80
      ? `  ${example.padEnd(width)}  ${meaning}`
      : `  ${example}\n      ${meaning}`,
  );
  command.addHelpText('after', `\nExamples:\n${lines.join('\n')}`);
}
