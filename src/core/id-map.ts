// An immutable map from ids to values, as plain JSON. Undo keeps every earlier state of a game, so a change must
// not copy the whole map. This one has three levels, and a change copies one small object on each.

export type IdMap<T> = Readonly<
  Record<number, Readonly<Record<number, Readonly<Record<number, T>>>>>
>;

/** The two inner levels are each chosen by this many of an id's bits. */
const BITS = 5;
const INNER_KEYS = 2 ** BITS;

export function valueAt<T>(map: IdMap<T>, id: number): T | undefined {
  return map[id >> (2 * BITS)]?.[(id >> BITS) % INNER_KEYS]?.[id % INNER_KEYS];
}

export function withValue<T>(map: IdMap<T>, id: number, value: T): IdMap<T> {
  const [outer, middle, inner] = [id >> (2 * BITS), (id >> BITS) % INNER_KEYS, id % INNER_KEYS];
  const page = withKey(map[outer]?.[middle], inner, value);
  return withKey(map, outer, withKey(map[outer], middle, page));
}

/** With spread syntax V8 would give each copy a hidden class of its own, which makes every look-up slow. */
function withKey<T>(
  level: Readonly<Record<number, T>> | undefined,
  key: number,
  value: T,
): Record<number, T> {
  const copy: Record<number, T> = Object.assign({}, level);
  copy[key] = value;
  return copy;
}

export function entriesOf<T>(map: IdMap<T>): [id: number, value: T][] {
  return Object.entries(map).flatMap(([outer, pages]) =>
    Object.entries(pages).flatMap(([middle, page]) =>
      Object.entries(page).map(([inner, value]): [number, T] => [
        idOf(outer, middle, inner),
        value,
      ]),
    ),
  );
}

/**
 * The ids in those parts of a map that are not yet in `seen`, to which the parts are added. A map shares most of
 * its parts with the one it was made from, so this gives every id that has changed, and few others.
 */
export function unseenIds(map: IdMap<unknown>, seen: WeakSet<object>): number[] {
  const unseen = <Part extends object>(level: Readonly<Record<number, Part>>): [string, Part][] =>
    Object.entries(level).filter(([, part]) => !seen.has(part) && seen.add(part));
  return unseen(map).flatMap(([outer, pages]) =>
    unseen(pages).flatMap(([middle, page]) =>
      Object.keys(page).map((inner) => idOf(outer, middle, inner)),
    ),
  );
}

function idOf(outer: string, middle: string, inner: string): number {
  return (Number(outer) * INNER_KEYS + Number(middle)) * INNER_KEYS + Number(inner);
}
