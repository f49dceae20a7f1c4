import { scratchFolder } from '../support/product';
import { Pty } from '../support/pty';

afterEach(Pty.killAll);

test('the mouse drags Cao Cao out, and the picker keeps the stars', async () => {
  const pty = await Pty.games(['klotski', '..../AA../AA../..../....'], {
    saves: scratchFolder(),
  }).shows(/Optimum +1/);
  const from = pty.find('曹');
  const to = { x: from.x + 10, y: from.y + 8 };
  await pty.mouse('press', from).mouse('drag', to).mouse('release', to).shows('Solved in 1 move!');
  await pty.shows(() => !pty.text.includes('曹'));

  await pty.type('l\r').shows(/Optimum +3/);
  await pty.type('p').shows('With help');
  await pty.type('l').shows(/Drill 1 +3 help/);
});

test('playback pauses, and steps both ways', async () => {
  const pty = await Pty.games(['klotski']).ready();
  await pty.type('p').shows(/Moves +2/);
  await pty.type(' ').shows('other piece');
  const moves = Number(/Moves +(\d+)/.exec(pty.text)[1]);
  await pty.type('n').shows(new RegExp(`Moves +${moves + 1} `));
  await pty.type('uu').shows(new RegExp(`Moves +${moves - 1} `));
});

test('a Chinese locale gets Chinese names alone', async () => {
  const pty = await Pty.games(['klotski'], { env: { LANG: 'zh_CN.UTF-8' } }).shows('关羽');
  expect(pty.text).not.toContain('Guan');
});
