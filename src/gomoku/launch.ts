import { given, type Launch, onlyGiven } from '../core/listing';
import { parseChoice, parseWhole } from '../core/parse';
import { BOARD_FLAGS, readBoardFlags } from './flags';
import { gomoku } from './game';
import { GomokuMenu } from './menu';
import type { Gomoku } from './parts';
import { loadRecord } from './records/read';
import { LONGEST_CLOCK, MOST_UNDOS, OPENINGS, USUAL_SETTINGS } from './rules/match';

export const launch: Launch<Gomoku> = {
  game: gomoku,
  argument: { syntax: '[record]', help: 'a record or position to go on from, or to step through' },
  flags: [
    ...BOARD_FLAGS,
    { syntax: '--two-player', help: 'two people at this keyboard' },
    { syntax: '--opening <opening>', help: 'free (default) or swap2' },
    { syntax: '--undos <n>', help: "each player's allowance (default: 3)" },
    { syntax: '--clock <seconds>', help: 'the time for each move (default: none)' },
  ],
  examples: [
    ['games gomoku --two-player --size 15 --rule renju', 'renju for two'],
    ['games gomoku game.sgf', 'step through a record'],
    ['games gomoku serve', 'host games for friends'],
  ],
  async read(flags, argument, files) {
    const board = readBoardFlags(flags);
    const { notes, ...record } =
      argument === undefined ? { notes: [] } : await loadRecord(argument, files, board);
    const chosen = onlyGiven({
      ...board,
      ...record,
      opening: given(flags.opening, (text) => parseChoice(text, '--opening', OPENINGS)),
      undos: given(flags.undos, (text) => parseWhole(text, '--undos', 0, MOST_UNDOS)),
      clock: given(flags.clock, (text) => parseWhole(text, '--clock', 0, LONGEST_CLOCK) || null),
    });
    return { chosen, preferences: {}, notes };
  },
  complete: (chosen) => ({
    ...USUAL_SETTINGS,
    black: 0,
    names: ['Player 1', 'Player 2'],
    moves: [],
    ending: null,
    ...chosen,
  }),
  menu: (host, options) => new GomokuMenu(host, options),
  opensAtMenu: false,
};
