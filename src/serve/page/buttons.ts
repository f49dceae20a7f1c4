import type { Controls, PageWords, WireHint } from '../wire';
import type { TerminalView } from './terminal-view';

/** What a terminal sends for the keys that have names. */
const SEQUENCES: Readonly<Record<string, string | undefined>> = {
  enter: '\r',
  esc: '\x1b',
  tab: '\t',
  space: ' ',
  backspace: '\x7f',
  'ctrl-u': '\x15',
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  home: '\x1b[H',
  end: '\x1b[F',
  pageup: '\x1b[5~',
  pagedown: '\x1b[6~',
};

/** The keys that a phone lacks are always there, and always in the same place. */
const PAD = { esc: 'Esc', up: '▲', left: '◀\ufe0e', right: '▶\ufe0e', down: '▼', enter: 'Enter' };

/** The buttons under the terminal, on a touch screen. */
export class TouchButtons {
  private readonly keyboard: HTMLElement;
  private readonly zoom: HTMLElement;

  constructor(
    private readonly hints: HTMLElement,
    pad: HTMLElement,
    words: PageWords,
    private readonly type: (text: string) => void,
    private readonly view: TerminalView,
  ) {
    this.zoom = button(words.zoom, '', () =>
      this.zoom.classList.toggle('wanted', view.toggleZoom()),
    );
    this.keyboard = button(words.keyboard, '', () => view.toggleKeyboard());
    this.keyboard.style.gridArea = 'keyboard';
    pad.append(this.keyboard);
    for (const [key, label] of Object.entries(PAD)) {
      const made = button(label, '', () => this.press([key]));
      made.style.gridArea = made.ariaLabel = key;
      pad.append(made);
    }
  }

  show({ hints, typing }: Controls): void {
    this.keyboard.classList.toggle('wanted', typing);
    const zoom = this.view.canZoom ? [this.zoom] : [];
    this.hints.replaceChildren(...zoom, ...hints.flatMap((hint) => this.buttonsFor(hint)));
  }

  /** A hint for several keys, such as the items of a pack, gets a button for each. The pad has Esc, and those for movement. */
  private buttonsFor({ label, text, keys, choices = [] }: WireHint): HTMLElement[] {
    if (label === 'esc') return [];
    if (keys.length > 0) return [button(label, text, () => this.press(keys))];
    if (choices.includes('up') || choices.includes('left')) return [];
    return choices.map((key, index) =>
      button(key, index === 0 ? text : '', () => this.press([key])),
    );
  }

  private press(keys: readonly string[]): void {
    this.type(keys.map((key) => SEQUENCES[key] ?? key).join(''));
  }
}

function button(label: string, text: string, press: () => void): HTMLElement {
  const made = document.createElement('button');
  const key = document.createElement('b');
  key.textContent = label;
  made.append(key, text && ` ${text}`);
  // A button that took the focus would put the phone's keyboard away.
  made.addEventListener('mousedown', (event) => event.preventDefault());
  made.addEventListener('click', press);
  return made;
}
