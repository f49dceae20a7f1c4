import type { Frame } from '../../core/draw/frame';
import { drawHints } from '../../core/draw/hints';
import { Fault, orFault } from '../../core/errors';
import type { Types } from '../../core/game/game';
import { Runner } from '../../core/game/runner';
import { centred } from '../../core/geometry';
import { t } from '../../core/language';
import type { Frontend } from '../../core/scene/frontend';
import type { Scene } from '../../core/scene/scene';
import type { SceneStack } from '../../core/scene/scene-stack';
import type { Supervisor } from '../../terminal/loop';
import { drawNotice } from '../../terminal/notices';
import type { Services } from '../services';
import type { WireBoard } from '../wire';
import { forVisitor } from './error-words';
import type { Line } from './line';
import type { Place } from './place';
import type { PuzzleWait } from './puzzle-wait';
import type { TestProctor } from './test-proctor';

/** Every hint line ends with the hints for help and for quitting. */
const STANDING_HINTS = 2;

/** What the server does around each of a session's keys and frames. */
export class Supervision implements Supervisor {
  /** Set for a session that has a seat, once its first scene is open. */
  seated: { name: string; place: Place; proctor: TestProctor } | undefined;
  /** Whether the server is closing the session, rather than the player. */
  isDismissed = false;
  /** The scenes that were open after the last change, which a closed session no longer lists. */
  scenes: readonly Scene[] = [];
  private controls = '';
  private wasPlaying = false;
  private reported = '';

  constructor(
    private readonly services: Services,
    private readonly line: Line,
    private readonly puzzleWait: PuzzleWait,
    readonly inTurn: (work: () => void) => void,
  ) {}

  make(change: () => void, frontend: Frontend): void {
    const fault = orFault(() => this.puzzleWait.make(change, frontend));
    if (!(fault instanceof Fault)) return;
    this.report(fault);
    throw fault;
  }

  changed(stack: SceneStack): void {
    this.scenes = stack.scenes;
    keepToOneThread(stack);
    this.report(stack.backlog.fault);
    if (!this.isDismissed && stack.front) this.seated?.place.follow(stack.scenes);
  }

  painting(frame: Frame, scene: Scene): void {
    this.sendControls(frame, scene);
    this.seated?.proctor.painting(runnerOf(scene));
    if (this.seated) this.showToWatchers(this.seated.name, frame, scene instanceof Runner);
    if (this.puzzleWait.isWaiting)
      drawNotice(frame, { text: t`Making the puzzle...`, tone: 'info' });
  }

  reword(text: string): string {
    return forVisitor(text, this.services.store.folder);
  }

  /** Only the operator can mend a full disk. */
  private report(fault: Fault | undefined): void {
    if (!fault || fault.message === this.reported) return;
    this.reported = fault.message;
    this.services.log(`error for ${this.seated?.name ?? 'a visitor'}: ${fault.message}`);
  }

  private showToWatchers(name: string, frame: Frame, isPlaying: boolean): void {
    const { presence } = this.services;
    // Otherwise two who watch each other would repaint each other without end.
    if (isPlaying || this.wasPlaying) presence.changed(name);
    this.wasPlaying = isPlaying;
    const watchers = presence.watching(name);
    if (watchers === 0) return;
    // The count joins the hints that are always shown, so it covers nothing of the game.
    const { hints } = frame;
    const count = { label: String(watchers), text: t`count::watching`, keys: [] };
    drawHints(frame, hints.slice(0, -STANDING_HINTS), [...hints.slice(-STANDING_HINTS), count]);
  }

  private sendControls(frame: Frame, { typing }: Scene): void {
    if (!this.line.showControls) return;
    const controls = { hints: frame.hints, typing, board: boardOn(frame) };
    const text = JSON.stringify(controls);
    if (text !== this.controls) this.line.showControls(controls);
    this.controls = text;
  }
}

function boardOn(frame: Frame): WireBoard | undefined {
  if (!frame.board) return undefined;
  const { area, window } = frame.board;
  const middle = frame.targetAt(centred(area, { width: 1, height: 1 }));
  return {
    window: { columns: window.width, rows: window.height },
    area: middle && 'cell' in middle ? area : undefined,
  };
}

export function runnerOf(scene: Scene | undefined): Runner<Types> | undefined {
  return scene instanceof Runner ? (scene as Runner<Types>) : undefined;
}

/** A study can think on many threads, which on a server are everyone's. */
function keepToOneThread({ front, frontend }: SceneStack): void {
  const runner = runnerOf(front);
  const ui = runner?.play.ui;
  if (!runner || !ui || !('threads' in ui) || ui.threads === 1) return;
  runner.carryOut({ ui: { ...ui, threads: 1 } });
  frontend.say(t`On a server, the engine thinks on one thread.`);
}
