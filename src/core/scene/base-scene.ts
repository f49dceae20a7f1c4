import { type Display, Frame, type Hint } from '../draw/frame';
import { drawHints, hintsOf } from '../draw/hints';
import { clamp } from '../geometry';
import type { Binding } from '../input/bindings';
import { halfWidthKey } from '../input/full-width';
import { type Input, keyOf } from '../input/input';
import { type Preset, translated } from '../input/key-presets';
import { americanKey, asAmerican } from '../input/layouts';
import { t } from '../language';
import { drawHelp, helpPages, type Manual } from './help';
import type { Job, Scene, Timer } from './scene';
import type { SceneStack } from './scene-stack';

/** The shell's own prompts. They decide what the next key does, so a save includes them. */
export interface Prompts {
  readonly helpPage: number | null;
  /** Colons that await their letter. `:q` uses up one, so a game saved by `::q` resumes with the other pending. */
  readonly colons: number;
}

export const NO_PROMPTS: Prompts = { helpPage: null, colons: 0 };

const backHint = (): Hint => ({ label: 'esc', text: t`back`, keys: ['esc'] });
const helpHint = (): Hint => ({ label: '?', text: t`help`, keys: ['?'] });

/**
 * How many pages each key turns in the help. These keys never close it and every other key does, so what a
 * key string leads to does not depend on how long the help is, or on its language.
 */
const HELP_PAGING = new Map([
  ['home', -Infinity],
  ['pageup', -1],
  ['left', -1],
  ['up', -1],
  ['space', 1],
  ['right', 1],
  ['down', 1],
  ['pagedown', 1],
  ['end', Infinity],
]);

/** Gives every scene the same `?`, `:q` and hint line. */
export abstract class BaseScene implements Scene {
  protected prompts = NO_PROMPTS;

  constructor(protected readonly stack: SceneStack) {}

  protected abstract react(input: Input): void;
  protected abstract draw(frame: Frame): void;
  /** The keys that work at this moment. */
  protected abstract controls(): readonly Binding[];
  protected abstract manual(): Manual;

  /** While a text field has the keyboard, `?` and `:` are plain text. */
  get typing(): boolean {
    return false;
  }

  get scrolls(): boolean {
    return false;
  }

  get hub(): boolean {
    return false;
  }

  get timer(): Timer | undefined {
    return undefined;
  }

  get job(): Job | undefined {
    return undefined;
  }

  get unsaved(): boolean {
    return false;
  }

  /** Whether `:q` saves something here, so that its hint should say so. */
  protected get savesOnQuit(): boolean {
    return false;
  }

  protected get quitHint(): string {
    if (this.stack.quitReturnsToMenu) return this.savesOnQuit ? t`save & leave` : t`leave`;
    return this.savesOnQuit ? t`save & quit` : t`quit`;
  }

  /** The keys that work at this moment, with any that the hint line leaves out. */
  protected allKeys(): readonly Binding[] {
    return this.controls();
  }

  protected helpOpened(): void {}

  shown(): void {}

  closed(): void {}

  save(): void {}

  autosave(): void {
    this.save();
  }

  report(): object {
    return { status: 'menu' };
  }

  translate(key: string, preset: Preset, lastForeignKey?: string): string {
    if (this.typing) return key;
    const american = americanKey(halfWidthKey(key), lastForeignKey);
    // Most keys stand for themselves, and for those the table need not be worked out.
    if (this.prompts.colons > 0 || (american === key && preset === 'wasd')) return american;
    const table = this.allKeys();
    const bound = table.some(({ keys }) => keys.includes(key.toLowerCase()));
    return translated(bound ? key : american, table, preset);
  }

  send(sent: Input): void {
    // A key string is not translated as a keyboard is, but it may have been typed in another layout too.
    const input = this.typing ? sent : asAmerican(sent);
    if (input.type === 'time') return this.react(input);
    const { helpPage, colons } = this.prompts;
    const key = this.typing ? undefined : keyOf(input);
    const pages = HELP_PAGING.get(key ?? '');

    if (key === ':') {
      this.prompts = { helpPage, colons: Math.min(2, colons + 1) };
    } else if (key === 'q' && colons > 0) {
      this.prompts = { helpPage, colons: colons - 1 };
      this.stack.quit();
    } else if (colons > 0 && isDeliberate(input)) {
      this.prompts = { helpPage, colons: 0 };
    } else if (helpPage !== null && pages !== undefined) {
      this.prompts = { helpPage: this.nearestPage(this.nearestPage(helpPage) + pages), colons };
    } else if (helpPage !== null) {
      if (isDeliberate(input)) this.prompts = { helpPage: null, colons };
    } else if (key === '?') {
      this.prompts = { helpPage: 0, colons };
      this.helpOpened();
    } else {
      this.react(input);
    }
  }

  render(display: Display): Frame {
    const frame = new Frame(display);
    const { helpPage, colons } = this.prompts;
    this.draw(frame);
    if (helpPage !== null) drawHelp(frame, this.manual(), this.nearestPage(helpPage));

    const quit: Hint = { label: ':q', text: this.quitHint, keys: [':', 'q'] };
    if (colons > 0) {
      drawHints(frame, [], [{ label: ':', text: t`now q to ${this.quitHint}`, keys: ['q'] }]);
    } else if (helpPage !== null) {
      const more = this.nearestPage(helpPage + 1) > this.nearestPage(helpPage);
      const next: Hint = { label: 'space', text: t`next page`, keys: ['space'] };
      drawHints(frame, more ? [next] : [], [{ label: 'esc', text: t`close`, keys: ['esc'] }, quit]);
    } else {
      const hints = hintsOf(this.controls(), frame.keys);
      if (this.stack.canGoBack && hints.every(({ label }) => label !== 'esc'))
        hints.push(backHint());
      drawHints(frame, hints, this.typing ? [] : [helpHint(), quit]);
    }
    return frame;
  }

  /** A saved page number may be past the end, since the help is shorter in some languages. */
  private nearestPage(page: number): number {
    return clamp(page, 0, helpPages(this.manual()).length - 1);
  }
}

function isDeliberate(input: Input): boolean {
  return input.type === 'key' || (input.type === 'pointer' && input.action === 'press');
}
