import { games, scratchFolder } from '../support/product';
import { Pty } from '../support/pty';

afterEach(Pty.killAll);

test('a round is watched and clicked back, and the best is there next time', async () => {
  const saves = scratchFolder();
  const args = ['memory', '--seed', '5', '--speed', 'fast'];
  const [first] = JSON.parse(games([...args, '--keys', '', '--json']).stdout).sequence;
  const wrong = first === '1' ? '2' : '1';

  const pty = await Pty.games(args, { saves }).shows('Watch');
  await pty.type(wrong).shows(`╔ ${first} `);
  await pty.shows('Your turn');
  await pty.click(pty.find(`╭ ${first} `)).shows(/Your turn +\(length 2\)/);
  await pty.type(wrong).shows(`The answer was [${first}]`);
  expect(pty.text).toContain('A new best!');
  // The first Enter may be taken for the end of the answer.
  await pty.type('\r\r').shows('Best 1');
  await pty.type(':q').exited;
  await Pty.games(args, { saves }).shows('Best 1');
});
