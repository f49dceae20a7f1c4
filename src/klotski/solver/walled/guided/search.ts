/**
 * Finds some solution of a board that is too large to search in full. It cannot prove that there is none.
 *
 * It searches coarse positions, which leave the single cells out. The goal piece, and any piece so broad that a step
 * needs many holes, are heavy. Each arrangement of the heavy pieces is a stage, and each step that one of them could
 * take from there is a task. A task shuffles the light pieces until its step can be taken, which hands a position to
 * the tasks of the next stage. A roamer searches beside them, for the boards on which pressing on leads nowhere.
 */
import type { Tray } from '../../../rules/tray';
import type { LowerBound } from '../lower-bound';
import { NOWHERE } from '../piece-kinds';
import type { Route } from '../route';
import type { StateSpace } from '../state-space';
import { Aim } from './aim';
import { CoarseSpace } from './coarse-space';
import { Novelty } from './novelty';
import { Outlook } from './outlook';
import { refine } from './refine';
import { Roamer } from './roamer';
import { Schedule } from './schedule';
import { branchOf, SearchTree, stayAt } from './search-tree';
import { scrambled } from './seen';
import { Task } from './task';

/** A piece is heavy if a step in any direction needs this many holes. */
const HEAVY_FRONT = 4;
/** This many positions are expanded in one turn, unless a task's step is taken first. */
const TURN = 32;
/** The roamer has one turn in this many. */
const ROAMING = 5;
/** A heavy piece's step is handed on with no more than this many ways to share out the holes. */
const HANDED_ON = 4;
const BRANCH_BYTES = 16;
const TASK_BYTES = { each: 20_000, eachCell: 6 };

export class GuidedSearch {
  route: Route | undefined;
  /** Set when nothing is left to try. */
  exhausted = false;
  private readonly coarse: CoarseSpace;
  private readonly tree: SearchTree;
  private readonly novelty: Novelty;
  private readonly outlook: Outlook;
  private readonly roamer: Roamer;
  private readonly heavy: readonly number[];
  private readonly light: readonly number[];
  private readonly stages = new Map<number, Task[]>();
  private readonly schedule = new Schedule();
  private turn = 0;
  /** The goal piece's least distance from the target in any stage, and the positions visited by the time it got there. */
  private nearest = { distance: Infinity, positions: 0 };

  /** Each `attempt` searches in an order of its own, and so finds another solution. `tableBits` is the `Novelty`'s. */
  constructor(
    tray: Tray,
    private readonly space: StateSpace,
    private readonly lowerBound: LowerBound,
    private readonly attempt: number,
    tableBits: number,
  ) {
    const coarse = (this.coarse = new CoarseSpace(tray, space));
    const isHeavy = (piece: number): boolean =>
      piece === 0 || coarse.kinds[piece].fronts.every(({ length }) => length >= HEAVY_FRONT);
    this.heavy = [...coarse.kinds.keys()].filter(isHeavy);
    this.light = [...coarse.kinds.keys()].filter((piece) => !isHeavy(piece));
    this.tree = new SearchTree(coarse);
    this.novelty = new Novelty(coarse, tableBits);
    this.outlook = new Outlook(tray, coarse.kinds, lowerBound);
    this.roamer = new Roamer(coarse, lowerBound.distances, this.novelty, this.saltOf(0));
    this.enterStage(stayAt(0));
  }

  get positions(): number {
    return this.novelty.positions;
  }

  /** How many positions have been visited since the goal piece last came nearer the target than ever before. */
  get stalledFor(): number {
    return this.positions - this.nearest.positions;
  }

  get bytes(): number {
    const task = TASK_BYTES.each + TASK_BYTES.eachCell * this.coarse.owners.length;
    return (
      this.tree.bytes +
      this.novelty.bytes +
      BRANCH_BYTES * this.positions +
      task * this.schedule.size
    );
  }

  /** Gives one turn to a task or to the roamer. */
  advance(): void {
    if (++this.turn % ROAMING !== 0 && this.schedule.giveTurn((task) => this.work(task))) return;
    const { roamer } = this;
    for (let left = TURN; left > 0 && roamer.queue.size > 0 && !this.route; left--) {
      const node = this.reach(roamer.queue.take());
      if (!this.route) roamer.expand(node);
    }
    this.exhausted = roamer.queue.size === 0 && this.turn % ROAMING !== 0;
  }

  private work(task: Task): void {
    for (let left = TURN; left > 0 && task.queue.size > 0; left--) {
      const node = this.tree.grow(task.queue.take());
      if (task.expand(node)) return this.takeStep(task.aim, node);
    }
  }

  /** Takes an aim's step from the loaded position, which has room for it. */
  private takeStep({ piece, direction }: Aim, node: number): void {
    const branches: number[] = [];
    this.coarse.step(piece, direction, (_, sharing) =>
      branches.push(branchOf(node, piece, direction, sharing)),
    );
    const first = node % Math.max(1, branches.length - HANDED_ON + 1);
    for (const branch of branches.slice(first, first + HANDED_ON))
      if (!this.route) this.enterStage(branch);
  }

  /** Takes a branch and gives its node. If the goal piece is then on the target, the search is over. */
  private reach(branch: number): number {
    const { coarse, tree } = this;
    const node = tree.grow(branch);
    if (this.lowerBound.distances[coarse.record[0]] === 0)
      this.route = refine(tree.pathTo(node), coarse, this.space);
    return node;
  }

  private enterStage(branch: number): void {
    const node = this.reach(branch);
    if (this.route) return;
    const distance = this.lowerBound.distances[this.coarse.record[0]];
    if (distance < this.nearest.distance) this.nearest = { distance, positions: this.positions };
    const stage = this.coarse.hashOf(this.heavy, 0);
    const tasks = this.stages.get(stage) ?? this.addTasks();
    this.stages.set(stage, tasks);
    for (const task of tasks) task.enter(node);
  }

  private addTasks(): Task[] {
    const { coarse, heavy, outlook, schedule } = this;
    const { record, kinds } = coarse;
    const fixed = new Set(heavy.flatMap((piece) => coarse.cellsOf(piece, kinds[piece].offsets)));
    const costs = outlook.cellCosts(record[0]);
    const lag = heavy.reduce((sum, piece) => sum + outlook.lagOf(piece, record[piece]), 0);
    return heavy.flatMap((piece) =>
      kinds[piece].fronts.flatMap((front, direction) => {
        const to = kinds[piece].neighbours[4 * record[piece] + direction];
        if (to === NOWHERE || coarse.cellsOf(piece, front).some((cell) => fixed.has(cell)))
          return [];
        const aim = new Aim(coarse, piece, direction, fixed, costs);
        const task = new Task(
          aim,
          coarse,
          this.light,
          this.novelty,
          this.saltOf(schedule.size + 1),
        );
        schedule.add(task, lag - outlook.lagOf(piece, record[piece]) + outlook.lagOf(piece, to));
        return [task];
      }),
    );
  }

  private saltOf(searcher: number): number {
    return scrambled(scrambled(this.attempt) + searcher);
  }
}
