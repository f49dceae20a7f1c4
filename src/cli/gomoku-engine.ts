import type { Command } from 'commander';
import { version } from '../../package.json';
import { Brain } from '../gomoku/gomocup/brain';
import { addExamples } from './help';
import { readLines } from './input';
import { print } from './output';

export function define(gomoku: Command): void {
  const command = gomoku
    .command('engine')
    .description('Speak the Gomocup protocol on standard input and output, as pbrain-games does')
    .action(speak);
  addExamples(command, [
    ["printf 'START 15\\nBEGIN\\n' | games gomoku engine", 'ask for a first move'],
  ]);
}

async function speak(): Promise<void> {
  const brain = new Brain(`name="games", version="${version}"`);
  for await (const line of readLines('-', Infinity)) {
    if (line.trim().toUpperCase() === 'END') break;
    const reply = brain.hear(line);
    if (reply !== undefined) await print(reply);
  }
}
