/* eslint-disable no-control-regex -- terminals speak in control characters */
import type { Point } from '../core/geometry';
import { type KeyInput, keyInput, LONGEST_PASTE, type PasteInput } from '../core/input/input';

export interface MouseEvent extends Point {
  readonly type: 'mouse';
  readonly action: 'hover' | 'press' | 'drag' | 'release' | 'wheel-up' | 'wheel-down';
}

interface ControlEvent {
  readonly type: 'control';
  readonly action: 'interrupt' | 'suspend' | 'redraw';
}

export type TerminalEvent = KeyInput | PasteInput | MouseEvent | ControlEvent;

const ESC = '\x1b';
const PASTE_START = '\x1b[200~';
const PASTE_END = '\x1b[201~';

/** The old three-byte mouse report, a Linux function key, a shifted one of rxvt's, any other CSI, or an SS3. */
const WHOLE_SEQUENCE = /\x1b(?:\[M[^]{3}|\[\[.|\[\d+\$|\[(?![M[])[ -?]*[@-~]|O[\d;]*[@-~])/y;
const PART_OF_SEQUENCE = /\x1b(?:\[M[^]{0,2}|\[\[|\[[ -?]{0,32}|O[\d;]{0,8})?$/y;
/** Alt sends an Esc before its character. A colon is left out, since a slow link can run Esc and `:q` together. */
const ALT_AND_CHARACTER = /\x1b(?!:q)[^\x1b\x03]/uy;
/** Some terminals send Alt's Esc before a key's sequence too. An Esc before a mouse report or a paste is the Esc key. */
const ALT_BEFORE_SEQUENCE = /\x1b(?=\x1b(?:\[(?!M|200~)[\w[]|O))/y;
const CHARACTER = /\r\n|[^]/uy;

/** How long the rest of a sequence may take: a lone Esc must feel instant, the others need not. */
const PATIENCE_MS = { escape: 60, sequence: 1000 };

const EVENTS = new Map<string, TerminalEvent>([
  ['\r', keyInput('enter')],
  ['\n', keyInput('enter')],
  ['\r\n', keyInput('enter')],
  ['\t', keyInput('tab')],
  [' ', keyInput('space')],
  ['\b', keyInput('backspace')],
  ['\x7f', keyInput('backspace')],
  ['\x15', keyInput('ctrl-u')],
  [ESC, keyInput('esc')],
  ['\x03', { type: 'control', action: 'interrupt' }],
  ['\x1a', { type: 'control', action: 'suspend' }],
  ['\x0c', { type: 'control', action: 'redraw' }],
]);

/** By the letter that ends a key's sequence, or the number that starts it. rxvt has the small letters, and 7 and 8. */
const SEQUENCE_KEYS: Readonly<Record<string, string | undefined>> = {
  A: 'up',
  a: 'up',
  B: 'down',
  b: 'down',
  C: 'right',
  c: 'right',
  D: 'left',
  d: 'left',
  H: 'home',
  1: 'home',
  7: 'home',
  F: 'end',
  4: 'end',
  8: 'end',
  3: 'delete',
  5: 'pageup',
  6: 'pagedown',
};

/** In application mode, a key of the keypad sends the letter this far above its character. */
const KEYPAD_OFFSET = 0x40;

/**
 * Turns what a terminal sends into events, however the text is cut into chunks. blessed's own
 * reader loses keys that share a chunk with a mouse report, and splits a slow arrow key in three.
 */
export class Decoder {
  private pending = '';
  private pasted: string | undefined;

  /** How long to wait for more text before calling `flush`, if a sequence is unfinished. */
  get patience(): number | undefined {
    if (this.pasted !== undefined || this.pending.length > 1) return PATIENCE_MS.sequence;
    return this.pending === ESC ? PATIENCE_MS.escape : undefined;
  }

  feed(chunk: string): TerminalEvent[] {
    const text = this.pending + chunk;
    const events: TerminalEvent[] = [];
    let at = 0;
    // Alt's Esc arrives in the same chunk as its key. So a lone Esc is the Esc key, unless the rest of a sequence follows.
    if (this.pasted === undefined && this.pending === ESC && /^[^[O]/.test(chunk)) {
      events.push(keyInput('esc'));
      at = ESC.length;
    }
    while (at < text.length) {
      const next =
        this.pasted === undefined ? this.read(text, at, events) : this.readPaste(text, at, events);
      if (next === at) break;
      at = next;
    }
    this.pending = text.slice(at);
    return events;
  }

  /** Gives up on an unfinished sequence. */
  flush(): TerminalEvent[] {
    const { pasted, pending } = this;
    this.pending = '';
    this.pasted = undefined;
    if (pasted !== undefined) return [{ type: 'paste', text: pasted + pending }];
    return pending === ESC ? [keyInput('esc')] : [];
  }

  private read(text: string, at: number, events: TerminalEvent[]): number {
    const sequence = matchAt(WHOLE_SEQUENCE, text, at);
    if (sequence === undefined && matchAt(PART_OF_SEQUENCE, text, at) !== undefined) return at;
    const alt = matchAt(ALT_AND_CHARACTER, text, at) ?? matchAt(ALT_BEFORE_SEQUENCE, text, at);
    if (sequence === undefined && alt !== undefined) return at + alt.length;
    const token = sequence ?? matchAt(CHARACTER, text, at) ?? '';
    if (token === PASTE_START) this.pasted = '';
    const event = eventOf(token);
    if (event) events.push(event);
    return at + token.length;
  }

  private readPaste(text: string, at: number, events: TerminalEvent[]): number {
    const end = text.indexOf(PASTE_END, at);
    // The end mark may be cut in two, so its possible start stays pending.
    const taken = end >= 0 ? end : Math.max(at, text.length - PASTE_END.length + 1);
    const pasted = `${this.pasted}${text.slice(at, taken)}`.slice(0, LONGEST_PASTE);
    this.pasted = end >= 0 ? undefined : pasted;
    if (end < 0) return taken;
    events.push({ type: 'paste', text: pasted });
    return end + PASTE_END.length;
  }
}

function matchAt(pattern: RegExp, text: string, at: number): string | undefined {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0];
}

function eventOf(token: string): TerminalEvent | undefined {
  const known = EVENTS.get(token);
  if (known) return known;
  if (token >= ' ') return keyInput(token);

  // Shift, Ctrl and Alt add parameters, which change nothing here.
  const [, letter, number] = /^\x1b[O[](?:[\d;]*([a-z])|(\d+)[\d;]*[~$^@])$/i.exec(token) ?? [];
  const named = SEQUENCE_KEYS[letter ?? number];
  if (named) return keyInput(named);
  const keypad = /^\x1bO[\d;]*([j-yMX])$/.exec(token)?.[1];
  if (keypad === 'X') return keyInput('=');
  if (keypad) return eventOf(String.fromCharCode(keypad.charCodeAt(0) - KEYPAD_OFFSET));
  const mouse = /^\x1b\[<(\d+);(\d+);(\d+)([Mm])$/.exec(token);
  const action = mouse && mouseAction(Number(mouse[1]), mouse[4] === 'm');
  return action
    ? { type: 'mouse', action, x: Number(mouse[2]) - 1, y: Number(mouse[3]) - 1 }
    : undefined;
}

const MODIFIER_BITS = 0b11100;
/** By SGR button code. Only the left button and the wheel mean anything. */
const MOUSE_ACTIONS = new Map<number, MouseEvent['action']>([
  [0, 'press'],
  [32, 'drag'],
  [35, 'hover'],
  [64, 'wheel-up'],
  [65, 'wheel-down'],
]);

function mouseAction(code: number, released: boolean): MouseEvent['action'] | undefined {
  const action = MOUSE_ACTIONS.get(code & ~MODIFIER_BITS);
  if (!released) return action;
  return action === 'press' ? 'release' : undefined;
}
