import type { Command } from 'commander';
import { message, t } from '../core/language';
import { pad, printable, textWidth, wrap } from '../core/text';

type Example = readonly [command: string, meaning: string];

export function addExamples(command: Command, examples: readonly Example[]): void {
  command.addHelpText('after', () => examplesText(examples));
}

function examplesText(examples: readonly Example[]): string {
  const width = Math.max(...examples.map(([example]) => textWidth(example)));
  const lines = examples.map(([example, meaning]) =>
    width + textWidth(t(meaning)) + 4 <= 80
      ? `  ${pad(example, width)}  ${t(meaning)}`
      : `  ${example}\n      ${t(meaning)}`,
  );
  return `\n${t`Examples:`}\n${lines.join('\n')}`;
}

/** commander writes its errors in English, so each is matched and said again, with the prefix that ours have. */
const ERRORS: readonly (readonly [RegExp, string])[] = [
  [/^error: missing required argument '(.*)'$/, message`games: missing required argument '{0}'`],
  [/^error: option '(.*)' argument missing$/, message`games: option '{0}' argument missing`],
  [
    /^error: required option '(.*)' not specified$/,
    message`games: required option '{0}' not specified`,
  ],
  [/^error: unknown option '(.*)'$/, message`games: unknown option '{0}'`],
  [/^error: unknown command '(.*)'$/, message`games: unknown command '{0}'`],
  [
    /^error: too many arguments for '(.*)'. Expected (\d+) \w+ but got (\d+).$/,
    message`games: too many arguments for '{0}'. Expected {1} {argument|arguments} but got {2}.`,
  ],
  [/^\(Did you mean one of (.*)\?\)$/, message`(Did you mean one of {0}?)`],
  [/^\(Did you mean (.*)\?\)$/, message`(Did you mean {0}?)`],
];

const TITLES = [message`Usage:`, message`Arguments:`, message`Options:`, message`Commands:`];

const PLACEHOLDERS = [message`[options]`, message`[command]`];

function placeholderWords(text: string): string {
  return PLACEHOLDERS.includes(text) ? t(text) : text;
}

function errorWords(line: string): string {
  const [pattern, words] = ERRORS.find(([candidate]) => candidate.test(line)) ?? [];
  return words === undefined
    ? line.replace(/^error:/, 'games:')
    : t(words, ...(pattern?.exec(line)?.slice(1) ?? []));
}

/** Has commander's own words, which its subcommands inherit, follow the language. */
export function translateHelp(program: Command): Command {
  return program
    .helpOption('-h, --help', t`display help for command`)
    .showHelpAfterError(t`Add --help to see the usage.`)
    .configureHelp({
      styleTitle: (title) => (TITLES.includes(title) ? t(title) : title),
      styleOptionText: placeholderWords,
      styleSubcommandText: placeholderWords,
      styleArgumentText: placeholderWords,
      displayWidth: textWidth,
      boxWrap: (text, width) => wrap(text, width).join('\n'),
    })
    .configureOutput({
      outputError: (text, write) =>
        write(text.split('\n').map(printable).map(errorWords).join('\n')),
    });
}
