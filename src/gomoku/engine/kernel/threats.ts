// A point's four shapes, four bits each, are its code. This table says what a code threatens.
import { RuleCode, Shape, Threat } from './codes';
import { count, tallyOf } from './shapes';

export const CODE_COUNT = 1 << 16;

/** Black's, then white's. */
const THREATS = changetype<StaticArray<u8>>(memory.data(2 * CODE_COUNT));
let whiteStart = 0;

export function prepareThreats(rule: RuleCode): void {
  whiteStart = rule === RuleCode.Renju ? CODE_COUNT : 0;
  for (let code = 0; code < CODE_COUNT; code++) {
    const lower = nearerOrder(code);
    THREATS[whiteStart + code] =
      lower < code ? THREATS[whiteStart + lower] : u8(threatOf(code, false));
    if (whiteStart > 0) THREATS[code] = lower < code ? THREATS[lower] : u8(threatOf(code, true));
  }
}

/** Black's threat in the low byte and white's in the next, from both colours' codes. */
export function threatsOf(codes: i32): i32 {
  return i32(THREATS[codes & 0xffff]) | (i32(THREATS[whiteStart + (codes >>> 16)]) << 8);
}

export function threatFor(code: i32, colour: i32): Threat {
  return THREATS[colour * whiteStart + code];
}

export function shapeIn(code: i32, axis: i32): Shape {
  return (code >> (4 * axis)) & 15;
}

/**
 * Takes one step of sorting a code's shapes into falling order. A code that is already sorted is returned
 * unchanged.
 */
export function nearerOrder(code: i32): i32 {
  for (let axis = 0; axis < 3; axis++) {
    const shape = shapeIn(code, axis);
    const next = shapeIn(code, axis + 1);
    if (shape < next) return code ^ ((shape ^ next) * (0x11 << (4 * axis)));
  }
  return code;
}

export function threatOf(code: i32, fouls: bool): Threat {
  let shapes: u64 = 0;
  for (let axis = 0; axis < 4; axis++) shapes += tallyOf(shapeIn(code, axis));
  if (count(shapes, Shape.Five, Shape.Five) > 0) return Threat.Five;
  const fours = count(shapes, Shape.Four, Shape.OpenFour);
  const openThrees = count(shapes, Shape.OpenThree, Shape.FreeThree);
  const lesser = count(shapes, Shape.OpenTwo, Shape.WideThree);
  const inOneLine =
    count(shapes, Shape.Overline, Shape.Overline) +
    count(shapes, Shape.SplitFours, Shape.SplitFours);

  if (fouls && (inOneLine > 0 || fours > 1)) return Threat.Foul;
  if (fouls && openThrees > 1) return fours > 0 ? Threat.FoulFour : Threat.Foul;
  if (fours > 1 || count(shapes, Shape.SplitFours, Shape.OpenFour) > 0) return Threat.OpenFour;
  if (fours > 0)
    return openThrees > 0 ? Threat.FourThree : lesser > 0 ? Threat.FourPlus : Threat.Four;
  if (openThrees > 0)
    return openThrees > 1
      ? Threat.DoubleThree
      : lesser > 0
        ? Threat.OpenThreePlus
        : Threat.OpenThree;
  if (count(shapes, Shape.Three, Shape.WideThree) > 0)
    return lesser > 1 ? Threat.ThreePlus : Threat.Three;
  return lesser > 1 ? Threat.TwoTwos : lesser > 0 ? Threat.OpenTwo : Threat.None;
}
