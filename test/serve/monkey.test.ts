import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { keyInput, NAMED_KEYS } from '../../src/core/input/input';
import { Random } from '../../src/core/random';
import { SceneStack } from '../../src/core/scene/scene-stack';
import { pokeAtRandom } from '../support/monkey';
import { ROOT, scratchFolder } from '../support/product';
import { addScore, bySsh, byWeb, startSite, stopSites } from '../support/visitors';

const KEYS = [...'wasdwasdcnptxy123?界', ...NAMED_KEYS, 'enter', 'enter'];

let site;

beforeAll(async () => {
  const saves = scratchFolder();
  cpSync(join(ROOT, 'test', 'fixtures', 'folders', 'served'), saves, { recursive: true });
  site = await startSite({ saves });
  await (await bySsh(site, 'world --seed 123', { name: 'Zoe' })).ready();
  addScore(site, { player: 'Zoe', score: 300, words: 'floor 3' });
});
afterEach(() => jest.restoreAllMocks());
afterAll(stopSites);

/** Lets a visitor in, and gives their scenes. */
async function stackOf(arrive) {
  const spies = ['setHome', 'open'].map((name) => jest.spyOn(SceneStack.prototype, name));
  await arrive();
  return spies.flatMap(({ mock }) => mock.contexts).findLast(({ front }) => front);
}

/** Pokes the scene in front and whatever it opens, and often comes back to it. */
function rampage(stack, kind) {
  const [home, random] = [stack.front, Random.stream('1', kind)];
  expect(home.constructor.name).toBe(kind);
  for (let pokes = 0; pokes < 150; pokes++) {
    const hasWandered = stack.scenes.includes(home) && random.chance(0.8);
    pokeAtRandom(hasWandered ? stack.front : home, random, KEYS);
  }
  expect(site.log.join('')).not.toMatch(/error/);
}

test.each([
  ['WeeklyMenu', 'x'],
  ['LiveGamesScene', 'g'],
  ['WatchScene', 'g', 'enter'],
  ['BoardsScene', 'b'],
  ['AccountMenu', 'p'],
])('random keys, clicks and sizes do not crash the %s', async (kind, ...keys) => {
  let visitor;
  const stack = await stackOf(async () => {
    visitor = await (await byWeb(site, '/', { name: kind })).ready();
  });
  for (const key of keys) stack.front.send(keyInput(key));
  rampage(stack, kind);
  visitor.socket.close();
  await visitor.closed;
});

test('nor the screen that asks for a name', async () => {
  const stack = await stackOf(async () => (await byWeb(site)).shows('Your name'));
  rampage(stack, 'WelcomeScene');
});
