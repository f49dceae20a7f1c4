import {
  createServer,
  type IncomingMessage,
  type Server,
  type ServerResponse,
  STATUS_CODES,
} from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import type { Socket } from 'node:net';
import { WebSocketServer } from 'ws';
import { Fault } from '../../core/errors';
import { t } from '../../core/language';
import { speaking } from '../../terminal/session';
import { errorText } from '../log';
import type { Services } from '../services';
import { errorWords } from '../visit/error-words';
import { pageAssets } from './assets';
import { Browser, type Site } from './browser';
import { commandOf, parseLink } from './links';
import { problemPage } from './pages';
import { pageReply, type Reply, replyTo } from './routes';
import { serveSocket } from './socket';

export interface Tls {
  readonly cert: Buffer;
  readonly key: Buffer;
}

/** xterm.js writes style sheets of its own, so those must be allowed inline. No script is. */
const HEADERS = {
  'content-security-policy':
    "default-src 'self'; style-src 'self' 'unsafe-inline'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'same-origin',
  'cross-origin-resource-policy': 'same-origin',
  'cache-control': 'no-store',
};

/** Gives a server that does not listen yet. */
export async function openWebDoor(
  services: Services,
  place: Omit<Site, 'hasTls'>,
  tls: Tls | undefined,
): Promise<Server> {
  const { gate, limits, log } = services;
  const site = { ...place, hasTls: tls !== undefined };
  const assets = await pageAssets();
  const sockets = new WebSocketServer({
    noServer: true,
    maxPayload: limits.unplayedBytes,
    clientTracking: false,
  });

  const answer = async (request: IncomingMessage): Promise<Reply> => {
    const browser = new Browser(services, site, request);
    return speaking(browser.language, () => replyTo(services, assets, browser, request));
  };
  const failure = (request: IncomingMessage, error: unknown): Reply => {
    log(`error for the page ${request.url}: ${errorText(error)}`);
    return pageReply(problemPage(errorWords(error, services.store.folder)), 500);
  };
  const onRequest = (request: IncomingMessage, response: ServerResponse): void => {
    void answer(request)
      .catch((error: unknown) => failure(request, error))
      .then(({ status, headers, body }) =>
        response.writeHead(status, { ...HEADERS, ...headers }).end(body),
      );
  };

  /** Gives the status of a refusal, if it is one. */
  const upgrade = (request: IncomingMessage, head: Buffer): number | void => {
    const browser = new Browser(services, site, request);
    const { address, key, environment } = browser;
    const link = parseLink(request.url ?? '');
    const path = link?.steps.join('/');
    if (!gate.requests.allows(address)) return 429;
    if (browser.isFromAnotherSite) return 403;
    // The lobby's protocol has its own way to give the password.
    if (path === 'gomoku') return services.gomoku.upgrade(request, head, address);
    const asked = parseLink(link?.query.get('link') ?? '/');
    if (!link || path !== 'session' || !asked) return 404;
    if (!browser.hasPassword || key === undefined) return 401;
    const command = commandOf(asked);
    if (command[0] === 'join') return 404;
    const size = {
      columns: Number(link.query.get('columns')),
      rows: Number(link.query.get('rows')),
    };
    sockets.handleUpgrade(request, request.socket, head, (socket) =>
      serveSocket(services, socket, { door: 'web', address, key, environment, command }, size),
    );
  };

  return httpServer(tls, limits.loginMs)
    .on('connection', (socket: Socket) => gate.admit(socket))
    .on('request', onRequest)
    .on('upgrade', (request: IncomingMessage, socket: Socket, head: Buffer) => {
      socket.on('error', () => {});
      const status = upgrade(request, head);
      if (status)
        socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`, () =>
          socket.destroy(),
        );
    });
}

function httpServer(tls: Tls | undefined, patienceMs: number): Server {
  const options = { requestTimeout: patienceMs, headersTimeout: patienceMs };
  try {
    const server = tls
      ? createTlsServer({ ...options, ...tls, handshakeTimeout: patienceMs })
      : createServer(options);
    return server.setTimeout(patienceMs);
  } catch (error) {
    throw new Fault(
      t`--tls-cert and --tls-key must be a certificate and its key, in PEM: ${(error as Error).message}`,
    );
  }
}
