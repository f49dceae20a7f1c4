import { Host, type Playable } from '../../core/game/host';
import { Runner } from '../../core/game/runner';
import type { Store } from '../../core/game/store';
import type { Scene } from '../../core/scene/scene';
import type { SceneStack } from '../../core/scene/scene-stack';
import { recordOfMatch } from '../records/match-record';
import { treeOf } from '../records/tree';
import { colourOfMove, stonesOf } from '../rules/board';
import { openingLength } from '../rules/opening';
import type { GameToStudy, Position } from '../types';
import { libraryOf } from './collection/explorer';
import { correctionsOf } from './computer/corrections';
import { blankBoard, boardOfFile, boardOfGame, latestBoard, newBoard } from './documents/boards';
import { blankOptions } from './documents/opening';
import { playedKey, recordKey } from './documents/origin';
import { type Board, changeView, shelve } from './documents/shelf';
import { study } from './game';
import { apply, nodesOf } from './rules/edit';
import { optionsFor, recordOf, ROOT, start } from './rules/tree';
import { FileMenu } from './scenes/file-menu';
import { GameList } from './scenes/game-list';
import { StudyList } from './scenes/study-list';
import type { Edit, NodeId, Options, State, Study } from './types';

/** The command line puts one of these names in `game`, to say how the game that it opens is identified. */
const GAME_KEYS = new Map([
  ['played', playedKey],
  ['recorded', recordKey],
]);

export const playable: Playable<Study> = {
  game: study,
  // The host's preferences carry the study's origin, which says where the record came from.
  begin(host, options, seed) {
    const { file, game = '', ...view } = host.preferences;
    const keyOf = GAME_KEYS.get(game);
    const board = file
      ? boardOfFile(host, options, file, seed)
      : keyOf
        ? boardOfGame(host, options, keyOf, seed).board
        : newBoard(host, options, seed);
    changeView(board, view);
    return board;
  },
  load(host) {
    const { resumes, ...view } = host.preferences;
    const board = resumes ? latestBoard(host) : shelve(host, (own) => own.gameInSlot());
    if (board) changeView(board, view);
    return board;
  },
  scene(host, request) {
    const { stack } = host;
    const library = libraryOf(host);
    switch (request.name) {
      case 'menu':
        return host.begin(request.options);
      case 'studies':
        return new StudyList(host, request.blank);
      case 'file':
        if (!(stack.front instanceof Runner)) throw new Error('No board is open.');
        return new FileMenu(host, stack.front as Board);
      case 'games':
        if (!library) throw new Error('No collection is open.');
        return new GameList(host, library, request.position);
    }
  },
};

export function optionsOfGame(game: GameToStudy): Options {
  const { position, names = [], date } = game;
  const { size, rule } = position;
  const options = optionsFor(
    'opening' in position
      ? recordOfMatch(position, names, date)
      : { size, rule, info: {}, tree: treeOf(position), notes: [] },
  );
  const state = start(options);
  const review = reviewOf(state, game);
  return review ? optionsFor(recordOf(apply(state, review))) : options;
}

/** The nodes of a game's moves, from the root, as far as a study still has them unturned. */
function pathOf(state: State, position: Position): NodeId[] {
  const variation = { from: ROOT, colour: colourOfMove(position, 0), moves: position.moves };
  return [ROOT, ...nodesOf(state, variation)];
}

/** Adds what a review of the game found. */
function reviewOf(state: State, { position, verdicts }: GameToStudy): Edit | undefined {
  const path = pathOf(state, position);
  if (!verdicts || verdicts === 'wanted' || path.length <= position.moves.length) return undefined;
  const opening = 'opening' in position ? openingLength(position) : undefined;
  return { type: 'correct', corrections: correctionsOf(state, path, verdicts, opening) };
}

function hostFor(stack: SceneStack, store: Store): Host<Study> {
  return new Host(playable, stack, store.inSlot(null));
}

/** A game comes back with any notes that were made on it. One that is only looked at is not saved. */
export function sceneOf(stack: SceneStack, store: Store, game: GameToStudy): Scene {
  const { position, shown, verdicts } = game;
  const host = hostFor(stack, store);
  if (stonesOf(position).length === 0) return blankBoard(host, blankOptions(position));
  const { board, isNew } = boardOfGame(host, optionsOfGame(game), playedKey);
  const path = pathOf(board.play.state, position);
  if (isNew || shown !== undefined)
    changeView(board, { path, depth: Math.min(path.length - 1, shown ?? Infinity) });
  if (!isNew) board.carryOut({ move: reviewOf(board.play.state, game) });
  changeView(board, { reviewing: verdicts === 'wanted', resumes: true });
  return board;
}

export function listOf(
  stack: SceneStack,
  store: Store,
  blank: Pick<Position, 'size' | 'rule'>,
): Scene {
  return new StudyList(hostFor(stack, store), blankOptions(blank));
}
