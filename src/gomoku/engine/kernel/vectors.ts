export function sumOfLanes(lanes: v128): i32 {
  const halves = i32x4.add(lanes, v128.shuffle<i32>(lanes, lanes, 2, 3, 0, 1));
  return i32x4.extract_lane(halves, 0) + i32x4.extract_lane(halves, 1);
}

export function greatestLane(lanes: v128): i32 {
  const halves = i32x4.max_s(lanes, v128.shuffle<i32>(lanes, lanes, 2, 3, 0, 1));
  return max(i32x4.extract_lane(halves, 0), i32x4.extract_lane(halves, 1));
}

/** The square of `positive`, over 32768. */
export function squared(lanes: v128): v128 {
  const above = positive(lanes);
  return i16x8.q15mulr_sat_s(above, above);
}

/** ReLU, on eight 16-bit lanes. */
export function positive(lanes: v128): v128 {
  return i16x8.max_s(lanes, i16x8.splat(0));
}
