/** What the terminal can show, as far as the environment tells. */
export interface Capabilities {
  /** Whether characters beyond ASCII arrive intact. */
  readonly unicode: boolean;
  /** Whether the suite's decorations must be ASCII. */
  readonly ascii: boolean;
  readonly color: boolean;
  readonly language: string;
}

export function capabilities(asciiAsked = false, env = process.env): Capabilities {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG || '';
  const unicode = process.platform === 'win32' || /utf-?8/i.test(locale);
  // The Linux console's fonts hold a few hundred characters, and not these.
  const ascii = asciiAsked || !unicode || env.TERM === 'linux';
  const language = (env.LC_ALL || env.LC_MESSAGES || env.LANG || '').slice(0, 2);
  return { unicode, ascii, color: !env.NO_COLOR, language };
}

export function hasTerminal(): boolean {
  return process.stdin.isTTY && process.stdout.isTTY;
}
