import fc from 'fast-check';
import { entriesOf, unseenIds, valueAt, withValue } from '../../src/core/id-map';

const changes = fc.array(fc.tuple(fc.oneof(fc.nat(70), fc.nat(30_000_000)), fc.integer()));
const mapOf = (entries) => entries.reduce((map, [id, value]) => withValue(map, id, value), {});

test('it holds what a Map would, also after being JSON', () => {
  fc.assert(
    fc.property(changes, (entries) => {
      const map = JSON.parse(JSON.stringify(mapOf(entries)));
      const model = new Map(entries);
      expect(new Map(entriesOf(map))).toEqual(model);
      expect([...model.keys()].map((id) => valueAt(map, id))).toEqual([...model.values()]);
    }),
    { seed: 25 },
  );
});

test('a change leaves the earlier map as it was, and shares its other pages', () => {
  const before = mapOf([
    [1, 'a'],
    [40, 'b'],
  ]);
  const after = withValue(before, 1, 'c');
  expect(valueAt(before, 1)).toBe('a');
  expect(after[0][1]).toBe(before[0][1]);
});

test('the unseen ids have every changed one, and at most its page more', () => {
  fc.assert(
    fc.property(changes, fc.nat(30_000_000), (entries, id) => {
      const [map, seen] = [mapOf(entries), new WeakSet()];
      expect(new Set(unseenIds(map, seen))).toEqual(new Set(new Map(entries).keys()));
      const unseen = unseenIds(withValue(map, id, 0), seen);
      expect(unseen).toContain(id);
      expect(unseen.filter((other) => other >> 5 !== id >> 5)).toEqual([]);
    }),
  );
});
