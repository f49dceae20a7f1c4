// Most patterns are too rare to learn by themselves, so a row is trained as a sum of parts that rows share.
import { range } from '../../src/core/range';
import {
  HALF_LINES,
  PATTERN_COUNT,
  RuleCode,
  SHAPE_COUNT,
  Threat,
  THREAT_COUNT,
} from '../../src/gomoku/engine/kernel/codes';
import { FACTORS_EACH, FIRST_LINK_ROW, ROW_COUNT } from './kernel/layout';

/** Outwards from the point: `.` empty, `x` own and `o` the other's. It stops at the edge. */
const HALVES = range(0, HALF_LINES - 1).map(function spell(number: number): string {
  return number === 0 ? '' : '.xo'[(number - 1) % 3] + spell(Math.floor((number - 1) / 3));
});

function halvesOf(pattern: number): string[] {
  return [HALVES[Math.floor(pattern / HALF_LINES)], HALVES[pattern % HALF_LINES]];
}

function exchanged(half: string): string {
  return half.replace(/[xo]/g, (stone) => (stone === 'x' ? 'o' : 'x'));
}

function threatRow(role: number, own: number, other: number): number {
  return PATTERN_COUNT + (role * THREAT_COUNT + own) * THREAT_COUNT + other;
}

/** The role, the own threat and the other's. */
function threatsOf(row: number): number[] {
  return [2, 1, 0].map(
    (place) => Math.floor((row - PATTERN_COUNT) / THREAT_COUNT ** place) % THREAT_COUNT,
  );
}

export const OTHER_VIEW = new Uint16Array(ROW_COUNT).map((_, row) => {
  if (row >= FIRST_LINK_ROW) return FIRST_LINK_ROW + ((row - FIRST_LINK_ROW) ^ 1);
  if (row >= PATTERN_COUNT) {
    const [role, own, other] = threatsOf(row);
    // Only in renju, whose roles are the last two, do the colours differ.
    return threatRow(role < RuleCode.Renju ? role : role ^ 1, other, own);
  }
  const [before, after] = halvesOf(row).map((half) => HALVES.indexOf(exchanged(half)));
  return before * HALF_LINES + after;
});

/** A pattern without stones has a row of zeros, so that a larger empty board is worth no more. */
const HAS_STONES = new Uint8Array(PATTERN_COUNT).map((_, pattern) =>
  Number(/[xo]/.test(halvesOf(pattern).join())),
);

/** The most own stones that a five through the point could use, and in how many ways. */
function strengthOf([before, after]: string[]): string {
  const line = `${[...before].reverse().join('')}.${after}`;
  const counts = range(0, Math.max(-1, line.length - 5)).map(
    (start) => line.slice(start, start + 5).split('x').length - 1,
  );
  return `${Math.max(...counts)}:${counts.filter((count) => count === Math.max(...counts)).length}`;
}

function namesOfLink(kind: number): string[] {
  const [side, shape] = [kind % 2, (kind >> 1) % SHAPE_COUNT];
  const threat = Math.floor(kind / (2 * SHAPE_COUNT));
  if (threat < Threat.OpenThree) return [];
  return [`link ${kind}`, `link ${side} from ${threat}`, `link ${side} to ${shape}`];
}

function namesOf(row: number): string[] {
  if (row >= FIRST_LINK_ROW) return namesOfLink(row - FIRST_LINK_ROW);
  if (row >= PATTERN_COUNT) {
    const [role, own, other] = threatsOf(row);
    const threats = [`threats ${own} ${other}`, `own threat ${own}`, `other threat ${other}`];
    return own + other === 0
      ? []
      : [...threats, ...threats.slice(1).map((name) => `rare ${role} ${name}`)];
  }
  if (!HAS_STONES[row]) return [];
  const halves = halvesOf(row).sort();
  // To one colour, nothing matters beyond a stone of the other.
  const [own, other] = [halves, halves.map(exchanged)].map((view) =>
    view.map((half) => half.split('o')[0]).sort(),
  );
  return [
    `rare ${halves.join()}`,
    `own ${own.join()}`,
    `other ${other.join()}`,
    `strengths ${strengthOf(own)} ${strengthOf(other)}`,
    ...halves.map((half) => `half ${half}`),
  ];
}

/** `ofRows` has each row's factors, or -1. A rare factor is one that few examples bear on. */
export function factorsOfRows(): { ofRows: Int32Array; isRare: boolean[] } {
  const ids = new Map<string, number>();
  const ofRows = new Int32Array(FACTORS_EACH * ROW_COUNT).fill(-1);
  for (let row = 0; row < ROW_COUNT; row++) {
    namesOf(row).forEach((name, index) => {
      ids.set(name, (ofRows[FACTORS_EACH * row + index] = ids.get(name) ?? ids.size));
    });
  }
  return { ofRows, isRare: [...ids.keys()].map((name) => name.startsWith('rare')) };
}
