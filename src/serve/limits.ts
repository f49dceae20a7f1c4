import { MEBIBYTE } from '../storage/files';

const MINUTE_MS = 60_000;

/** What a server allows its visitors. docs/serve.md lists these for operators. */
export const LIMITS = {
  sessions: 500,
  connections: 2000,
  /** A class shares one address. The server's own computer is exempt from every limit on an address. */
  sessionsPerAddress: 64,
  connectionsPerAddress: 256,
  requests: { burst: 600, perSecond: 10 },
  newPlayers: { burst: 64, perSecond: 0.02 },
  /** Wrong passwords and wrong codes. This one holds for the server's own computer too. */
  guesses: { burst: 10, perSecond: 0.1 },
  players: 10_000,
  keysPerPlayer: 20,
  watchers: 50,
  /** The time to finish logging in, which includes typing a password. */
  loginMs: MINUTE_MS,
  idleMs: 30 * MINUTE_MS,
  heartbeatMs: 15_000,
  /** How long a stopping server waits for its last messages to be sent. */
  lastWordsMs: 200,
  joinCodeMs: 10 * MINUTE_MS,
  recoveryCodeMs: 24 * 60 * MINUTE_MS,
  window: { columns: 250, rows: 100 },
  /** The largest Descent, whose floors are made on the thread that answers everyone's keys. */
  floor: { width: 200, height: 60 },
  commandLength: 4096,
  /** Input that has arrived and has not been played yet. The longest paste is half of this. */
  unplayedBytes: 131_072,
  /** All that one connection may send. */
  bytesPerSecond: 262_144,
  /** The share of the server's main thread that one visitor's input, pictures and pages can take. */
  threadShare: 0.25,
  unreadBytes: 2 * MEBIBYTE,
  /** A file is read and written on the main thread, so no single one may be large. */
  disk: { bytes: 100 * MEBIBYTE, fileBytes: 4 * MEBIBYTE },
  /** Sessions that ended on a full disk, whose play is held in memory until it can be saved. */
  unsavedSessions: { most: 500, perPlayer: 3 },
  searches: { threads: 6, turnMs: 5000, heapMegabytes: 512 },
  /** How much later than usual a test's item may reach its taker. The gap between two items is 250 ms. */
  testDelayMs: 200,
};

export type Limits = typeof LIMITS;
