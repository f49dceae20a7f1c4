import { DESCENT } from '../../src/world/editions/descent/rules-1';
import { replayWorld } from '../../src/world/replay';
import { parseSize } from '../../src/world/rules/options';
import { VAULT_KINDS } from '../../src/world/types';
import { memoryStore } from '../support/play';
import { fixtureLines } from '../support/product';
import { launch } from '../world/scene';

test('between them, the recorded runs meet every monster, use every item and open every vault', () => {
  const met = new Set();
  const apply = (before, move) => {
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
  };
  const watched = { ...launch, game: { ...launch.game, apply } };
  for (const { args } of fixtureLines('released/world-runs.jsonl')) {
    const size = args[2] === '--size' ? parseSize(args[3]) : undefined;
    replayWorld(watched, args[1], { size, store: memoryStore() });
  }
  expect(
    [...Object.keys({ ...DESCENT.monsters, ...DESCENT.items }), ...VAULT_KINDS].filter(
      (kind) => !met.has(kind),
    ),
  ).toEqual([]);
});
