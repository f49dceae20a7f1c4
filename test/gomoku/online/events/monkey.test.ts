import { setImmediate } from 'node:timers/promises';
import { NAMED_KEYS } from '../../../../src/core/input/input';
import { Random } from '../../../../src/core/random';
import { pokeAtRandom } from '../../../support/monkey';
import { startFastServer, stopEverything, Visitor } from '../visitor';
import { member } from './club';

const KEYS = [...'12wasdencrfxgty?界', ...NAMED_KEYS, 'enter', 'enter', 'down'];
const POKES = 40;

afterEach(stopEverything);

/** Ann has opened an event, which she and three bots have entered. */
async function organiser() {
  const port = await startFastServer();
  const ann = await new Visitor().join(port);
  await ann.until(() => ann.known.connected);
  await ann.press('4', 'enter', 'enter').until(() => ann.known.report);
  for (const name of ['Bob', 'Cat', 'Dan']) (await member(port, name)).send('enter', { event: 1 });
  return ann.until(() => ann.known.report.playerCount === 3 && ann.known.lobby.playerCount === 4);
}

test.each([
  ['EventScene', []],
  ['QuestionMenu', ['n']],
  ['QuestionMenu', ['r']],
  ['EventScene', ['n', 'enter', '2']],
  ['OrganiseMenu', ['esc', 'down', 'enter']],
  ['ChallengeMenu', ['esc', '1', 'enter']],
])('random keys, clicks and sizes crash nothing, from the %s after %j', async (name, opening) => {
  const random = Random.stream('1', 'monkey', opening.join());
  const ann = (await organiser()).press(...opening);
  expect(ann.stack.front.constructor.name).toBe(name);
  for (let pokes = 0; pokes < POKES && ann.stack.front; pokes++) {
    const isInLobby = ann.stack.front === ann.lobby;
    pokeAtRandom(ann.stack.front, random, isInLobby ? [...'144s', 'enter', 'enter'] : KEYS);
    await setImmediate();
  }
  expect(ann.known.connected).toBe(true);
});
