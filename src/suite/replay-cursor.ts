import type { Frame } from '../core/draw/frame';
import type { Situation, Types } from '../core/game/game';
import { clamp } from '../core/geometry';
import type { Run } from './runs';

const CHECKPOINT_MOVES = 100;
const PAUSE_MS = 350;

/** A run that can be wound to any move, and played from there as it looked. */
export class ReplayCursor {
  /** How many moves have been made. */
  position = 0;
  private now: Situation<Types>;
  private readonly checkpoints: Situation<Types>[];
  private pause = PAUSE_MS;

  constructor(private readonly run: Run) {
    const { game, progress } = run;
    const state = game.start(progress.seed, progress.options);
    this.now = { state, ui: game.openUi(state, undefined, progress.ui) };
    this.checkpoints = [this.now];
  }

  get length(): number {
    return this.run.progress.moves.length;
  }

  /** The time until the picture next changes, or nothing at the end. */
  get wait(): number | undefined {
    return this.showing ?? (this.position < this.length ? this.pause : undefined);
  }

  /** Lets time pass, by no more than `wait` milliseconds. */
  elapse(ms: number): void {
    if (this.showing !== undefined) {
      const { ui = this.now.ui } = this.run.game.interpret(this.now, { type: 'time', ms });
      this.now = { ...this.now, ui };
    } else if ((this.pause -= ms) <= 0 && this.position < this.length) {
      this.advance();
    }
  }

  /** Goes towards a position by playing at most `moves` moves. Gives whether it is there. */
  seek(wanted: number, moves: number): boolean {
    const position = clamp(wanted, 0, this.length);
    const checkpoint = Math.min(
      this.checkpoints.length - 1,
      Math.floor(position / CHECKPOINT_MOVES),
    );
    const start = checkpoint * CHECKPOINT_MOVES;
    if (this.position > position || this.position < start)
      [this.position, this.now] = [start, this.checkpoints[checkpoint]];
    for (let left = moves; left > 0 && this.position < position; left--) this.advance();
    for (let ms; (ms = this.showing) !== undefined;) this.elapse(ms);
    return this.position === position;
  }

  draw(frame: Frame): void {
    frame.buttons = false;
    this.run.game.view(
      frame,
      { ...this.now, moves: this.run.progress.moves.slice(0, this.position) },
      new Map(),
    );
    frame.setTarget(frame.body, undefined);
  }

  /** A replay runs the game's animations and playbacks, but never its clocks. */
  private get showing(): number | undefined {
    const timer = this.run.game.timer(this.now);
    return timer?.kind === 'clock' ? undefined : timer?.ms;
  }

  private advance(): void {
    const { game, progress } = this.run;
    const move = progress.moves[this.position];
    const moved = { ...this.now, state: game.apply(this.now.state, move) };
    this.position++;
    this.now = { ...moved, ui: game.follow(moved, move) };
    this.pause = PAUSE_MS;
    if (this.position % CHECKPOINT_MOVES === 0)
      this.checkpoints[this.position / CHECKPOINT_MOVES] = this.now;
  }
}
