import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { writerThread } from '../../src/storage/background-write';
import { PlayerFolder } from '../../src/storage/player-folder';
import { Slot } from '../../src/storage/slot';
import { scratchFolder } from '../support/product';

function written(text) {
  const folder = scratchFolder();
  const slot = new Slot(new PlayerFolder(folder), 'world');
  slot.write(text, () => false);
  return { folder, slot, held: () => readFileSync(slot.path, 'utf8') };
}

async function until(check) {
  while (!check()) await sleep(1);
}

test('a slot’s first write is never in the background', () => {
  expect(
    new Slot(new PlayerFolder(scratchFolder()), 'world').writeInBackground('1', () => {}),
  ).toBe(false);
});

test('a write in the background replaces the save, and says when', async () => {
  const { slot, held } = written('1');
  await new Promise<void>((resolve) => slot.writeInBackground('2', resolve));
  expect(held()).toBe('2');
});

test.each([0, 10, 20, 21, 22, 23, 25, 28])(
  'a write that comes %d ms into it has the last word, and moves nothing',
  async (ms) => {
    const { folder, slot, held } = written('1');
    slot.writeInBackground('2', () => {});
    if (ms > 0) await sleep(ms);
    const warning = slot.write('3', () => false);
    await sleep(50);
    await until(() => readdirSync(folder).length === 1);
    expect([held(), warning]).toEqual(['3', undefined]);
  },
);

test('it leaves alone a save that another copy has written', async () => {
  const { slot, held } = written('1');
  writeFileSync(slot.path, 'theirs');
  await until(() => !slot.writeInBackground('2', () => {}));
  expect(held()).toBe('theirs');
});

test('one that fails does not spoil another that went with it', async () => {
  const [lost, kept] = [written('1'), written('1')];
  rmSync(lost.folder, { recursive: true });
  lost.slot.writeInBackground('2', () => {});
  await new Promise<void>((resolve) => kept.slot.writeInBackground('2', resolve));
  expect([kept.held(), lost.slot.writeInBackground('3', () => {})]).toEqual(['2', false]);
});

test('if the thread ends, its writes are left to their callers, and the next has a new thread', async () => {
  const { slot, held } = written('1');
  const thread = writerThread();
  jest.spyOn(thread, 'postMessage').mockImplementation(() => void thread.terminate());
  await until(() => !slot.writeInBackground('2', () => {}));
  slot.write('3', () => false);
  await new Promise<void>((resolve) => slot.writeInBackground('4', resolve));
  expect(held()).toBe('4');
});
