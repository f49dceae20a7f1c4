import { isIPv6, type Socket } from 'node:net';
import { InputError } from '../core/errors';
import { t } from '../core/language';
import { isSameSecret } from '../gomoku/online/protocol/proofs';
import { isLoopback } from '../gomoku/online/server/admission';
import { type Rate, RateLimit } from '../gomoku/online/server/rate-limit';
import type { Limits } from './limits';

const MOST_ADDRESSES = 10_000;

/** One household has a whole /64 of IPv6 addresses, so they count as one. */
export function networkOf(address: string): string {
  const plain = address.replace(/^::ffff:(?=\d+\.)/, '').replace(/%.*/, '');
  if (!isIPv6(plain)) return plain;
  const [start, end] = plain.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = end
    ? [...start, ...Array<string>(8 - start.length - end.length).fill('0'), ...end]
    : start;
  return groups.slice(0, 4).join(':');
}

/** Counts what is open, in all and for each address. */
class Tally {
  private total = 0;
  private readonly counts = new Map<string, number>();

  constructor(
    private readonly most: number,
    private readonly mostPerAddress: number,
  ) {}

  /** Counts one more, and gives a function to call once when it has closed. Gives nothing if there is no room. */
  open(address: string): (() => void) | undefined {
    const network = networkOf(address);
    const isCrowded =
      (this.counts.get(network) ?? 0) >= this.mostPerAddress && !isLoopback(address);
    if (isCrowded || this.total >= this.most) return undefined;
    this.add(network, 1);
    return () => this.add(network, -1);
  }

  private add(network: string, change: number): void {
    const count = (this.counts.get(network) ?? 0) + change;
    this.total += change;
    if (count > 0) this.counts.set(network, count);
    else this.counts.delete(network);
  }
}

/** A rate limit for each address. Those that were used longest ago are forgotten first. */
class Rates {
  private readonly limits = new Map<string, RateLimit>();

  constructor(private readonly rate: Rate) {}

  of(address: string): RateLimit {
    const { limits } = this;
    const network = networkOf(address);
    const limit = limits.get(network) ?? new RateLimit(this.rate);
    limits.delete(network);
    limits.set(network, limit);
    if (limits.size > MOST_ADDRESSES) limits.delete(limits.keys().next().value as string);
    return limit;
  }

  allows(address: string): boolean {
    return isLoopback(address) || this.of(address).spend();
  }
}

/** The password, and the limits on an address, which both doors share. */
export class Gate {
  readonly sessions: Tally;
  readonly requests: Rates;
  readonly newPlayers: Rates;
  private readonly connections: Tally;
  private readonly guesses: Rates;
  private readonly sockets = new Set<Socket>();

  constructor(
    private readonly limits: Limits,
    readonly password: string | undefined,
  ) {
    this.sessions = new Tally(limits.sessions, limits.sessionsPerAddress);
    this.connections = new Tally(limits.connections, limits.connectionsPerAddress);
    this.requests = new Rates(limits.requests);
    this.newPlayers = new Rates(limits.newPlayers);
    this.guesses = new Rates(limits.guesses);
  }

  /** Counts a new connection, or else closes it and gives false. */
  admit(socket: Socket): boolean {
    const address = socket.remoteAddress ?? '';
    // A handshake takes the main thread's time, as a page does.
    const release = this.requests.allows(address) && this.connections.open(address);
    if (!release) return !socket.destroy();
    this.sockets.add(socket);
    // Requests of any kind take time to read, even those that never become input.
    let bytesBefore = 0;
    const meter = setInterval(() => {
      if (socket.bytesRead - bytesBefore > this.limits.bytesPerSecond) socket.destroy();
      bytesBefore = socket.bytesRead;
    }, 1000);
    socket.once('close', () => {
      clearInterval(meter);
      this.sockets.delete(socket);
      release();
    });
    return true;
  }

  /** Tries a secret, unless the address has been wrong too often. `check` gives nothing for a wrong one. */
  guess<T>(address: string, check: () => T | undefined): T | undefined {
    const guesses = this.guesses.of(address);
    if (guesses.left < 1) throw new InputError(t`Too many wrong tries. Wait a minute.`);
    const found = check();
    if (found === undefined) guesses.spend();
    return found;
  }

  isPassword(address: string, given: string): boolean {
    return (
      this.guess(address, () => isSameSecret(given, this.password ?? '') || undefined) ?? false
    );
  }

  closeConnections(): void {
    this.sockets.forEach((socket) => socket.destroy());
  }
}
