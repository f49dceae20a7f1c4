/* eslint-disable @typescript-eslint/no-require-imports -- the help and the operator's commands need none of the server */
import type { Command } from 'commander';
import { Fault, InputError, quote } from '../core/errors';
import { given } from '../core/game/flags';
import { message, t } from '../core/language';
import { pad, printable } from '../core/text';
import { causeOf, MEBIBYTE, readBytes } from '../storage/files';
import { saveFolder } from '../storage/folder';
import { openStore } from '../storage/store';
import { ENDING_SIGNALS, exitBy } from '../terminal/exit';
import { addExamples } from './help';
import { type ListeningFlags, parsePort, readListening } from './listening';
import { print, printJson } from './output';

const USUAL_PORTS = { ssh: 7422, web: 7480 };

interface ServeFlags extends ListeningFlags {
  readonly saveDir?: string;
  readonly player?: string;
  readonly sshPort?: string;
  readonly webPort?: string;
  readonly tlsCert?: string;
  readonly tlsKey?: string;
  readonly url?: string;
  readonly json?: boolean;
}

const operator = (): typeof import('../serve/operator') =>
  require('../serve/operator') as typeof import('../serve/operator');

export function define(command: Command): void {
  command
    .option(
      '--host <address>',
      t`where to listen (default: 127.0.0.1; 0.0.0.0 lets other computers in)`,
    )
    .option('--ssh-port <n>', t`(default: ${USUAL_PORTS.ssh}; 0 picks a free one)`)
    .option('--web-port <n>', t`(default: ${USUAL_PORTS.web}; 0 picks a free one)`)
    .option('--password <password>', t`keep strangers out`)
    .option('--tls-cert <file>', t`serve the page by https, with this certificate`)
    .option('--tls-key <file>', t`the certificate's private key`)
    .option('--url <url>', t`the page's public address, behind a proxy or a domain name`)
    .action(() => runServer(command.optsWithGlobals<ServeFlags>()));
  addExamples(command, [
    ['games serve', message`try it on this computer`],
    ['games serve --host 0.0.0.0 --password sesame', message`serve your network`],
  ]);

  const folderOf = (called: Command): string =>
    saveFolder(serverFlags(called.optsWithGlobals<ServeFlags>()).saveDir);
  command
    .command('players')
    .description(t`List the server's players`)
    .option('--json', t`print them as JSON`)
    .action(({ json }: ServeFlags, called: Command) => printPlayers(folderOf(called), json));
  command
    .command('remove')
    .description(t`Shut a player out, and take them off the boards`)
    .argument('<name>')
    .action((name: string, _: unknown, called: Command) => {
      operator().removePlayer(folderOf(called), name);
      return print(
        t`${printable(name)} is removed. Their files are kept, and games serve recover lets them back.`,
      );
    });
  command
    .command('recover')
    .description(t`Give a name back to a player who has lost their key or browser`)
    .argument('<name>')
    .action((name: string, _: unknown, called: Command) => {
      const code = operator().recoverPlayer(folderOf(called), name);
      return print(
        t`Give ${printable(name)} the code ${code}. It works once, within a day. Their old keys no longer do.`,
      );
    });
}

function serverFlags(flags: ServeFlags): ServeFlags {
  if (flags.player !== undefined)
    throw new InputError(t`A server has many players. Leave out --player.`);
  return flags;
}

async function runServer(flags: ServeFlags): Promise<void> {
  const { saveDir, tlsCert, tlsKey } = serverFlags(flags);
  const { host, password } = readListening(flags);
  if ((tlsCert === undefined) !== (tlsKey === undefined))
    throw new InputError(t`Give both --tls-cert and --tls-key.`);
  const sshPort = parsePort(flags.sshPort, '--ssh-port', USUAL_PORTS.ssh);
  const webPort = parsePort(flags.webPort, '--web-port', USUAL_PORTS.web);
  const url = given(flags.url, parseUrl);
  const tls =
    tlsCert === undefined || tlsKey === undefined
      ? undefined
      : { cert: readPem(tlsCert), key: readPem(tlsKey) };

  const { serve } = require('../serve/server') as typeof import('../serve/server');
  const { invitation } = require('../serve/invitation') as typeof import('../serve/invitation');
  const store = openStore({ saveDir }, 'terminal');
  // The log is also in a file, so a reader of it that has gone is no reason to stop.
  process.stderr.on('error', () => {});
  const echo = (line: string): void => void process.stderr.write(line);
  const server = await serve({ store, host, sshPort, webPort, password, tls, url, echo });
  // One visitor's bug must not end everyone's game.
  process.on('uncaughtException', (error) => server.log(`error: ${error.stack ?? error.message}`));
  for (const signal of ENDING_SIGNALS)
    process.on(signal, () => void server.close().then(() => exitBy(signal)));

  const listening = {
    ...server,
    url,
    hasTls: tls !== undefined,
    hasPassword: password !== undefined,
  };
  await print(invitation(listening, Boolean(process.stdout.isTTY) && !process.env.NO_COLOR));
}

function parseUrl(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url;
  throw new InputError(
    t`--url is a site's address with no path, such as https://games.example.org, not ${quote(text)}.`,
  );
}

function readPem(path: string): Buffer {
  try {
    return readBytes(path, MEBIBYTE);
  } catch (error) {
    throw new Fault(t`Cannot read ${path}: ${causeOf(error)}.`);
  }
}

function printPlayers(folder: string, json: boolean | undefined): Promise<void> {
  const players = operator()
    .listPlayers(folder)
    .map(({ name, created, keys, removed }) => ({ name, created, keys: keys.length, removed }));
  if (json) return printJson({ players });
  const lines = players.map(
    ({ name, created, keys, removed }) =>
      `${pad(printable(name), 22)}${created.slice(0, 10)}  ${removed ? t`player::removed` : t`${keys} {key|keys}`}`,
  );
  return print(lines.join('\n') || t`Nobody has come yet.`);
}
