import { createHash } from 'node:crypto';
import { createServer, type Server, type Socket } from 'node:net';
import { type Algorithms, type Connection, Server as SshServer, utils } from 'ssh2';
import { Fault } from '../../core/errors';
import { t } from '../../core/language';
import { keptSecret, serverFile } from '../folder';
import { errorText } from '../log';
import type { Services } from '../services';
import { serveChannel, type Wire } from './channel';
import { Login } from './login';

/** OpenSSH can share one connection among several commands. */
const MOST_CHANNELS = 4;

export interface SshDoor {
  /** It does not listen yet. */
  readonly server: Server;
  /** Of the host key, as ssh shows it at a first visit. */
  readonly fingerprint: string;
}

/** A connection that has been let in, until ssh2 has read its first line. */
interface Arrival {
  readonly socket: Socket;
  readonly deadline: NodeJS.Timeout;
}

export function openSshDoor(services: Services): SshDoor {
  const { gate, limits, store } = services;
  const path = serverFile(store.folder, 'ssh-host-key');
  const hostKey = keptSecret(path, () => utils.generateKeyPairSync('ed25519').private);
  const parsed = utils.parseKey(hostKey);
  if (parsed instanceof Error)
    throw new Fault(
      t`${path} is not a private key. Restore it, or delete it to get a new one, which ssh will warn your visitors of.`,
    );

  const arrivals = new Map<string, Arrival>();
  const ssh = new SshServer(
    {
      hostKeys: [hostKey],
      algorithms: {
        // Compression would cost each connection some 300 kB, and let a small packet grow large.
        compress: ['none'],
        // These hold the main thread far longer than a curve does, and a client that knows our host key's curve needs none.
        kex: { remove: [/^diffie-hellman/, /nistp(384|521)/] } as unknown as Algorithms['kex'],
      },
      keepaliveInterval: limits.heartbeatMs,
    },
    (connection, { ip, port }) => {
      const arrival = arrivals.get(`${ip} ${port}`);
      if (arrival) greet(services, connection, arrival);
      else connection.on('error', () => {}).end();
    },
  );
  const server = createServer({ noDelay: true }, (socket) => {
    if (!gate.admit(socket)) return;
    const id = `${socket.remoteAddress} ${socket.remotePort}`;
    const arrival = { socket, deadline: setTimeout(() => socket.destroy(), limits.loginMs) };
    arrivals.set(id, arrival);
    socket
      // A client that asks and asks without reading the answers would fill the server's memory.
      .on('data', () => socket.writableLength > limits.unreadBytes && socket.destroy())
      .on('close', () => {
        clearTimeout(arrival.deadline);
        if (arrivals.get(id) === arrival) arrivals.delete(id);
      });
    ssh.injectSocket(socket);
  });
  const hash = createHash('sha256').update(parsed.getPublicSSH()).digest('base64');
  return { server, fingerprint: `SHA256:${hash.replace(/=+$/, '')}` };
}

/** There is no listener for forwarding in either direction, so ssh2 refuses it. */
function greet(services: Services, connection: Connection, { socket, deadline }: Arrival): void {
  const address = socket.remoteAddress ?? '';
  const login = new Login(services, address, () => socket.destroy());
  let [channels, visits] = [0, 0];
  const wire: Wire = {
    whenReady: (then) => (socket.writableNeedDrain ? void socket.once('drain', then) : then()),
    hold(onLoss) {
      visits++;
      socket.once('close', onLoss);
      return () => {
        visits--;
        socket.off('close', onLoss);
      };
    },
  };
  connection
    .on('error', (error) => {
      // ssh2 gives its own failures and the network's a level, and a client's reason for leaving a code.
      if (!('level' in error || 'code' in error))
        services.log(`ssh error from ${address}: ${errorText(error)}`);
      socket.destroySoon();
      setTimeout(() => socket.destroy(), services.limits.heartbeatMs).unref();
    })
    .on('authentication', (context) => login.hear(context))
    .on('ready', () => {
      clearTimeout(deadline);
      // A connection on which nothing is played is idle too, and its answers to ssh2's keep-alives must not hide that.
      const closeIfUnused = setInterval(
        () => visits === 0 && socket.destroy(),
        services.limits.loginMs,
      );
      socket.on('close', () => clearInterval(closeIfUnused));
    })
    .on('session', (accept, reject) => {
      if (channels >= MOST_CHANNELS) return reject();
      channels++;
      const session = accept().once('close', () => channels--);
      serveChannel(
        services,
        session,
        { address, key: login.key, suggestedName: login.username },
        wire,
      );
    });
}
