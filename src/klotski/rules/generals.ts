import type { Board, Piece } from './board';

export interface Character {
  readonly chinese: string;
  readonly latin: string;
}

export const KING: Character = { chinese: '曹操', latin: 'Cao Cao' };
export const SOLDIER: Character = { chinese: '卒', latin: 'Soldier' };

/** By surname. The first five are traditional; a board has room for eight. */
export const GENERALS: ReadonlyMap<string, Character> = new Map(
  [
    { chinese: '关羽', latin: 'Guan Yu' },
    { chinese: '张飞', latin: 'Zhang Fei' },
    { chinese: '马超', latin: 'Ma Chao' },
    { chinese: '黄忠', latin: 'Huang Zhong' },
    { chinese: '赵云', latin: 'Zhao Yun' },
    { chinese: '魏延', latin: 'Wei Yan' },
    { chinese: '姜维', latin: 'Jiang Wei' },
    { chinese: '王平', latin: 'Wang Ping' },
  ].map((general) => [general.chinese[0], general]),
);

export function isGeneral({ shape }: Piece): boolean {
  return shape === 'upright' || shape === 'lying';
}

/** Gives every general a surname, keeping those `named`. Guan Yu lies across if anyone does. */
export function castGenerals(
  board: Board,
  named: Readonly<Record<string, string>> = {},
): Record<string, string> {
  const unnamed = board.filter((piece) => isGeneral(piece) && !Object.hasOwn(named, piece.label));
  const lying = unnamed.find(({ shape }) => shape === 'lying');
  const order = lying ? [lying, ...unnamed.filter((piece) => piece !== lying)] : unnamed;
  const free = [...GENERALS.keys()].filter((surname) => !Object.values(named).includes(surname));
  return { ...named, ...Object.fromEntries(order.map(({ label }, index) => [label, free[index]])) };
}

export function characterOf(piece: Piece, generals: Readonly<Record<string, string>>): Character {
  if (piece.shape === 'king') return KING;
  return (isGeneral(piece) && GENERALS.get(generals[piece.label])) || SOLDIER;
}
