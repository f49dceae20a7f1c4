import { createServer, type IncomingMessage } from 'node:http';
import { Duplex, PassThrough } from 'node:stream';
import type { Store } from '../../core/game/store';
import { inEnglish } from '../../core/language';
import { Client } from '../../gomoku/online/client/client';
import { Rejection } from '../../gomoku/online/client/link';
import { LIMITS } from '../../gomoku/online/protocol/protocol';
import { Admission } from '../../gomoku/online/server/admission';
import { Entrance, openHub } from '../../gomoku/online/server/entrance';
import type { Hub } from '../../gomoku/online/server/hub';
import type { Secrets } from '../folder';
import { networkOf } from '../gate';
import type { Log } from '../log';
import type { Account } from '../players/accounts';

/** Names the server in messages. Nothing connects to it. */
const OWN_URL = new URL('ws://localhost/gomoku');

/** One gomoku lobby, for programs that come over the network and for visitors, whose clients run in this process. */
export class GomokuHall {
  private readonly hub: Hub;
  private readonly outer: Entrance;
  /** Visitors have given the password already. */
  private readonly inner: Entrance;
  /** It never listens, and only reads the requests of visitors' clients. */
  private readonly http = createServer();

  constructor(
    store: Store,
    password: string | undefined,
    private readonly secrets: Secrets,
    log: Log,
  ) {
    this.hub = openHub(store, LIMITS, log, (words) => log(`gomoku: ${inEnglish(words)}`));
    this.outer = new Entrance(this.hub, new Admission(password, LIMITS), LIMITS);
    this.inner = new Entrance(this.hub, new Admission(undefined, LIMITS), LIMITS);
    this.http.on('upgrade', (request, _, head) => this.inner.upgrade(request, head, '', () => {}));
  }

  get events(): Hub['publicEvents'] {
    return this.hub.publicEvents;
  }

  /** Lets in an installed client or a bot, which must sign in soon. */
  upgrade(request: IncomingMessage, head: Buffer, address: string): void {
    const { socket } = request;
    const deadline = setTimeout(() => socket.destroy(), LIMITS.helloMs);
    socket.on('close', () => clearTimeout(deadline));
    // Wrong passwords are counted by this address, so a whole IPv6 network must share one.
    this.outer.upgrade(request, head, networkOf(address), () => clearTimeout(deadline));
  }

  /** If a program from outside is using the visitor's name, they get it with a number. */
  async join({ name, id }: Account): Promise<Client> {
    const identity = this.secrets(`gomoku ${id}`);
    const options = { url: OWN_URL, name, identity, connect: (): Duplex => this.connect() };
    try {
      return await Client.join({ ...options, nameChosen: true });
    } catch (error) {
      if (!(error instanceof Rejection) || error.code !== 'name-taken') throw error;
      return Client.join({ ...options, nameChosen: false });
    }
  }

  close(): void {
    this.hub.close();
    this.outer.close();
    this.inner.close();
  }

  private connect(): Duplex {
    const [up, down] = [new PassThrough(), new PassThrough()];
    const client = Duplex.from({ readable: down, writable: up });
    const server = Duplex.from({ readable: up, writable: down });
    // Closing either end aborts the other, which its WebSocket then reports as closed.
    for (const end of [client, server]) end.on('error', () => {});
    this.http.emit('connection', server);
    return client;
  }
}
