/**
 * The marks in a message. {0} is a value. {move|moves} is a choice by the nearest value before it, or by the one that
 * it names, as in {1:is|are}. A start such as "stone::" tells apart two messages that read the same in English.
 */
export type Value = string | number | bigint;

const MARKS = /\{(\d+)\}|\{(?:(\d+):)?([^{}|]*\|[^{}]*)\}/g;
const CONTEXT = /^[a-z-]+::/;
const PLURAL_ORDER = ['zero', 'one', 'two', 'few', 'many', 'other'] as const;

export function plainForm(message: string, values: readonly Value[]): string {
  return filled(message.replace(CONTEXT, ''), values, (amount) => (amount === 1 ? 0 : 1));
}

/** A translation's choices come in the order of Unicode's plural categories for its language. */
export function translatedForm(message: string, values: readonly Value[], code: string): string {
  return filled(message, values, (amount) => {
    const rules = new Intl.PluralRules(code);
    const { pluralCategories } = rules.resolvedOptions();
    return PLURAL_ORDER.filter((each) => pluralCategories.includes(each)).indexOf(
      rules.select(amount),
    );
  });
}

function filled(
  message: string,
  values: readonly Value[],
  formOf: (amount: number) => number,
): string {
  if (values.length === 0) return message;
  let text = '';
  for (const part of partsOf(message)) {
    if (typeof part === 'string') text += part;
    else if (!part.forms) text += String(values[part.value]);
    else text += part.forms[Math.min(formOf(Number(values[part.value])), part.forms.length - 1)];
  }
  return text;
}

/** Plain words, or the number of a value, with any forms that it chooses from. */
type Part = string | { readonly value: number; readonly forms: readonly string[] | undefined };

/** A screen says much the same in every frame, so each message is taken apart only once. */
const knownParts = new Map<string, readonly Part[]>();

function partsOf(message: string): readonly Part[] {
  const known = knownParts.get(message);
  if (known) return known;
  const parts: Part[] = [];
  let [nearest, end] = [0, 0];
  for (const { 0: mark, 1: value, 2: named, 3: choices, index } of message.matchAll(MARKS)) {
    if (value) nearest = Number(value);
    parts.push(message.slice(end, index), {
      value: named ? Number(named) : nearest,
      forms: value ? undefined : choices.split('|'),
    });
    end = index + mark.length;
  }
  parts.push(message.slice(end));
  knownParts.set(message, parts);
  return parts;
}
