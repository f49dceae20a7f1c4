import { InputError, quote } from '../../core/errors';

export type SgfNode = Map<string, string[]>;

export interface MainLine {
  readonly nodes: readonly SgfNode[];
  readonly hasVariations: boolean;
  readonly hasMoreGames: boolean;
}

const MOST_NODES = 100_000;

export const SGF_START = /\(\s*;/;

/**
 * Reads the first game's main line: every node before the first closing parenthesis. The rest is only
 * skimmed, and nothing recurses, so a tree of any depth is read in one pass.
 */
export function readMainLine(text: string): MainLine {
  const nodes: SgfNode[] = [];
  const token = /[();[]|[A-Za-z]+|\S/g;
  token.lastIndex = Math.max(0, text.search(SGF_START));
  let values: string[] | undefined;
  let depth = 0;
  let [onMainLine, hasVariations] = [true, false];

  for (let match; (match = token.exec(text));) {
    const [mark] = match;
    if (mark === '[') {
      const end = endOfValue(text, token.lastIndex);
      if (onMainLine) values?.push(text.slice(token.lastIndex, end).replace(/\\([^])/g, '$1'));
      token.lastIndex = end + 1;
    } else if (mark === '(') {
      depth++;
      hasVariations ||= !onMainLine;
    } else if (mark === ')') {
      onMainLine = false;
      if (--depth > 0) continue;
      return { nodes, hasVariations, hasMoreGames: SGF_START.test(text.slice(token.lastIndex)) };
    } else if (onMainLine && mark === ';') {
      if (nodes.push(new Map()) > MOST_NODES)
        throw new InputError(`The SGF's main line has over ${MOST_NODES} nodes.`);
      values = undefined;
    } else if (onMainLine) {
      const node = nodes.at(-1);
      if (!node || !/^[a-z]/i.test(mark)) {
        const line = text.slice(0, match.index).split('\n').length;
        throw new InputError(`Line ${line} of the SGF has a stray ${quote(mark)}.`);
      }
      const name = propertyName(mark);
      node.set(name, (values = node.get(name) ?? []));
    }
  }
  throw new InputError(
    'The SGF ends before its first game does. The file may have been cut short.',
  );
}

/** Old files spell names out, as in `AddBlack`, where only the capitals count. */
function propertyName(written: string): string {
  return written.replace(/[a-z]/g, '') || written.toUpperCase();
}

function endOfValue(text: string, from: number): number {
  let end = from;
  while (end < text.length && text[end] !== ']') end += text[end] === '\\' ? 2 : 1;
  return end;
}
