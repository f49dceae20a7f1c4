import type { Frame } from '../../core/draw/frame';
import type { Line } from '../../core/draw/lines';
import { ACCENT, MUTED, STRONG } from '../../core/draw/palette';
import type { Score } from '../../core/game/score';
import type { Point } from '../../core/geometry';
import { type Binding, directionOf, movement } from '../../core/input/bindings';
import { type Input, keyOf } from '../../core/input/input';
import { message, t } from '../../core/language';
import { samePlayer } from '../../core/player';
import { pad, truncate } from '../../core/text';
import { List } from '../../core/widgets/list';
import { resultWords } from '../../suite/daily';
import { PlaybackScene } from '../../suite/playback';
import { type Board, BOARD_GROUPS, type BoardGroup, legendOf, markOf } from '../together/boards';
import { TableScene } from './table';
import type { Visitor } from './visitor';

export function leadOf({ id }: BoardGroup): string {
  if (id === 'daily') return t`Each player's first finish of the day's challenge.`;
  if (id === 'weekly')
    return t`One try each. The seed is secret until the week ends, on Monday at 00:00 UTC.`;
  return t`Each player's best. A result with help ranks below any without.`;
}

/** The boards of one group at a time, each with its leader. */
export class BoardsScene extends TableScene<Board> {
  protected rows: readonly Board[] = [];

  constructor(
    private readonly visitor: Visitor,
    private tab = 0,
  ) {
    super(visitor.stack);
  }

  override shown(): void {
    this.rows = this.visitor.services.boards.in(BOARD_GROUPS[this.tab]);
  }

  protected override react(input: Input): void {
    const { length } = BOARD_GROUPS;
    const direction = directionOf(input);
    const step = direction === 'left' ? length - 1 : direction === 'right' ? 1 : 0;
    const tab = step > 0 ? (this.tab + step) % length : Number(keyOf(input)) - 1;
    if (!(tab in BOARD_GROUPS)) return super.react(input);
    [this.tab, this.list] = [tab, new List()];
    this.shown();
  }

  protected words(): { title: string; lead: string; empty: string } {
    return { title: t`Boards`, lead: leadOf(BOARD_GROUPS[this.tab]), empty: t`No results yet.` };
  }

  protected override drawHeading(frame: Frame, { x, y }: Point): number {
    BOARD_GROUPS.forEach(({ title }, index) => {
      const style = index === this.tab ? { ...STRONG, inverse: true } : MUTED;
      const end = frame.write(x, y, ` ${t(title)} `, style);
      frame.setTarget({ x, y, width: end - x, height: 1 }, { keys: [String(index + 1)] });
      x = end + 1;
    });
    return 2;
  }

  protected lineOf({ title, rows }: Board): Line {
    const leader = rows.at(0);
    return [
      pad(truncate(title, 28), 30),
      [
        leader ? t`${leader.player} leads ${rows.length} {player|players}` : t`No results yet.`,
        MUTED,
      ],
    ];
  }

  protected choose(board: Board): void {
    this.stack.open(new BoardScene(this.visitor, board));
  }

  protected ownKeys(): readonly Binding[] {
    return [
      { ...movement(message`boards::page`, message`Turn to another page of boards`), label: 'a d' },
      {
        action: 'open',
        keys: ['enter'],
        hint: message`board::open`,
        help: message`Open the board`,
      },
    ];
  }
}

class BoardScene extends TableScene<Score> {
  protected readonly rows: readonly Score[];

  constructor(
    private readonly visitor: Visitor,
    private readonly board: Board,
  ) {
    super(visitor.stack);
    this.rows = board.rows;
  }

  protected words(): { title: string; lead: string; empty: string } {
    return {
      title: t`Boards`,
      lead: [this.board.title, legendOf(this.board)].filter(Boolean).join('  '),
      empty: t`No results yet.`,
    };
  }

  protected lineOf(score: Score, index: number): Line {
    const { name } = this.visitor;
    return [
      [`${String(index + 1).padStart(3)}  `, MUTED],
      [
        pad(truncate(score.player, 14) + markOf(this.board, score.player), 17),
        name !== undefined && samePlayer(score.player, name) ? ACCENT : STRONG,
      ],
      resultWords(score),
    ];
  }

  protected choose({ run }: Score): void {
    const { services, name, stack } = this.visitor;
    if (run === undefined) stack.frontend.say(t`The moves of that game were not kept.`);
    else stack.open(new PlaybackScene(stack, services.boards.replay(run, name)));
  }

  protected ownKeys(): readonly Binding[] {
    return [
      {
        action: 'watch',
        keys: ['enter'],
        hint: message`replay::watch`,
        help: message`Watch that game again (or click)`,
      },
    ];
  }
}
