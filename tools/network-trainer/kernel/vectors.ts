// Arrays of f32, by address, whose lengths are multiples of four, and of sixteen for the first two.
export function dot(a: usize, b: usize, length: i32): f32 {
  let sum = f32x4.splat(0);
  for (const end = a + 4 * length; a < end; a += 64, b += 64) {
    const low = f32x4.add(product(a, b), product(a + 16, b + 16));
    sum = f32x4.add(
      sum,
      f32x4.add(low, f32x4.add(product(a + 32, b + 32), product(a + 48, b + 48))),
    );
  }
  return (
    f32x4.extract_lane(sum, 0) +
    f32x4.extract_lane(sum, 1) +
    f32x4.extract_lane(sum, 2) +
    f32x4.extract_lane(sum, 3)
  );
}

function product(a: usize, b: usize): v128 {
  return f32x4.mul(v128.load(a), v128.load(b));
}

export function addScaled(to: usize, from: usize, scale: f32, length: i32): void {
  const scales = f32x4.splat(scale);
  for (const end = to + 4 * length; to < end; to += 64, from += 64) {
    addTo(to + 0, f32x4.mul(scales, v128.load(from, 0)));
    addTo(to + 16, f32x4.mul(scales, v128.load(from, 16)));
    addTo(to + 32, f32x4.mul(scales, v128.load(from, 32)));
    addTo(to + 48, f32x4.mul(scales, v128.load(from, 48)));
  }
}

export function addTo(to: usize, lanes: v128): void {
  v128.store(to, f32x4.add(v128.load(to), lanes));
}

export function scale(array: usize, factor: f32, length: i32): void {
  for (let at = 0; at < 4 * length; at += 16)
    v128.store(array + at, f32x4.mul(v128.load(array + at), f32x4.splat(factor)));
}

export function clear(array: usize, length: i32): void {
  for (let at = 0; at < 4 * length; at += 16) v128.store(array + at, f32x4.splat(0));
}

export function rectify(array: usize, length: i32): void {
  for (let at = 0; at < 4 * length; at += 16)
    v128.store(array + at, f32x4.pmax(v128.load(array + at), f32x4.splat(0)));
}
