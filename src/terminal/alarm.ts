/** A timeout that can be set again. Nothing repeats, so an idle game uses no processor. */
export class Alarm {
  private timeout: NodeJS.Timeout | undefined;

  constructor(private readonly ring: () => void) {}

  get pending(): boolean {
    return this.timeout !== undefined;
  }

  /** Without a delay, it only cancels. */
  set(ms: number | undefined): void {
    clearTimeout(this.timeout);
    this.timeout = undefined;
    if (ms === undefined) return;
    this.timeout = setTimeout(() => {
      this.timeout = undefined;
      this.ring();
    }, ms);
  }
}
