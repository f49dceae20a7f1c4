// @ts-nocheck -- bench/ imports this file, and tests are not annotated
// A server in this process, and visitors who reach it on loopback through either door.
import { once } from 'node:events';
import { appendFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client, utils } from 'ssh2';
import { WebSocket } from 'ws';
import { LIMITS } from '../../src/serve/limits';
import { serve } from '../../src/serve/server';
import { openStore } from '../../src/storage/store';
import { Emulator } from './emulator';
import { scratchFolder } from './product';

const HOST = '127.0.0.1';
const sites = new Set<Site>();

export type Site = Awaited<ReturnType<typeof startSite>>;

export async function startSite({ saves = scratchFolder(), limits = {}, ...options } = {}) {
  const log = [];
  const server = await serve({
    store: openStore({ saveDir: saves }, 'terminal'),
    host: HOST,
    sshPort: 0,
    webPort: 0,
    echo: (line) => log.push(line),
    limits: { ...LIMITS, lastWordsMs: 0, ...limits },
    ...options,
  });
  const site = {
    saves,
    log,
    sshPort: server.ssh.port,
    webPort: server.web.port,
    close: () => (sites.delete(site), server.close()),
  };
  sites.add(site);
  return site;
}

export const stopSites = () => Promise.all([...sites].map((site) => site.close()));

export const newKey = () => utils.generateKeyPairSync('ed25519').private;

export async function eventually(check) {
  for (const deadline = Date.now() + 20_000; !(await check()); await sleep(10))
    if (Date.now() > deadline) throw new Error(`Never true: ${check}`);
}

export async function logIn({ sshPort }, { name = 'Ann', key = newKey(), ...options } = {}) {
  const client = new Client().on('keyboard-interactive', (...args) => args.at(-1)([]));
  client.on('error', () => {});
  client.connect({
    host: HOST,
    port: sshPort,
    username: name,
    privateKey: key ?? undefined,
    tryKeyboard: key === null,
    ...options,
  });
  await once(client, 'ready');
  return client.setNoDelay(true);
}

export class SshVisitor extends Emulator {
  readonly exited: Promise<number>;

  constructor(
    readonly client,
    readonly channel,
    columns,
    rows,
  ) {
    super(columns, rows);
    for (const stream of [channel, channel.stderr])
      stream.setEncoding('utf8').on('data', (text) => this.show(text));
    this.exited = new Promise((resolve) =>
      channel.on('close', (status) => this.terminal.write('', () => resolve(status))),
    );
  }

  type(text) {
    this.channel.write(text);
    return this;
  }

  drop() {
    this.client.destroy();
  }
}

/** `key: null` is a client without a key, and `tty: false` one that asks for no terminal. */
export async function bySsh(
  site,
  command = '',
  { columns = 80, rows = 24, tty = true, env = undefined, ...login } = {},
) {
  const client = await logIn(site, login);
  const pty = tty && { cols: columns, rows, term: 'xterm-256color' };
  return new Promise<SshVisitor>((resolve, reject) => {
    const opened = (error, channel) =>
      error ? reject(error) : resolve(new SshVisitor(client, channel, columns, rows));
    if (command) client.exec(command, { pty, env }, opened);
    else client.shell(pty, { env }, opened);
  });
}

/** Unlike `fetch`, this can send any header. */
export function get({ webPort }, path, headers = {}, form = undefined) {
  return new Promise<{ status; headers; text; cookie }>((resolve, reject) => {
    const options = {
      host: HOST,
      port: webPort,
      path,
      headers,
      agent: false,
      method: form ? 'POST' : 'GET',
    };
    request(options, async (response) => {
      const text = Buffer.concat(await response.toArray()).toString();
      const cookie = response.headers['set-cookie']?.[0].split(';')[0];
      resolve({ status: response.statusCode, headers: response.headers, text, cookie });
    })
      .on('error', reject)
      .end(form);
  });
}

export class WebVisitor extends Emulator {
  readonly messages = [];
  readonly closed;

  constructor(
    readonly socket: WebSocket,
    readonly cookie,
  ) {
    super(80, 24);
    socket.on('message', (data, isBinary) =>
      isBinary ? this.show(`${data}`) : this.messages.push(JSON.parse(`${data}`)),
    );
    this.closed = new Promise((resolve) =>
      socket.on('close', () => resolve(this.messages.find(({ type }) => type === 'end'))),
    );
  }

  type(text) {
    this.socket.send(Buffer.from(text));
    return this;
  }
}

/** Does what the page's script does. With a `name`, it answers the first screen too. */
export async function byWeb(
  site,
  link = '/',
  { cookie = undefined, name = undefined, headers = {} } = {},
) {
  cookie ??= (await get(site, '/')).cookie;
  const query = new URLSearchParams({ link, columns: '80', rows: '24' });
  const socket = new WebSocket(`ws://${HOST}:${site.webPort}/session?${query}`, {
    headers: { cookie, ...headers },
  });
  const visitor = new WebVisitor(socket, cookie);
  await once(socket, 'open');
  if (name) await (await visitor.shows('Your name')).type(`${name}\r`).ready();
  return visitor;
}

export const textOf = async (site, path) =>
  (await get(site, path)).text.replace(/<[^>]*>/g, ' ').replace(/\s+/g, ' ');

export function addScore(site, fields) {
  const score = {
    game: 'world',
    category: '80x21',
    rules: 1,
    better: 'higher',
    seed: '1',
    at: new Date().toISOString(),
    ...fields,
  };
  appendFileSync(join(site.saves, 'scores.jsonl'), `${JSON.stringify(score)}\n`);
}

export async function withPlayers(...names) {
  const site = await startSite();
  for (const name of names) await (await bySsh(site, '', { name })).ready();
  return site;
}
