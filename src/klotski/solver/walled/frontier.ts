const CHUNK_KEYS = 2048;

/** The positions still to be expanded: a bucket queue, with a stack of keys for each priority. */
export class Frontier {
  bytes = 0;
  /** No key has a lower priority. */
  lowest = 0;
  private readonly stacks: ({ chunks: Uint16Array[]; end: number } | undefined)[] = [];

  constructor(private readonly keyLength: number) {}

  push(priority: number, key: Uint16Array, at = 0): void {
    const { keyLength } = this;
    const stack = (this.stacks[priority] ??= { chunks: [], end: CHUNK_KEYS * keyLength });
    if (stack.end === CHUNK_KEYS * keyLength) {
      stack.chunks.push(new Uint16Array(stack.end));
      this.bytes += 2 * stack.end;
      stack.end = 0;
    }
    const chunk = stack.chunks[stack.chunks.length - 1];
    for (let word = 0; word < keyLength; word++) chunk[stack.end++] = key[at + word];
    if (priority < this.lowest) this.lowest = priority;
  }

  /** Moves the latest key of the lowest priority into `key`, unless none is left. */
  pop(key: Uint16Array): boolean {
    const { keyLength, stacks } = this;
    for (; this.lowest < stacks.length; this.lowest++) {
      const stack = stacks[this.lowest];
      if (!stack) continue;
      if (stack.end === 0) {
        stack.chunks.pop();
        stack.end = CHUNK_KEYS * keyLength;
        this.bytes -= 2 * stack.end;
      }
      if (stack.chunks.length === 0) continue;
      const chunk = stack.chunks[stack.chunks.length - 1];
      stack.end -= keyLength;
      for (let word = 0; word < keyLength; word++) key[word] = chunk[stack.end + word];
      return true;
    }
    return false;
  }
}
