import { createServer } from 'node:http';
import type { Store } from '../../../core/game/store';
import { t } from '../../../core/language';
import { networkCause } from '../protocol/address';
import { LIMITS, type Limits } from '../protocol/protocol';
import { Admission, isFromAnotherOrigin } from './admission';
import { Entrance, openHub } from './entrance';
import type { Hub } from './hub';
import { listen } from './listen';

export interface ServerOptions {
  readonly host: string;
  readonly port: number;
  readonly password?: string;
  readonly store: Pick<Store, 'folder' | 'slot'>;
  readonly warn: (text: string) => void;
  /** Is given a line for each arrival, departure and result. */
  readonly log?: (text: string) => void;
  readonly limits?: Limits;
}

export interface Server {
  /** The address and port in use. */
  readonly host: string;
  readonly port: number;
  /** Games in progress stay in the journal, for the next server. */
  close(): void;
}

const UPGRADE_REQUIRED = 426;

export async function serve({
  host,
  port,
  password,
  store,
  warn,
  log,
  limits = LIMITS,
}: ServerOptions): Promise<Server> {
  const admission = new Admission(password, limits);
  const http = createServer((_request, response) => {
    response
      .writeHead(UPGRADE_REQUIRED, { connection: 'close' })
      .end('Join with: games gomoku join HOST:PORT\n');
  });
  http.maxConnections = limits.connections;
  http.on('connection', (socket) => {
    admission.count(socket);
    // The deadline runs from connecting until hello, so a client cannot hold a socket by sending its request slowly.
    const deadline = setTimeout(() => socket.destroy(), limits.helloMs);
    socket.on('close', () => clearTimeout(deadline)).once('greeted', () => clearTimeout(deadline));
  });

  const bound = await listen(http, host, port);
  // A failure to accept one connection must not end the games of all the others.
  http.on('error', (error) => warn(t`A connection failed: ${networkCause(error)}.`));

  let hub: Hub;
  try {
    hub = openHub(store, limits, warn, (words) => log?.(words()));
  } catch (error) {
    http.close();
    throw error;
  }

  const entrance = new Entrance(hub, admission, limits);
  http.on('upgrade', (request, stream, head) => {
    if (isFromAnotherOrigin(request)) {
      stream.on('error', () => {}).end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n');
      return;
    }
    entrance.upgrade(request, head, request.socket.remoteAddress ?? '', () =>
      stream.emit('greeted'),
    );
  });

  return {
    host: bound.address,
    port: bound.port,
    close() {
      hub.close();
      entrance.close();
      http.close().closeAllConnections();
    },
  };
}
