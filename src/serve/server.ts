import type { AddressInfo, Server as Listener } from 'node:net';
import { CATALOG } from '../catalog';
import { Fault } from '../core/errors';
import { saveablesOf } from '../core/game/listing';
import type { Store } from '../core/game/store';
import { t } from '../core/language';
import { keepSeedsSecret } from '../core/seed';
import { listen } from '../gomoku/online/server/listen';
import { writerThread } from '../storage/background-write';
import { holdLock } from '../storage/lock';
import { guarded, serverFile } from './folder';
import { LIMITS, type Limits } from './limits';
import { errorText, type Log, openLog } from './log';
import { Services } from './services';
import { openSshDoor } from './ssh/door';
import { openWebDoor, type Tls } from './web/door';

/** How often the server looks for an operator's command, and for room for what could not be saved. */
const CHECK_MS = 1000;

export interface ServerOptions {
  readonly store: Store;
  readonly host: string;
  readonly sshPort: number;
  readonly webPort: number;
  readonly password?: string;
  readonly tls?: Tls;
  readonly url?: URL;
  /** Takes each line of the log. */
  readonly echo: (line: string) => void;
  readonly limits?: Limits;
}

export interface Server {
  readonly ssh: AddressInfo;
  readonly web: AddressInfo;
  readonly fingerprint: string;
  readonly log: Log;
  /** Saves every game and dismisses every visitor, at once. It resolves when their last messages have had time to be sent. */
  close(): Promise<void>;
}

export async function serve(options: ServerOptions): Promise<Server> {
  const { store, host, url, limits = LIMITS } = options;
  const lock = serverFile(store.folder, 'lock');
  const unlock = guarded(lock, () => holdLock(lock));
  if (!unlock)
    throw new Fault(
      t`Another server is using ${store.folder}. Stop it, or choose another folder with --save-dir.`,
    );
  const log = openLog(serverFile(store.folder, 'log.txt'), options.echo);
  /** What has been started so far, in the order in which it is stopped. */
  const stops: (() => void)[] = [unlock];
  const stop = (): void => stops.splice(0).forEach((step) => step());
  const open = async (listener: Listener, at: string, port: number): Promise<AddressInfo> => {
    const address = await listen(listener, at, port);
    listener.on('error', (error) => log(`error in accepting a connection: ${error.message}`));
    stops.unshift(() => listener.close());
    return address;
  };

  try {
    const services = new Services(store, limits, log, options.password);
    keepSeedsSecret((seed) => services.weekly.isSecret(seed));
    stops.unshift(
      // The lobby stops first, so that it keeps its games for the next server, and takes nobody for absent.
      () => services.gomoku.close(),
      () => services.visits.forEach((visit) => visit.dismiss('restart')),
      () => services.unsavedPlay.close(),
    );
    // A killed server may have left a finished game's score beside the score file.
    withLogging(log, () => store.scores.addPending())();
    // Otherwise the first visitor to each game would keep the others waiting while it loads.
    for (const game of saveablesOf(CATALOG)) game.load();
    writerThread();
    const sshDoor = openSshDoor(services);
    const webDoor = await openWebDoor(services, { host, url }, options.tls);
    const ssh = await open(sshDoor.server, host, options.sshPort);
    const web = await open(webDoor, webHostOf(options), options.webPort);
    const checkOperator = withLogging(log, () => obeyOperator(services));
    const checking = setInterval(() => {
      checkOperator();
      services.unsavedPlay.saveWhatFits();
    }, CHECK_MS);
    stops.unshift(() => clearInterval(checking));

    const close = async (): Promise<void> => {
      stop();
      await new Promise((resolve) => setTimeout(resolve, limits.lastWordsMs));
      services.gate.closeConnections();
    };
    return { ssh, web, fingerprint: sshDoor.fingerprint, log, close };
  } catch (error) {
    stop();
    throw error;
  }
}

/** Behind a proxy that adds TLS, a page that listened everywhere would also be there without it. */
export function webHostOf({ host, url, tls }: Pick<ServerOptions, 'host' | 'url' | 'tls'>): string {
  const isBehindProxy = url?.protocol === 'https:' && !tls;
  return isBehindProxy && ['0.0.0.0', '::'].includes(host) ? '127.0.0.1' : host;
}

function obeyOperator({ accounts, visits }: Services): void {
  accounts.refresh();
  for (const visit of visits) if (visit.isShutOut) visit.dismiss('removed');
}

/** Wraps work so that a failure is logged, unless it is the same as the time before. */
function withLogging(log: Log, work: () => void): () => void {
  let last: string | undefined;
  return () => {
    try {
      work();
      last = undefined;
    } catch (error) {
      if (errorText(error) !== last) log(`error: ${errorText(error)}`);
      last = errorText(error);
    }
  };
}
