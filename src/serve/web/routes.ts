import type { IncomingMessage, OutgoingHttpHeaders } from 'node:http';
import { text as readText } from 'node:stream/consumers';
import { ExpectedError, InputError, orInputError } from '../../core/errors';
import { t } from '../../core/language';
import { eventCsv } from '../../gomoku/online/reports/exports';
import type { Services } from '../services';
import { BOARD_GROUPS } from '../together/boards';
import { LINKED_COMMANDS } from '../visit/commands';
import { errorWords } from '../visit/error-words';
import { listRecords, readRecord } from '../visit/take-home';
import type { Asset } from './assets';
import type { Browser } from './browser';
import { eventPage, eventsPage } from './event-pages';
import type { Html } from './html';
import { parseLink } from './links';
import { boardsPage, passwordPage, playPage, problemPage, recordsPage, watchPage } from './pages';

const LARGEST_FORM = 4096;
/** The live games and an open event load themselves again, so that they can be left on a club's wall. */
const KEEPS_FRESH = { refresh: '15' };

export interface Reply {
  readonly status: number;
  readonly headers?: OutgoingHttpHeaders;
  readonly body?: string | Uint8Array;
}

export function pageReply(page: Html, status = 200, headers: OutgoingHttpHeaders = {}): Reply {
  return {
    status,
    headers: { 'content-type': 'text/html; charset=utf-8', ...headers },
    body: page.text,
  };
}

const notFound = (): Reply => pageReply(problemPage(t`There is no such page.`), 404);

export async function replyTo(
  services: Services,
  assets: ReadonlyMap<string, Asset>,
  browser: Browser,
  request: IncomingMessage,
): Promise<Reply> {
  if (!services.gate.requests.allows(browser.address))
    return pageReply(
      problemPage(t`Too many requests have come from your address. Wait a moment.`),
      429,
    );
  const steps = parseLink(request.url ?? '')?.steps;
  if (!steps) return notFound();
  if (steps[0] === 'assets') return assetReply(assets.get(steps[1]), request);
  if (!browser.knowsServer)
    return pageReply(
      problemPage(
        t`The server does not know itself by this name. Its operator can give the name with --url.`,
      ),
      421,
    );
  if (request.method === 'POST') return passwordReply(services, browser, request);
  if (request.method !== 'GET' && request.method !== 'HEAD')
    return { status: 405, headers: { allow: 'GET, HEAD, POST' } };
  if (!browser.hasPassword) return pageReply(passwordPage(), 401);
  try {
    return await services.puzzles.complete((attempt) =>
      services.scheduler.run(browser, () => attempt.run(() => pageAt(services, browser, steps))),
    );
  } catch (error) {
    if (!(error instanceof ExpectedError)) throw error;
    return pageReply(
      problemPage(errorWords(error, services.store.folder)),
      error instanceof InputError ? 404 : 403,
    );
  }
}

function pageAt(services: Services, browser: Browser, steps: readonly string[]): Reply {
  const [section, name] = [steps.at(0), steps.at(1)];
  if (section === 'boards') {
    const group = BOARD_GROUPS.find(({ id }) => id === (name ?? 'daily'));
    return group ? pageReply(boardsPage(group, services.boards.in(group))) : notFound();
  }
  if (section === 'watch' && name === undefined)
    return pageReply(
      watchPage(services.presence.gamesFor(browser.account?.name)),
      200,
      KEEPS_FRESH,
    );
  if (section === 'events') return eventReply(services, name);
  if (section === 'records') {
    if (name === undefined) return pageReply(recordsPage(listRecords(services, browser.key)));
    return download(name, readRecord(services, browser.key, name));
  }
  if (section !== undefined && !LINKED_COMMANDS.includes(section)) return notFound();
  return pageReply(playPage(), 200, { 'set-cookie': browser.playerCookie() });
}

function download(name: string, body: Reply['body']): Reply {
  const disposition = `attachment; filename="${encodeURIComponent(name)}"`;
  return {
    status: 200,
    headers: { 'content-type': 'application/octet-stream', 'content-disposition': disposition },
    body,
  };
}

/** `name` is an event's number, with `.csv` or `.sgf` for its files. */
function eventReply({ gomoku: { events } }: Services, name: string | undefined): Reply {
  if (name === undefined) return pageReply(eventsPage(events.list));
  const [, id, extension] = /^(\d+)(\.csv|\.sgf)?$/.exec(name) ?? [];
  const report = events.reportOf(Number(id));
  if (!report) return notFound();
  if (!extension) return pageReply(eventPage(report), 200, report.finished ? {} : KEEPS_FRESH);
  const body = extension === '.csv' ? eventCsv(report) : events.sgfOf(report.event);
  if (body === '') throw new InputError(t`The server has no finished game of this event.`);
  return download(`event-${name}`, body);
}

function assetReply(asset: Asset | undefined, { headers: asked }: IncomingMessage): Reply {
  if (!asset) return notFound();
  const headers = {
    'content-type': asset.type,
    etag: asset.etag,
    'cache-control': 'no-cache',
    vary: 'accept-encoding',
  };
  if (asked['if-none-match'] === asset.etag) return { status: 304, headers };
  if (!/\bgzip\b/.test(asked['accept-encoding'] ?? ''))
    return { status: 200, headers, body: asset.plain };
  return { status: 200, headers: { ...headers, 'content-encoding': 'gzip' }, body: asset.gzipped };
}

/** The form is sent to the page that was asked for, so a link survives it. */
async function passwordReply(
  { gate, log }: Services,
  browser: Browser,
  request: IncomingMessage,
): Promise<Reply> {
  if (browser.isFromAnotherSite) return { status: 403 };
  if (!(Number(request.headers['content-length']) <= LARGEST_FORM))
    return { status: 413, headers: { connection: 'close' } };
  const given = new URLSearchParams(await readText(request).catch(() => '')).get('password') ?? '';
  const verdict =
    gate.password === undefined || orInputError(() => gate.isPassword(browser.address, given));
  // Two slashes at the start would name another site.
  const location = (request.url ?? '').replace(/^[/\\]+/, '/');
  if (verdict === true)
    return { status: 303, headers: { location, 'set-cookie': browser.passCookie() } };
  log(`wrong password by web from ${browser.address}`);
  return pageReply(passwordPage(verdict ? verdict.message : t`That is not the password.`), 401);
}
