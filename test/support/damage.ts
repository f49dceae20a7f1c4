import fc from 'fast-check';

/** A text with up to three short stretches replaced, by some of `pieces` or by a stretch from elsewhere in it. */
export function damaged(text, pieces) {
  const copied = fc.tuple(fc.nat(text.length), fc.nat(40)).map(([at, n]) => text.slice(at, at + n));
  const change = fc.tuple(
    fc.nat(text.length),
    fc.nat(3),
    fc.oneof(fc.constantFrom(...pieces), copied),
  );
  return fc
    .array(change, { minLength: 1, maxLength: 3 })
    .map((changes) =>
      changes.reduce((so, [at, cut, put]) => so.slice(0, at) + put + so.slice(at + cut), text),
    );
}

/** Lines of JSON with one value changed, so that they still parse. */
export function withAnyValueChanged(text) {
  const values = [...text.matchAll(/(?<=[:[,])(-?[\d.]+|"[^"]*"|true|false|null)(?=[,\]}])/g)];
  const others = ['0', '1', '2', '-1', '7', '1.5', '1e15', '""', '"x"', 'null', 'true', '[]', '{}'];
  const other = fc.oneof(fc.constantFrom(...others), fc.constantFrom(...values.map(([it]) => it)));
  return fc
    .tuple(fc.constantFrom(...values), other)
    .map(([{ index, 0: old }, put]) => text.slice(0, index) + put + text.slice(index + old.length));
}
