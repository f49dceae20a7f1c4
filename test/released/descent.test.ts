import { DESCENT } from '../../src/world/editions/descent/rules-1';
import { replayWorld } from '../../src/world/replay';
import { parseSize } from '../../src/world/rules/options';
import { VAULT_KINDS } from '../../src/world/types';
import { morgue } from '../../src/world/view/morgue';
import { memoryStore } from '../support/play';
import { fixtureLines, games } from '../support/product';
import { launch } from '../world/scene';

/** Each is a `games replay KEYS --morgue`, with the morgue file that the release printed. */
const RUNS = fixtureLines('released/world-runs.jsonl');
const met = new Set();

function applyAndNote(before, move) {
  const state = launch.game.apply(before, move);
  if (state === before) return state;
  met.add(state.player.weapon).add(state.player.armour);
  for (const { type, who, item } of state.events) {
    if (type === 'hit' || type === 'ambushed') met.add(who);
    if (type === 'used' || type === 'thrown') met.add(item);
    if (type === 'picked-up' && !state.player.pack[item]) met.add(item);
    if (type === 'vault-opened') met.add(state.vault.kind);
  }
  return state;
}

let morgues;
beforeAll(() => {
  const watched = { ...launch, game: { ...launch.game, apply: applyAndNote } };
  morgues = RUNS.map(({ args }) => {
    const size = args[2] === '--size' ? parseSize(args[3]) : undefined;
    return `${morgue(replayWorld(watched, args[1], { size, store: memoryStore() }))}\n`;
  });
}, 180_000);

test.each(RUNS.map(({ args }, index) => [/^n\d+s/.exec(args[1])[0], index]))(
  'the run %s ends in the morgue file that it had in the release',
  (_, index) => {
    expect(morgues[index]).toBe(RUNS[index].text);
  },
);

test('the command prints the same morgue file', () => {
  const { args, text } = RUNS.findLast((run) => run.args.includes('--size'));
  expect(games(args).stdout).toBe(text);
});

test('between them, the recorded runs meet every monster, use every item and open every vault', () => {
  expect(
    [...Object.keys({ ...DESCENT.monsters, ...DESCENT.items }), ...VAULT_KINDS].filter(
      (kind) => !met.has(kind),
    ),
  ).toEqual([]);
});
