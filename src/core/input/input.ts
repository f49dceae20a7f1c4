import type { Point } from '../geometry';

/** A key is the character it types, or one of these names. */
export const NAMED_KEYS = [
  'enter',
  'esc',
  'tab',
  'space',
  'backspace',
  'up',
  'down',
  'left',
  'right',
  'pageup',
  'pagedown',
  'home',
  'end',
] as const;

export interface KeyInput {
  readonly type: 'key';
  readonly key: string;
}

/** A longer paste is cut to this many characters. */
export const LONGEST_PASTE = 65_536;

/** Pasted text only ever fills a text field. */
export interface PasteInput {
  readonly type: 'paste';
  readonly text: string;
}

export interface PointerInput {
  readonly type: 'pointer';
  readonly action: 'hover' | 'press' | 'drag' | 'release';
  /** In the board's own cells, or null beside the board. A key string can name any cell. */
  readonly at: Point | null;
}

export interface TimeInput {
  readonly type: 'time';
  readonly ms: number;
}

/** Everything that a player, or the clock, can do to a scene. */
export type Input = KeyInput | PasteInput | PointerInput | TimeInput;

export function keyInput(key: string): KeyInput {
  return { type: 'key', key };
}

/** The input's key in lower case, since letter case never matters outside a text field. */
export function keyOf(input: Input | undefined): string | undefined {
  return input?.type === 'key' ? input.key.toLowerCase() : undefined;
}

/** The cell on which the input presses the mouse button. */
export function pressedCell(input: Input): Point | undefined {
  return input.type === 'pointer' && input.action === 'press' ? (input.at ?? undefined) : undefined;
}
