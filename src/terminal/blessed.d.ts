// The parts of blessed that this folder uses. Its main module would load forty widgets at start-up.

declare module 'blessed/lib/widgets/screen' {
  import type Program from 'blessed/lib/program';

  type Line = [attribute: number, glyph: string][] & { dirty: boolean };

  export default class Screen {
    constructor(options: { program: Program; fullUnicode: boolean });
    readonly program: Program;
    readonly lines: Line[];
    /** What it believes the terminal to show. */
    readonly olines: Line[];
    readonly tput: {
      brokenACS: boolean;
      strings: { parm_right_cursor: string };
      sc(): string;
      rc(): string;
    };
    enter(): void;
    leave(): void;
    /** Clears the screen, and makes new lines. */
    alloc(): void;
    realloc(): void;
    draw(start: number, end: number): void;
  }
}

declare module 'blessed/lib/program' {
  export default class Program {
    constructor(options: {
      input: NodeJS.EventEmitter;
      output: NodeJS.EventEmitter;
      terminal: string;
      extended: boolean;
      forceUnicode: boolean;
    });
    cols: number;
    rows: number;
    /** Whether the alternate screen is in use. */
    readonly isAlt?: boolean;
    readonly put: { keypad_xmit(): void; keypad_local(): void };
    alternateBuffer(): void;
    normalBuffer(): void;
    /** Sets the scrolling region. */
    csr(top: number, bottom: number): void;
    hideCursor(): void;
    showCursor(): void;
    emit(event: 'resize'): void;
    write(text: string): void;
    _owrite(text: string): void;
    _write(text: string): void;
    flush(): void;
  }
}

declare module 'blessed/lib/tput' {
  export type Capability = (this: unknown, parameters: unknown[]) => string;
  type Compile = (this: unknown, info: unknown, name: string, source: unknown) => Capability;

  const Tput: { ipaths: string[]; prototype: { _compile: Compile } };
  export default Tput;
}

declare module 'blessed/lib/unicode' {
  const unicode: { charWidth(glyph: string): number };
  export default unicode;
}
