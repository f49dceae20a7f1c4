import type { Command } from 'commander';
import { InputError } from '../core/errors';
import { given } from '../core/game/flags';
import { Host } from '../core/game/host';
import { message, t } from '../core/language';
import { join } from '../gomoku/online/client/join';
import { launch } from '../gomoku/launch';
import { formatAddress, joinInstructions, parseAddress } from '../gomoku/online/protocol/address';
import { parseName, USUAL_PORT } from '../gomoku/online/protocol/protocol';
import { Lobby } from '../gomoku/online/scenes/lobby';
import { isLoopback } from '../gomoku/online/server/admission';
import { serve } from '../gomoku/online/server/server';
import { openStore, type StoreOptions } from '../storage/store';
import { hasTerminal } from '../terminal/environment';
import { ENDING_SIGNALS, exitBy } from '../terminal/exit';
import { addExamples } from './help';
import { interact } from './interactive';
import { type ListeningFlags, parsePort, readListening } from './listening';
import { log, print, warn } from './output';

interface NetworkFlags extends StoreOptions, ListeningFlags {
  readonly port?: string;
  readonly name?: string;
  readonly ascii?: boolean;
}

export function define(gomoku: Command): void {
  const serving = gomoku
    .command('serve')
    .description(t`Run a server for network play`)
    .option(
      '--host <address>',
      t`where to listen (default: 127.0.0.1; 0.0.0.0 lets other computers in)`,
    )
    .option('--port <n>', t`(default: ${USUAL_PORT}; 0 picks a free one)`)
    .option('--password <password>', t`keep strangers out`)
    .action(() => runServer(serving.optsWithGlobals<NetworkFlags>()));
  addExamples(serving, [
    ['games gomoku serve --host 0.0.0.0 --password sesame', message`serve your network`],
  ]);

  const joining = gomoku
    .command('join')
    .description(t`Play on a server`)
    .argument('<address>', t`HOST:PORT, or a ws:// or wss:// URL`)
    .option('--name <name>', t`what others see (default: the player's name, or your user name)`)
    .option('--password <password>', t`the server's password`)
    .option('--ascii', t`draw with ASCII characters only`)
    .action((address: string) => joinServer(address, joining.optsWithGlobals<NetworkFlags>()));
  addExamples(joining, [
    [
      `games gomoku join 127.0.0.1:${USUAL_PORT} --name Ann`,
      message`join a server on this computer`,
    ],
  ]);
}

async function runServer(flags: NetworkFlags): Promise<void> {
  const { host, password } = readListening(flags);
  const port = parsePort(flags.port, '--port', USUAL_PORT);
  const server = await serve({
    host,
    port,
    password,
    store: openStore(flags, 'terminal'),
    warn,
    log,
  });

  for (const signal of ENDING_SIGNALS) {
    process.on(signal, () => {
      server.close();
      exitBy(signal);
    });
  }
  await print(
    [
      // Programs wait for this line, so it is not translated.
      `listening on ${formatAddress(server.host, server.port)}`,
      ...joinInstructions(server.host, server.port, password),
      ...(isLoopback(server.host)
        ? [t`That works on this computer only. To let others in, add --host 0.0.0.0.`]
        : []),
    ].join('\n'),
  );
}

async function joinServer(address: string, flags: NetworkFlags): Promise<void> {
  const store = openStore(flags, 'terminal');
  const client = await join(
    store,
    parseAddress(address),
    given(flags.name, parseName),
    flags.password,
  );
  try {
    if (!hasTerminal()) {
      throw new InputError(
        t`Playing on a server needs a terminal. A program can use the network protocol instead.`,
      );
    }
    interact(flags, (stack) => {
      const onClose = (fault: unknown): void => void (fault && (process.exitCode = 1));
      stack.open(new Lobby(new Host(launch, stack, store), client, { onClose }));
    });
  } catch (error) {
    client.close();
    throw error;
  }
}
