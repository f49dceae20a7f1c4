// @ts-nocheck -- bench/ imports this file, and tests are not annotated
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { environment, GAMES, scratchFolder } from './product';

/** `games serve` as a process of its own, on loopback. */
export async function runServer({
  saves = scratchFolder(),
  sshPort = 0,
  webPort = 0,
  args = [],
} = {}) {
  const ports = ['--ssh-port', `${sshPort}`, '--web-port', `${webPort}`];
  const child = spawn(process.execPath, [GAMES, 'serve', ...ports, ...args], {
    env: environment({ GAMES_SAVE_DIR: saves }),
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const exited = once(child, 'exit');
  const failed = exited.then(() => [`games serve ${args.join(' ')} has ended`]);
  const printed = String((await Promise.race([once(child.stdout, 'data'), failed]))[0]);
  const [, ssh, url, web] =
    /^ssh listening on 127.0.0.1:(\d+)\nweb listening on (\w+:..127.0.0.1:(\d+))\n/.exec(printed) ??
    [];
  if (!url) throw new Error(printed);
  const stop = (signal = 'SIGTERM') => (child.kill(signal), exited);
  return {
    saves,
    printed,
    url,
    sshPort: Number(ssh),
    webPort: Number(web),
    pid: Number(child.pid),
    stop,
  };
}

/** The path of the first of these programs that is installed. If none is, it says what goes untested. */
export function installed(names, untested) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const path = names.flatMap((name) => folders.map((each) => join(each, name))).find(existsSync);
  if (!path) process.stderr.write(`Skipped: ${untested}, since ${names[0]} is not installed.\n`);
  return path;
}
