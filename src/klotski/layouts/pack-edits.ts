// Changes a pack's text in place, so that the comments, notations and line ends of a file written by hand survive.
import { type InputError, orInputError } from '../../core/errors';
import type { Level } from '../content/levels';
import { splitLines } from './lines';
import { isTitleLine, readPack, sectionsOf, writeLevel } from './pack';

/** A level's lines: its heading, its layout, and any notes under it. */
type Block = readonly string[];

function edited(
  text: string,
  edit: (blocks: readonly Block[]) => readonly Block[],
  newTitle?: string,
): string {
  const lines = splitLines(text);
  const { title, sections } = sectionsOf(text);
  const starts = sections.map(({ line }) => line - 1);
  const between = (start: number, end?: number): Block => {
    const own = lines.slice(start, end).filter((line) => !isTitleLine(line));
    return own.slice(0, own.findLastIndex((line) => line !== '') + 1);
  };
  const heading = (newTitle ?? title) === '' ? [] : [`Pack: ${newTitle ?? title}`];
  const blocks = [
    [...heading, ...between(0, starts[0])],
    ...edit(starts.map((start, index) => between(start, starts[index + 1]))),
  ];
  return blocks
    .filter((block) => block.length > 0)
    .map((block) => `${block.join('\n')}\n`)
    .join('\n')
    .replaceAll('\n', text.includes('\r\n') ? '\r\n' : '\n');
}

export function withTitle(text: string, title: string): string {
  return edited(text, (blocks) => blocks, title);
}

export function withLevelRenamed(text: string, index: number, name: string): string {
  return edited(text, (blocks) => blocks.with(index, blocks[index].with(0, `Level: ${name}`)));
}

/** The old level's comments follow the new layout, unless they would change how it reads. */
export function withLevelReplaced(text: string, index: number, level: Level): string {
  const lines = writeLevel(level).split('\n').slice(0, -1);
  return edited(text, (blocks) => {
    const comments = commentsIn(blocks[index]);
    const commented = [...lines, '', ...comments];
    const keepsComments = comments.length > 0 && layoutIn(commented) === level.layout;
    return blocks.with(index, keepsComments ? commented : lines);
  });
}

/** A row of a walled board can start like a comment, so a line counts only if the level reads the same without it. */
function commentsIn(block: Block): string[] {
  const layout = layoutIn(block);
  return block.filter(
    (line, index) => /^\s*(# |\/\/)/.test(line) && layoutIn(block.toSpliced(index, 1)) === layout,
  );
}

function layoutIn(block: Block): string | InputError {
  return orInputError(() => readPack(block.join('\n'), '').levels[0].layout);
}

export function withLevelMoved(text: string, from: number, to: number): string {
  return edited(text, (blocks) => blocks.toSpliced(from, 1).toSpliced(to, 0, blocks[from]));
}

export function withoutLevel(text: string, index: number): string {
  return edited(text, (blocks) => blocks.toSpliced(index, 1));
}
