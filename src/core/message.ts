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
  let nearest = 0;
  return message.replace(MARKS, (_, value?: string, named?: string, choices: string = '') => {
    if (value !== undefined) return String(values[(nearest = Number(value))]);
    const forms = choices.split('|');
    return forms[Math.min(formOf(Number(values[Number(named ?? nearest)])), forms.length - 1)];
  });
}
