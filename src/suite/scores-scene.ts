import type { Frame } from '../core/draw/frame';
import { drawLine, drawLines, field, type Line, rowOf } from '../core/draw/lines';
import { ACCENT, MUTED, STRONG } from '../core/draw/palette';
import { drawPanel } from '../core/draw/panel';
import { Host } from '../core/game/host';
import {
  fullTitle,
  type Listing,
  numberKeyOf,
  type Variant,
  variantOf,
} from '../core/game/listing';
import { playersIn, type Score, scoresOf } from '../core/game/score';
import type { Store } from '../core/game/store';
import { centred, type Rect } from '../core/geometry';
import { actionOf, type Binding, directionOf, movement } from '../core/input/bindings';
import { type Input, keyOf } from '../core/input/input';
import { message, t } from '../core/language';
import { DEFAULT_PLAYER, playerWords, samePlayer } from '../core/player';
import { BaseScene } from '../core/scene/base-scene';
import type { Manual } from '../core/scene/help';
import type { SceneStack } from '../core/scene/scene-stack';
import { pad, textWidth, truncate, wrap } from '../core/text';
import { List } from '../core/widgets/list';
import { resultWords } from './daily';
import { PlaybackScene } from './playback';
import { readRun, type Run } from './runs';
import {
  bestsToShow,
  categoryNamer,
  chart,
  inWords,
  notesOn,
  type Standing,
  standingOf,
} from './scores';

type Keys = readonly Binding<'move' | 'watch' | 'player' | 'follow up' | 'back'>[];

const KEYS: Keys = [
  {
    ...movement(message`scores::game`, message`Choose a game (or press its number)`),
    label: 'a d',
  },
  { ...movement(message`select`, message`Select a result`), label: 'w s' },
  {
    action: 'watch',
    keys: ['enter'],
    hint: message`replay::watch`,
    help: message`Watch that game again (or click)`,
  },
  {
    action: 'player',
    keys: ['p'],
    hint: message`scores::player`,
    help: message`Show the next player's scores`,
  },
  { action: 'back', keys: ['esc'], help: message`Go back` },
];

/** Each way of playing a game has a tab. Only the first of a game's tabs shows its number. */
interface Tab {
  readonly listing: Listing;
  readonly variant: Variant;
}

const MOST_BESTS = 4;
/** A game's notes are cut short before its history has fewer rows than this. */
const FEWEST_ROWS = 3;

export class ScoresScene extends BaseScene {
  private readonly scores: readonly Score[];
  private readonly tabs: readonly Tab[];
  /** The player whose scores are shown comes first. */
  private players: readonly string[];
  private standings: readonly Standing[];
  private tab: number;
  private list = new List();

  constructor(
    stack: SceneStack,
    private readonly store: Store,
    private readonly catalog: readonly Listing[],
  ) {
    super(stack);
    this.scores = inWords(
      store.scores.all((text) => stack.frontend.warn(text)),
      catalog,
    );
    this.tabs = catalog.flatMap((listing) =>
      listing.variants.map((variant) => ({ listing, variant })),
    );
    const own = store.player ?? DEFAULT_PLAYER;
    const others = playersIn(this.scores).filter((name) => !samePlayer(name, own));
    // After a game for several, the default player may have no scores, so the others are shown instead.
    this.players =
      store.player === undefined && scoresOf(own, this.scores).length === 0 && others.length > 0
        ? others
        : [own, ...others];
    this.standings = this.standingsOfFirst();
    const latest = scoresOf(this.players[0], this.scores).at(-1);
    this.tab = Math.max(
      0,
      this.tabs.findIndex((tab) => latest && isOnTab(latest, tab)),
    );
  }

  override get scrolls(): boolean {
    return true;
  }

  protected react(input: Input): void {
    const { stack } = this;
    const { history } = this.standings[this.tab];
    const action = actionOf(this.controls(), input);
    const tab = this.tabChosenBy(input);
    if (tab >= 0) [this.tab, this.list] = [tab, new List()];
    else if (this.list.handle(input, history.length))
      this.withRun((run) => stack.open(new PlaybackScene(stack, run)));
    else if (action === 'follow up') this.withRun((run) => this.followUp(run));
    else if (action === 'player') this.showNextPlayer();
    else if (action === 'back') stack.back();
  }

  /** Gives -1 for an input that chooses no tab. Pressing a game's number again goes to its next tab. */
  private tabChosenBy(input: Input): number {
    const { tabs, tab } = this;
    const direction = directionOf(input);
    if (direction === 'left') return (tab + tabs.length - 1) % tabs.length;
    if (direction === 'right') return (tab + 1) % tabs.length;
    const keys = tabs.map(({ listing }) => numberKeyOf(this.catalog, listing.id));
    const key = keyOf(input) ?? '';
    return keys[tab] === key && keys[tab + 1] === key ? tab + 1 : keys.indexOf(key);
  }

