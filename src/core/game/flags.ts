/** A command-line option of a game, such as `--size <WxH>`, or its argument, such as `[layout]`. */
export interface Flag {
  readonly syntax: string;
  /** It is read only when help is shown, so a getter may load what it needs. */
  readonly help: string;
}

/** What was given on the command line, by camel-case name: text, or a boolean for a switch. */
export type FlagValues = Readonly<Record<string, string | boolean | undefined>>;

/** Parses a flag's value, if it was given. */
export function given<T>(value: FlagValues[string], parse: (text: string) => T): T | undefined {
  return typeof value === 'string' ? parse(value) : undefined;
}

/** Leaves out what was not given, so that spreading the result overrides nothing else. */
export function onlyGiven<T extends object>(values: T): Partial<T> {
  const entries = Object.entries(values).filter(([, value]) => value !== undefined);
  return Object.fromEntries(entries) as Partial<T>;
}
