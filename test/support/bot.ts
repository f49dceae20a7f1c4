// @ts-nocheck -- bench/ imports this file, and tests are not annotated
import { once } from 'node:events';
import { WebSocket } from 'ws';

/** A client written from docs/protocol.md, sharing no code with the product. */
export class Bot {
  readonly socket;
  readonly closed;
  name;
  private readonly inbox = [];
  private wake = () => {};

  constructor(port, options = {}) {
    this.socket = new WebSocket(`ws://127.0.0.1:${port}`, options);
    this.socket.on('error', () => {});
    this.socket.on('message', (data) => {
      this.inbox.push(JSON.parse(data));
      this.wake();
    });
    this.closed = new Promise((resolve) => this.socket.on('close', resolve));
  }

  /** Connects and says hello, without waiting for the answer. */
  static async hello(port, name, more = {}, options = {}) {
    const bot = new Bot(port, options);
    bot.name = name;
    await once(bot.socket, 'open');
    return bot.send('hello', { name, token: `the secret token of ${name}`, ...more });
  }

  static async join(...args: Parameters<typeof Bot.hello>) {
    const bot = await Bot.hello(...args);
    await bot.next('welcome');
    return bot;
  }

  /** Two bots in a game, black first. `more` goes into both hellos. */
  static async pair(port, settings = {}, names = ['Ann', 'Bob'], more = {}) {
    const [black, white] = await Promise.all(names.map((name) => Bot.join(port, name, more)));
    await black.startGame(white, settings);
    return [black, white];
  }

  /** Takes black against another bot, and gives the `game` message. */
  async startGame(white, settings = {}) {
    this.send('challenge', { to: white.name, settings });
    await white.next('challenged');
    white.send('answer', { to: this.name, accept: true });
    const [game] = await Promise.all([this.next('game'), white.next('game')]);
    return game;
  }

  send(type, fields = {}) {
    this.socket.send(JSON.stringify({ v: 1, type, ...fields }));
    return this;
  }

  /** The next message of a type, skipping those before it. */
  async next(type, wanted = (message) => Boolean(message)) {
    for (;;) {
      while (this.inbox.length === 0) await new Promise<void>((resolve) => (this.wake = resolve));
      const message = this.inbox.shift();
      if (message.type === type && wanted(message)) return message;
    }
  }
}