  private followUp({ progress }: Run): void {
    const launch = this.tabs[this.tab].listing.load();
    launch.followUp?.(new Host(launch, this.stack, this.store), progress);
  }

  private standingsOfFirst(): Standing[] {
    const scores = scoresOf(this.players[0], this.scores);
    return this.tabs.map((tab) =>
      standingOf(
        tab.listing,
        scores.filter((score) => isOnTab(score, tab)),
      ),
    );
  }

  private showNextPlayer(): void {
    const [first, ...rest] = this.players;
    this.players = [...rest, first];
    this.standings = this.standingsOfFirst();
    this.list = new List();
  }

  private withRun(use: (run: Run) => void): void {
    const { history } = this.standings[this.tab];
    const name = history.at(this.list.selected(history.length))?.run;
    if (name === undefined) this.stack.frontend.say(t`The moves of that game were not kept.`);
    else use(readRun(this.catalog, this.store.readExport(name), name, this.stack.frontend.access));
  }

  protected draw(frame: Frame): void {
    const { body } = frame;
    const area = drawPanel(
      frame,
      centred(body, { width: Math.min(body.width, 80), height: Math.min(body.height, 30) }),
      this.players.every((name) => name === DEFAULT_PLAYER)
        ? t`Scores`
        : t`Scores: ${playerWords(this.players[0])}`,
    );
    this.drawTabs(frame, area);
    const standing = this.standings[this.tab];
    const { played, trend, history } = standing;
    if (played === 0)
      return drawLine(
        frame,
        rowOf(area, 3),
        [[t`Finish a game, and it will be here.`, MUTED]],
        'centre',
      );

    const categoryOf = categoryNamer(standing);
    const words = (score: Score): Line => [
      [pad(truncate(categoryOf(score), 22), 24), MUTED],
      resultWords(score),
    ];
    const lines = [
      field(t`Played`, [t`scores::${played} {game|games}`]),
      field(t`Trend`, [[chart(trend, frame.ascii), ACCENT]]),
      ...bestsToShow(standing)
        .slice(0, MOST_BESTS)
        .map((best, index) => field(index === 0 ? t`Best` : '', words(best))),
    ];
    drawLines(frame, { ...area, y: area.y + 2 }, lines);
    const top = lines.length + 3;
    const notes = notesOn(this.tabs[this.tab].listing, standing)
      .flatMap((note) => wrap(note, area.width))
      .slice(0, Math.max(0, area.height - top - FEWEST_ROWS - 1));
    const notesTop = area.height - notes.length;
    notes.forEach((note, index) => drawLine(frame, rowOf(area, notesTop + index), [note]));
    this.list.draw(
      frame,
      { ...area, y: area.y + top, height: notesTop - top - Math.sign(notes.length) },
      history,
      (score) => [[`${score.at.slice(0, 10)}  `, MUTED], ...words(score)],
    );
  }

  private drawTabs(frame: Frame, { x, y, width }: Rect): void {
    const labelsWith = (titleOf: (tab: Tab) => string): string[] =>
      this.tabs.map((tab) =>
        tab.variant === tab.listing.variants[0]
          ? ` ${numberKeyOf(this.catalog, tab.listing.id)} ${titleOf(tab)} `
          : ` ${t(tab.variant.title)} `,
      );
    const full = labelsWith(({ listing, variant }) => fullTitle(listing, variant));
    const labels =
      textWidth(full.join('')) <= width ? full : labelsWith(({ variant }) => t(variant.title));
    labels.forEach((label, index) => {
      const style = index === this.tab ? { ...STRONG, inverse: true } : MUTED;
      const end = frame.write(x, y, label, style);
      // Not every tab has a key of its own, so a click steps to it.
      const steps = index - this.tab;
      const keys = Array<string>(Math.abs(steps)).fill(steps < 0 ? 'left' : 'right');
      frame.setTarget({ x, y, width: end - x, height: 1 }, { keys });
      x = end;
    });
  }

  protected controls(): Keys {
    return this.keys().filter(
      ({ action }) =>
        (this.standings[this.tab].played > 0 || action !== 'follow up') &&
        (this.players.length > 1 || action !== 'player'),
    );
  }

  private keys(): Keys {
    const { followUp } = this.tabs[this.tab].listing;
    return followUp
      ? [...KEYS, { action: 'follow up', keys: ['x'], hint: followUp.hint, help: followUp.detail }]
      : KEYS;
  }

  protected manual(): Manual {
    const about = [
      t`A result with help ranks below any without. The trend shows the latest results that can be compared; taller is better.`,
    ];
    return { title: t`Scores`, about, keys: this.keys() };
  }
}

function isOnTab({ game, rules }: Score, { listing, variant }: Tab): boolean {
  return game === listing.id && variantOf(listing, rules) === variant;
}
