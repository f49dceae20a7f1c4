// What the server and its page say to each other. A binary message is the terminal's bytes, and a text is one of these.

/** An entry of the hint line. `keys` are typed together, and `choices` are offered one by one. */
export interface WireHint {
  readonly label: string;
  readonly text: string;
  readonly keys: readonly string[];
  readonly choices?: readonly string[];
}

/** A board whose cells are small for a finger. */
export interface WireBoard {
  /** The least window that shows all of it. */
  readonly window: WindowSize;
  /** In cells of the terminal. It is missing while the board cannot be tapped, as under the help. */
  readonly area?: Readonly<Record<'x' | 'y' | 'width' | 'height', number>>;
}

/** What a touch screen needs in order to offer what works now. */
export interface Controls {
  readonly hints: readonly WireHint[];
  readonly typing: boolean;
  readonly board?: WireBoard;
}

export type ToPage =
  /** Unless it is `repeatable`, the page forgets its link, so that a reload resumes the game and does not begin it again. */
  | { readonly type: 'started'; readonly repeatable: boolean }
  | ({ readonly type: 'controls' } & Controls)
  /** A script cannot see a WebSocket's pings. */
  | { readonly type: 'alive'; readonly everyMs: number }
  | { readonly type: 'end'; readonly reconnect: boolean; readonly text: string };

export interface WindowSize {
  readonly columns: number;
  readonly rows: number;
}

/** What the page's script says by itself, in the visitor's language. */
export type PageWords = Readonly<
  Record<'connecting' | 'reconnecting' | 'left' | 'keyboard' | 'zoom', string>
>;
