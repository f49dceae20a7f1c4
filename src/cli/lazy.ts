/* eslint-disable @typescript-eslint/no-require-imports -- import() does not work under tsx's hook */
import type { Command } from 'commander';

/** A file in this folder that fills in one command. */
export interface CommandModule {
  define(command: Command): void;
}

/** The commands that are not games. Each is loaded only when it is called. */
export const TOOLS = [
  {
    name: 'replay',
    summary: 'Play a key string in the world, without a terminal',
    load: () => require('./replay') as CommandModule,
  },
];

/** What a game can do besides being played. */
export const SUBCOMMANDS: Readonly<Record<string, (() => CommandModule[]) | undefined>> = {
  world: () => [require('./world-map') as CommandModule],
  klotski: () =>
    [
      require('./klotski-list'),
      require('./klotski-solve'),
      require('./klotski-generate'),
    ] as CommandModule[],
};

/** Loading this loads blessed. */
export function loadTerminal(): typeof import('../terminal/terminal') {
  return require('../terminal/terminal') as typeof import('../terminal/terminal');
}
