import { count } from '../../core/text';
import { type Analysis, Engine, type Limits } from '../engine/engine';
import { nameOf, type Position } from '../rules/board';
import { winnerOf } from '../rules/referee';

/** What `analyze --json` prints. */
export interface NamedAnalysis extends Omit<Analysis, 'best' | 'line'> {
  readonly best: string | null;
  readonly line: readonly string[];
}

const HASH_BITS = 20;

export function analysisOf(position: Position, limits: Limits): NamedAnalysis {
  const { size, rule, moves } = position;
  if (winnerOf(position))
    return { best: null, score: 0, winIn: null, depth: 0, nodes: 0, line: [] };
  const analysis = new Engine(size, rule, HASH_BITS)
    .setMoves(moves)
    .think({ ...limits, thorough: true });
  const line = analysis.line.map((cell) => nameOf(cell, size));
  return { ...analysis, best: line[0], line };
}

export function analysisWords({ best, score, winIn, depth, nodes, line }: NamedAnalysis): string {
  if (best === null) return 'The game is over, so there is no move to find.';
  const outlook =
    winIn === null
      ? `score ${score > 0 ? '+' : ''}${score}`
      : `${winIn > 0 ? 'wins' : 'loses'} in ${count(Math.ceil(Math.abs(winIn) / 2), 'move')}`;
  return `Best: ${best}, ${outlook} (depth ${depth}, ${count(nodes, 'node')}). Line: ${line.join(' ')}`;
}
