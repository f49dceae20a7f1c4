import type { ServerChannel, Session } from 'ssh2';
import { ExpectedError, InputError } from '../../core/errors';
import { t } from '../../core/language';
import { printable } from '../../core/text';
import { readLanguage } from '../../storage/languages';
import { languageCodeFor } from '../../terminal/environment';
import { speaking } from '../../terminal/session';
import type { Services } from '../services';
import { type Caller, RemoteScreen } from '../visit/line';
import { errorWords } from '../visit/error-words';
import { listRecords, readRecord } from '../visit/take-home';
import { Visit } from '../visit/visit';

/** The variables that say what a terminal can show. A client's others are ignored. */
const VARIABLES = ['LANG', 'LC_ALL', 'LC_CTYPE', 'LC_MESSAGES', 'COLORTERM', 'NO_COLOR'];
const LONGEST_VALUE = 100;

/** Many clients send no locale, and nearly every terminal shows UTF-8. */
const USUAL_LOCALE = 'en.UTF-8';

/** The connection that carries a channel. */
export interface Wire {
  /** Calls back once the connection has room for more. */
  whenReady(then: () => void): void;
  /** Keeps the connection open, and tells of its loss, until the function that it gives is called. */
  hold(onLoss: () => void): () => void;
}

type Client = Pick<Caller, 'address' | 'key' | 'suggestedName'>;

/** Answers one ssh session. It has no listener for sftp, X11 or an agent, so ssh2 refuses those. */
export function serveChannel(
  services: Services,
  session: Session,
  client: Client,
  wire: Wire,
): void {
  const environment: Record<string, string> = { LANG: USUAL_LOCALE };
  let size: { columns: number; rows: number } | undefined;
  let screen: RemoteScreen | undefined;

  const start = (channel: ServerChannel | undefined, command: readonly string[]): void => {
    // ssh2 gives no channel for a session that is closing, or that already has one.
    if (!channel) return;
    channel.on('error', () => {});
    const caller: Caller = { ...client, door: 'ssh', environment, command };
    if (command[0] === 'records' || !size || environment.TERM === 'dumb')
      return services.scheduler.add(caller, () =>
        print(services, channel, caller, size ? '\r\n' : '\n'),
      );
    screen = new RemoteScreen(size, services.limits, (text, sent) =>
      channel.write(text, () => wire.whenReady(sent)),
    );
    play(services, channel, caller, screen, wire);
  };

  // A request that wants no reply comes without an `accept`.
  session
    .on('env', (accept?: () => void, _?: unknown, { key, val } = { key: '', val: '' }) => {
      if (VARIABLES.includes(key)) environment[key] = val.slice(0, LONGEST_VALUE);
      accept?.();
    })
    .on('pty', (accept: (() => void) | undefined, _, info) => {
      size = { columns: info.cols, rows: info.rows };
      environment.TERM = (info as { term?: string }).term ?? '';
      accept?.();
    })
    .on('window-change', (_accept, _reject, { cols, rows }) => screen?.resize(cols, rows))
    .on('shell', (accept) => start(accept(), []))
    .on('exec', (accept, _, { command }) => start(accept(), wordsOf(command)));
}

function play(
  services: Services,
  channel: ServerChannel,
  caller: Caller,
  screen: RemoteScreen,
  wire: Wire,
): void {
  const visit = new Visit(services, caller, {
    screen,
    end({ cause, status, text }) {
      release();
      if (cause === 'dropped') return void (screen.destroy(), channel.close());
      screen.end(() => finish(channel, status, text, '\r\n'));
    },
  });
  const drop = (): void => visit.dismiss('dropped');
  const release = wire.hold(drop);
  channel.setEncoding('utf8');
  channel.on('data', (text: string) => visit.type(text)).on('close', drop);
}

/** Answers a command that needs no screen. */
function print(
  services: Services,
  channel: ServerChannel,
  { command, key, environment }: Caller,
  newline: string,
): void {
  channel.resume();
  speaking(readLanguage(languageCodeFor('auto', environment)), () => {
    try {
      if (command[0] !== 'records' || command.length > 2)
        throw new InputError(
          t`Playing needs a terminal, so add -t to your ssh command. Without one, there is only: records [NAME]`,
        );
      const names = (): string =>
        listRecords(services, key)
          .map(({ name }) => `${name}\n`)
          .join('');
      const text = command.length === 1 ? names() : readRecord(services, key, command[1]);
      channel.write(text.replaceAll('\n', newline), () => finish(channel, 0, '', newline));
    } catch (error) {
      if (!(error instanceof ExpectedError)) throw error;
      finish(channel, error.exitCode, errorWords(error, services.store.folder), newline);
    }
  });
}

function finish(channel: ServerChannel, status: number, text: string, newline: string): void {
  if (!channel.writable) return;
  const lines = text === '' ? [] : text.split('\n');
  const close = (): void => {
    channel.exit(status);
    channel.end();
  };
  if (lines.length === 0) return close();
  (status === 0 ? channel : channel.stderr).write(
    lines.map((line) => printable(line) + newline).join(''),
    close,
  );
}

/** ssh joins a command's words with spaces. Quotes keep a word together, and nothing else is special. */
export function wordsOf(command: string): string[] {
  const words = command.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
  return words.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, '$1$2'));
}
