import type { Frame } from '../../../core/draw/frame';
import { CARET, drawLine, type Line, rowOf } from '../../../core/draw/lines';
import { MUTED, STRONG } from '../../../core/draw/palette';
import { drawPanel } from '../../../core/draw/panel';
import type { Host } from '../../../core/game/host';
import { centred } from '../../../core/geometry';
import { actionOf, type Binding, movement } from '../../../core/input/bindings';
import type { Input } from '../../../core/input/input';
import { editText } from '../../../core/input/text-field';
import { message, sentences, t } from '../../../core/language';
import { BaseScene } from '../../../core/scene/base-scene';
import type { Manual } from '../../../core/scene/help';
import { grouped, pad, tail, textWidth, truncate } from '../../../core/text';
import { List } from '../../../core/widgets/list';
import { resultScore } from '../../records/list-words';
import { stonesOf } from '../../rules/board';
import type { Position } from '../../types';
import { type Library, type ListedGame, symmetryOnto } from '../collection/library';
import { boardOfGame } from '../documents/boards';
import { recordKey } from '../documents/origin';
import { type Board, changeView } from '../documents/shelf';
import { toEndOfBranch } from '../rules/line';
import { positionAlong } from '../rules/path';
import { optionsFor } from '../rules/tree';
import type { Study } from '../types';
import { gamesWords } from '../view/words';

type Keys = readonly Binding<'move' | 'open' | 'filter' | 'scope' | 'back' | 'accept' | 'clear'>[];

const KEYS: Keys = [
  {
    ...movement(message`select`, message`Select a game. Home, End, PageUp and PageDown go further`),
    label: 'w s',
  },
  {
    action: 'open',
    keys: ['enter'],
    hint: message`open`,
    help: message`Open it on the board (or click)`,
  },
  { action: 'filter', keys: ['/'], hint: message`filter`, help: message`Filter the games` },
  {
    action: 'scope',
    keys: ['tab'],
    hint: message`all or here`,
    help: message`List every game, or those that reach the position`,
  },
  { action: 'back', keys: ['esc'], help: message`Go back` },
];

const FILTER_KEYS: Keys = [
  { action: 'accept', keys: ['enter'], hint: message`done`, help: message`Keep the filter` },
  { action: 'clear', keys: ['esc'], hint: message`clear`, help: message`Clear it` },
];

const ABOUT = [
  message`A filter keeps the games that have every word in a name, the event or the date. black:NAME and white:NAME ask for a colour, and 1-0, 0-1 and draw for a result. The board's figures follow the filter.`,
];

const LONGEST_FILTER = 100;

function showStones(board: Board, count: number): void {
  const { state } = board.play;
  const path = toEndOfBranch(state);
  const depth = path.findIndex(
    (_, index) => stonesOf(positionAlong(state, path.slice(0, index + 1))).length >= count,
  );
  changeView(board, { path, depth: Math.max(0, depth) });
}

/** The games of a collection, to filter and to open. */
export class GameList extends BaseScene {
  private list = new List();
  private games: readonly ListedGame[];
  private everywhere = false;
  private filtering = false;

  constructor(
    private readonly host: Host<Study>,
    private readonly library: Library,
    private readonly position: Position,
  ) {
    super(host.stack);
    // Games on other boards, or from set-up stones, do not reach the empty board.
    this.everywhere = stonesOf(position).length === 0;
    this.games = this.selected();
  }

  override get typing(): boolean {
    return this.filtering;
  }

  override get scrolls(): boolean {
    return true;
  }

  override report(): object {
    return { games: this.games.map(({ number }) => number) };
  }

  private selected(): readonly ListedGame[] {
    return this.library.select(this.everywhere ? undefined : this.position);
  }

  protected react(input: Input): void {
    const { library, games } = this;
    const action = actionOf(this.controls(), input);
    if (this.filtering) {
      this.filtering = action === undefined;
      const text = action === 'clear' ? '' : editText(library.filter, input, LONGEST_FILTER);
      if (text === library.filter) return;
      library.filter = text;
    } else if (action === 'scope') {
      this.everywhere = !this.everywhere;
    } else {
      this.filtering = action === 'filter';
      if (action === 'back') this.stack.back();
      else if (this.list.handle(input, games.length))
        this.open(games[this.list.selected(games.length)]);
      return;
    }
    [this.list, this.games] = [new List(), this.selected()];
  }

  /** A game that has been changed comes back as it was left. Any other is turned to match the position, if it reaches it. */
  private open(game: ListedGame): void {
    const { host, library, position } = this;
    const record = library.collection.game(game.number - 1);
    const symmetry = symmetryOnto(position, game);
    const { board, isNew } = boardOfGame(
      host.inSlot(null),
      optionsFor(record, symmetry),
      recordKey,
    );
    if (isNew) showStones(board, symmetry === undefined ? 0 : stonesOf(position).length);
    changeView(board, { ...host.preferences, collection: true });
    this.stack.open(board);
    if (record.notes.length > 0) this.stack.frontend.say(sentences(...record.notes));
  }

  protected draw(frame: Frame): void {
    const { body } = frame;
    const { games, library, filtering } = this;
    const title = this.everywhere
      ? gamesWords(games.length)
      : t`${grouped(games.length)} {game|games} with this position`;
    const area = drawPanel(
      frame,
      centred(body, { width: Math.min(body.width, 120), height: body.height }),
      title,
    );
    const prompt = t`Filter: `;
    drawLine(frame, rowOf(area, 0), [
      [prompt, MUTED],
      library.filter || filtering
        ? [tail(library.filter, area.width - textWidth(prompt) - 1), STRONG]
        : [t`filter::none`, MUTED],
      filtering ? CARET : '',
    ]);
    if (games.length === 0)
      return drawLine(frame, rowOf(area, 2), [[t`There are no such games.`, MUTED]], 'centre');

    const nameWidth = Math.min(24, Math.floor((area.width - 24) / 3));
    const name = (text = '-'): string => pad(truncate(text, nameWidth), nameWidth + 1);
    drawLine(frame, rowOf(area, 1), [
      [
        `    ${pad(t`column::Game`, 5)}${name(t`Black`)}${name(t`White`)}${t`Result Stones Date, event`}`,
        MUTED,
      ],
    ]);
    this.list.draw(
      frame,
      { ...area, y: area.y + 2, height: area.height - 2 },
      games,
      (game, selected): Line => [
        [`${String(game.number).padStart(6)} `, MUTED],
        [name(game.black) + name(game.white), selected ? STRONG : {}],
        `${pad(game.winner ? resultScore(game.winner) : '-', 6)} ${String(game.count).padStart(6)} `,
        [[game.date, game.event].filter(Boolean).join(' '), MUTED],
      ],
    );
  }

  protected controls(): Keys {
    return this.filtering ? FILTER_KEYS : KEYS;
  }

  protected manual(): Manual {
    return { title: message`pane::Games`, about: ABOUT, keys: KEYS };
  }
}
