import { InputError, quote } from './errors';
import { listed, t } from './language';

/** Reads a whole number that a user typed. `what` names it in the error. */
export function parseWhole(text: string, what: string, min: number, max: number): number {
  const value = /^\d+$/.test(text.trim()) ? Number(text) : NaN;
  if (value >= min && value <= max) return value;
  throw new InputError(
    t`${what} must be a whole number from ${min} to ${max}, not ${quote(text)}.`,
  );
}

/** Reads one of a few words, in any letter case. */
export function parseChoice<T extends string>(
  text: string,
  what: string,
  choices: readonly T[],
): T {
  const choice = choices.find((candidate) => candidate === text.trim().toLowerCase());
  if (choice !== undefined) return choice;
  throw new InputError(t`${what} must be one of ${listed(choices)}, not ${quote(text)}.`);
}

/** Looks at JSON before it is parsed, since a file of nothing but brackets would take gigabytes. */
export function nestsDeeperThan(json: string, limit: number): boolean {
  let [depth, quoted] = [0, false];
  for (let index = 0; index < json.length && depth <= limit; index++) {
    const character = json[index];
    if (character === '\\') index++;
    else if (character === '"') quoted = !quoted;
    else if (!quoted && (character === '[' || character === '{')) depth++;
    else if (!quoted && (character === ']' || character === '}')) depth--;
  }
  return depth > limit;
}
