// What a door hands to a visit: who is calling, and the way back to their screen.
import { Writable } from 'node:stream';
import { clamp } from '../../core/geometry';
import { Alarm } from '../../terminal/alarm';
import type { Environment } from '../../terminal/environment';
import type { Limits } from '../limits';
import type { Controls, WindowSize } from '../wire';

/** Dragging a window's edge sends many sizes, and each would redraw the whole screen. */
const RESIZE_MS = 100;
const USUAL_WINDOW = { columns: 80, rows: 24 };

export interface Caller {
  readonly door: 'ssh' | 'web';
  readonly address: string;
  /** Undefined for an ssh client that has no key. */
  readonly key: string | undefined;
  /** The name to take, if the key is new and the name is free. */
  readonly suggestedName?: string;
  readonly environment: Environment;
  /** The words that would follow `games`. */
  readonly command: readonly string[];
}

export interface Farewell {
  readonly cause:
    | 'quit'
    | 'refused'
    | 'failed'
    | 'dropped'
    | 'replaced'
    | 'removed'
    | 'idle'
    | 'flood'
    | 'restart';
  /** The exit status, for ssh. */
  readonly status: number;
  readonly text: string;
}

export interface Line {
  readonly screen: RemoteScreen;
  /** Called once the command has been carried out. Carrying it out again is harmless only if it is `repeatable`. */
  started?(repeatable: boolean): void;
  showControls?(controls: Controls): void;
  end(farewell: Farewell): void;
}

/** A terminal at the far end of a connection. What is written in one turn of the event loop leaves as one packet. */
export class RemoteScreen extends Writable {
  columns = 0;
  rows = 0;
  private asked = USUAL_WINDOW;
  private readonly resizing = new Alarm(() => this.takeSize());

  /** `send` calls back once the connection can take more. */
  constructor(
    size: WindowSize,
    private readonly limits: Limits,
    private readonly send: (text: string, sent: () => void) => void,
  ) {
    super({ decodeStrings: false });
    this.asked = size;
    this.takeSize();
  }

  resize(columns: number, rows: number): void {
    this.asked = { columns, rows };
    if (!this.resizing.pending) this.resizing.set(RESIZE_MS);
  }

  override write(text: string): boolean {
    if (this.writableCorked === 0) {
      this.cork();
      process.nextTick(() => this.uncork());
    }
    if (this.writableLength > this.limits.unreadBytes) this.destroy();
    return !this.destroyed && super.write(text);
  }

  override _writev(chunks: { chunk: string }[], done: () => void): void {
    this.send(chunks.map(({ chunk }) => chunk).join(''), done);
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.resizing.close();
    done(error);
  }

  /** A client that does not know its size says 0. */
  private takeSize(): void {
    const { asked, limits } = this;
    const [columns, rows] = (['columns', 'rows'] as const).map((side) =>
      clamp(Math.floor(asked[side]) || USUAL_WINDOW[side], 1, limits.window[side]),
    );
    if (columns === this.columns && rows === this.rows) return;
    [this.columns, this.rows] = [columns, rows];
    this.emit('resize');
  }
}
