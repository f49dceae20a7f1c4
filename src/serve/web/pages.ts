// Every address in a page is the server's own, so the site needs nothing from any other host.
import { languageCode, message, sentences, t } from '../../core/language';
import { grouped } from '../../core/text';
import { resultWords } from '../../suite/daily';
import type { RecordEntry } from '../players/records';
import { leadOf } from '../scenes/boards';
import { liveGameWords } from '../scenes/watch';
import { type Board, BOARD_GROUPS, type BoardGroup, legendOf, markOf } from '../together/boards';
import type { LiveGame } from '../together/presence';
import type { PageWords } from '../wire';
import { type Html, html } from './html';

const SECTIONS = [
  ['/', message`page::Play`],
  ['/watch', message`title::Watch`],
  ['/boards', message`Boards`],
  ['/events', message`Events`],
  ['/records', message`Records`],
] as const;

type Section = (typeof SECTIONS)[number][0];

function links(
  entries: readonly (readonly [path: string, title: string])[],
  current?: string,
): Html[] {
  return entries.map(
    ([path, title]) =>
      html`<a href="${path}" aria-current="${path === current ? 'page' : 'false'}">${t(title)}</a>`,
  );
}

function page(title: string, section: Section | undefined, content: Html): Html {
  return html`<!doctype html>
    <html lang="${languageCode()}">
      <head>
        <meta charset="utf-8" />
        <meta
          name="viewport"
          content="width=device-width, initial-scale=1, interactive-widget=resizes-content"
        />
        <meta name="theme-color" content="#121212" />
        <title>${title}</title>
        <link rel="icon" href="/assets/icon.svg" />
        <link rel="stylesheet" href="/assets/main.css" />
      </head>
      <body>
        <nav><b>${t`Games`}</b>${links(SECTIONS, section)}</nav>
        ${content}
      </body>
    </html>`;
}

export function playPage(): Html {
  const words: PageWords = {
    connecting: t`Connecting...`,
    reconnecting: t`The connection was lost. Reconnecting...`,
    left: t`You have left. Your games are saved.`,
    keyboard: t`Keyboard`,
    zoom: t`Zoom`,
  };
  return page(
    t`Games`,
    '/',
    html`<main id="play" data-words="${JSON.stringify(words)}">
        <div id="screen"><div id="terminal"></div></div>
        <div id="touch">
          <div id="hints"></div>
          <div id="pad"></div>
        </div>
        <div id="status" role="status">
          <div>
            <p id="message">${words.connecting}</p>
            <noscript>${t`Playing needs JavaScript.`}</noscript>
            <a id="again" class="button" href="/" hidden>${t`page::Play`}</a>
          </div>
        </div>
      </main>
      <script src="/assets/main.js"></script>`,
  );
}

export function article(title: string, section: Section | undefined, content: Html): Html {
  return page(
    title,
    section,
    html`<main>
      <article>
        <h1>${title}</h1>
        ${content}
      </article>
    </main>`,
  );
}

export function table(rows: readonly Html[], empty: string): Html {
  return rows.length > 0
    ? html`<table>
        ${rows}
      </table>`
    : html`<p class="muted">${empty}</p>`;
}

export function boardsPage(group: BoardGroup, boards: readonly Board[]): Html {
  const tabs = BOARD_GROUPS.map(({ id, title }) => [`/boards/${id}`, title] as const);
  const sections = boards.map((board) => {
    const [{ title, rows }, legend] = [board, legendOf(board)];
    const lines = rows.map((score, index) => {
      const { player, run, at } = score;
      const words = resultWords(score);
      return html`<tr>
        <td class="rank">${index + 1}</td>
        <th>${player}${markOf(board, player)}</th>
        <td>
          ${run === undefined ? words : html`<a href="/replay/${encodeURIComponent(run)}">${words}</a>`}
        </td>
        <td class="detail">${at.slice(0, 10)}</td>
      </tr>`;
    });
    return html`<h2>${title}</h2>
      ${table(lines, t`No results yet.`)} ${legend && html`<p class="muted">${legend}</p>`}`;
  });
  return article(
    t`Boards`,
    '/boards',
    html`<div class="tabs">${links(tabs, `/boards/${group.id}`)}</div>
      <p class="muted">${sentences(leadOf(group), t`Each result opens its replay.`)}</p>
      ${sections.length > 0 ? sections : html`<p>${t`No results yet.`}</p>`}`,
  );
}

export function watchPage(games: readonly LiveGame[]): Html {
  const rows = games.map((live) => {
    const [title, summary] = liveGameWords(live);
    return html`<tr>
      <th><a href="/watch/${encodeURIComponent(live.player)}">${live.player}</a></th>
      <td>${title}</td>
      <td class="muted">${summary}</td>
    </tr>`;
  });
  return article(
    t`title::Watch`,
    '/watch',
    html`${table(rows, t`Nobody is playing just now.`)}
      <p>
        <a href="/lobby">${t`Games between two people at gomoku are watched in its lobby.`}</a>
      </p>`,
  );
}

export function recordsPage(records: readonly RecordEntry[]): Html {
  const rows = records.map(
    ({ name, bytes }) =>
      html`<tr>
        <td><a href="/records/${encodeURIComponent(name)}">${name}</a></td>
        <td class="detail">${grouped(Math.ceil(bytes / 1000))} kB</td>
      </tr>`,
  );
  return article(
    t`Records`,
    '/records',
    html`<p class="muted">
        ${t`Your finished games, morgue files and gomoku records. Only you see this list.`}
      </p>
      ${table(rows, t`Finish a game, and it will be here.`)}`,
  );
}

export function passwordPage(problem?: string): Html {
  return article(
    t`Password`,
    undefined,
    html`<p class="muted">${t`This server is for those who know its password.`}</p>
      <form method="post">
        <input type="password" name="password" aria-label="${t`Password`}" autofocus required />
        <button class="button">${t`Come in`}</button>
      </form>
      <p class="problem" role="alert">${problem}</p>`,
  );
}

export function problemPage(problem: string): Html {
  return article(t`Sorry`, undefined, html`<p>${problem}</p>`);
}
