/** How long one visitor's keys are played before the others have their turn. */
const TURN_MS = 4;

/** One character, or an Esc with what may be the rest of its sequence. The decoder makes sense of them. */
// eslint-disable-next-line no-control-regex
const PIECE = /\x1b+[^\x1b]{0,15}|[^]/uy;

export interface InputTaker {
  /** Runs work when it is this visitor's turn. */
  inTurn(work: () => void): void;
  isReady(): boolean;
  take(text: string): void;
}

/** Hands a visitor's input on in short turns. None of it is dropped. */
export class InputQueue {
  private waiting = '';
  private hasTurnComing = false;

  constructor(
    private readonly longest: number,
    private readonly taker: InputTaker,
  ) {}

  /** Gives false if more is waiting than the limit allows. */
  add(text: string): boolean {
    this.waiting += text;
    this.resume();
    return this.waiting.length <= this.longest;
  }

  /** To be called when the taker has become ready again. */
  resume(): void {
    if (this.hasTurnComing || !this.canPlay) return;
    this.hasTurnComing = true;
    this.taker.inTurn(() => this.play());
  }

  private get canPlay(): boolean {
    return this.waiting !== '' && this.taker.isReady();
  }

  private play(): void {
    const end = performance.now() + TURN_MS;
    this.hasTurnComing = false;
    while (this.canPlay) {
      PIECE.lastIndex = 0;
      const piece = PIECE.exec(this.waiting)?.[0] ?? '';
      this.waiting = this.waiting.slice(piece.length);
      this.taker.take(piece);
      if (performance.now() >= end) break;
    }
    this.resume();
  }
}
