import { inEnglish, message, listed, sentences, t } from '../../../core/language';
import { capitalize } from '../../../core/text';
import { USUAL_LEVEL } from '../../engine/opponent/levels';
import { colourToMove, nameOf, opposite } from '../../rules/board';
import { isInTaraguchi, OFFER_COUNT, squareSide } from '../../rules/taraguchi';
import { hasColours, other, seatOf, seatToAct } from '../../rules/turn';
import {
  type Cell,
  type Colour,
  type Ending,
  type Match,
  PASS,
  type Rule,
  type Seat,
  type Settings,
  type State,
  type TimeControl,
} from '../../types';

export function colourName(colour: Colour): string {
  return colour === 'black' ? t`side::black` : t`side::white`;
}

/** A colour's name, for the start of a sentence. */
export function sideName(colour: Colour): string {
  return capitalize(colourName(colour));
}

const RULE_NAMES: Readonly<Record<Rule, string>> = {
  freestyle: message`rule::freestyle`,
  standard: message`rule::standard`,
  renju: message`rule::renju`,
};

export function ruleName(rule: Rule): string {
  return t(RULE_NAMES[rule]);
}

/** A point's name, or the word for a pass. */
export function moveName(cell: Cell, size: number): string {
  return cell === PASS ? t`listed-move::pass` : nameOf(cell, size);
}

const RULE_WORDS: Readonly<Record<Rule, string>> = {
  freestyle: message`Five or more in a row wins.`,
  standard: message`Exactly five in a row wins; six or more does not.`,
  renju: message`Five in a row wins. Black may not make two open threes, two fours, or six in a row, unless the move makes five; such points are marked.`,
};

const OPENING_WORDS: Readonly<Record<Settings['opening'], readonly string[]>> = {
  free: [],
  swap2: [
    message`Swap2: the first player places two black stones and a white one. The second takes a colour, or places two more stones and lets the first choose.`,
  ],
  'taraguchi-10': [
    message`Taraguchi-10: the first five stones go in the centre, then within its 3x3, 5x5, 7x7 and 9x9. After each, the other player may swap colours. Instead of swapping after the fourth, black may offer ten different fifth moves anywhere, and white picks one.`,
  ],
};

export function openingName(opening: Settings['opening']): string {
  return { free: t`opening::free`, swap2: 'Swap2', 'taraguchi-10': t`Taraguchi-10` }[opening];
}

/** The paragraphs that explain a game's rules. They are in English, since the help screen translates them. */
export function about({ rule, opening, passes }: Settings): string[] {
  const passing = passes ? [message`A player may pass. Two passes in a row draw the game.`] : [];
  return [RULE_WORDS[rule], ...passing, ...OPENING_WORDS[opening]];
}

/** In English this is also the form that `--clock` takes, such as `5m+3s`. */
export function timeControlWords({ total, increment }: TimeControl): string {
  return total % 60 === 0 ? t`${total / 60}m+${increment}s` : t`${total}s+${increment}s`;
}

export function timeWords({ clock, timeControl }: Settings): string | undefined {
  if (timeControl) return timeControlWords(timeControl);
  return clock ? t`${clock} s a move` : undefined;
}

export function settingsWords(settings: Settings): string {
  const { size, rule, opening, undos, consent } = settings;
  const parts = [
    `${size}x${size} ${ruleName(rule)}`,
    opening === 'free' ? undefined : openingName(opening),
    timeWords(settings),
    consent && undos > 0 ? t`${undos} undos by consent` : t`${undos} undos`,
  ];
  return listed(parts.filter((part) => part !== undefined));
}

type ByCause = Readonly<Partial<Record<Ending['by'], string>>>;

const DRAWS: ByCause = {
  'full board': message`Drawn with no point left to play.`,
  agreement: message`Drawn by agreement.`,
  passes: message`Drawn as both players passed.`,
};

const WINS: ByCause = {
  five: message`{0} wins with five in a row.`,
  resignation: message`{0} wins by resignation.`,
  time: message`{0} wins on time.`,
  absence: message`{0} wins as the other player left.`,
  foul: message`{0} wins by black's foul.`,
};

/** These are for a game that ends before Swap2's colours are chosen, when the winner has a name but no colour. */
const EARLY_WINS: Readonly<Record<'yours' | 'named', ByCause>> = {
  yours: {
    resignation: message`You win by resignation.`,
    time: message`You win on time.`,
    absence: message`You win as the other player left.`,
  },
  named: {
    resignation: message`named::{0} wins by resignation.`,
    time: message`named::{0} wins on time.`,
    absence: message`named::{0} wins as the other player left.`,
  },
};

export function endingWords({ winner, by }: Ending): string {
  return winner === 'draw'
    ? t(DRAWS[by] ?? message`Drawn according to the record.`)
    : t(WINS[by] ?? message`{0} wins according to the record.`, sideName(winner));
}

/** How a game ended. */
export function outcomeWords(
  match: Match,
  ending: Ending,
  names: readonly string[],
  you?: Seat,
): string {
  if (ending.winner === 'draw') return endingWords(ending);
  const seat = seatOf(match, ending.winner);
  const early = !hasColours(match) && EARLY_WINS[seat === you ? 'yours' : 'named'][ending.by];
  return early
    ? t(early, names[seat])
    : sentences(seat === you && t`You win!`, endingWords(ending));
}

/** Whose turn it is, and for what. `you` is the seat at this keyboard, if there is only one. */
export function turnWords(match: Match, names: readonly string[], you?: Seat): string {
  const { ending, undoRequest, drawOffer } = match;
  if (ending) return outcomeWords(match, ending, names, you);
  if (undoRequest !== undefined)
    return undoRequest === you
      ? t`You have asked to take your move back.`
      : t`${names[undoRequest]} asks to take a move back.`;
  if (drawOffer !== null && drawOffer !== you)
    return you === undefined
      ? t`${names[drawOffer]} offers ${names[other(drawOffer)]} a draw.`
      : t`${names[drawOffer]} offers a draw.`;
  const seat = seatToAct(match);
  const colour = colourToMove(match);
  if (match.phase === 'play')
    return sentences(
      match.passes && match.moves.at(-1) === PASS && t`${sideName(opposite(colour))} passed.`,
      seat === you ? t`Your move, as ${colourName(colour)}.` : t`${sideName(colour)} to move.`,
    );
  const task = isInTaraguchi(match) ? taraguchiTask(match) : swap2Task(match);
  return seat === you ? t`Your turn: ${task}` : t`turn::${names[seat]}: ${task}`;
}

function swap2Task(match: Match): string {
  if (match.phase === 'first choice')
    return t`take a colour, or place two more stones. White moves next.`;
  if (match.phase === 'second choice') return t`take a colour. White moves next.`;
  return colourToMove(match) === 'black'
    ? t`place a black opening stone.`
    : t`place a white opening stone.`;
}

function taraguchiTask(match: Match): string {
  const { phase, moves, offers = [] } = match;
  if (phase === 'picking') return t`pick black's fifth move from the ten.`;
  if (phase === 'offering')
    return t`offer ten fifth moves, ${OFFER_COUNT - offers.length} to go. Place one again to withdraw it.`;
  const [colour, side] = [colourName(colourToMove(match)), squareSide(match)];
  if (side === undefined) return t`place ${colour} anywhere, or swap (1).`;
  if (side === 1) return t`place ${colour} in the centre.`;
  const square = `${side}x${side}`;
  if (phase === 'must place') return t`place ${colour} within ${square}.`;
  return moves.length === 4
    ? t`place ${colour} within ${square}, swap (1) or offer ten (2).`
    : t`place ${colour} within ${square}, or swap (1).`;
}

export const OVERLAY_WORDS = message`With threats on, 3 and 4 mark where the side to move would make an open three or a four, * where it would make a five or two threats at once, and ! where the other side would.`;

export function summary(state: State): string {
  const { match, level, puzzle } = state;
  const { size, rule, moves, ending } = match;
  const kind = puzzle ? t`win in ${puzzle}` : level ? t`opponent::level ${level}` : t`two players`;
  if (!ending) return listed([kind, `${size}x${size} ${ruleName(rule)}`, movesWords(moves.length)]);
  const outcome = outcomeWords(match, ending, namesOf(state));
  return listed([kind, outcome.toLowerCase().replace(/\p{P}$/u, '')]);
}

export function movesWords(amount: number): string {
  return t`stones::${amount} {move|moves}`;
}

const LEVEL_NAMES = [
  message`Beginner (level 1)`,
  message`Casual (level 2)`,
  message`Improver (level 3)`,
  message`Club player (level 4)`,
  message`Strong (level 5)`,
  message`Expert (level 6)`,
  message`Master (level 7)`,
  message`Champion (level 8)`,
];

export function levelName(level: number): string {
  return t(LEVEL_NAMES[level - 1]);
}

export const ROLE_NAMES = {
  you: message`You`,
  computer: message`Computer`,
  engine: message`Engine`,
  first: message`Player 1`,
  second: message`Player 2`,
};

/** The players' names, by seat. */
export function namesOf({ names, level }: State): string[] {
  return names.map((name) => {
    if (typeof name === 'object') return name.given;
    return name === 'level' ? levelName(level ?? USUAL_LEVEL) : t(ROLE_NAMES[name]);
  });
}

/** The players' names for a record. They are always in English, so that a record does not depend on the language. */
export function recordedNames(state: State): string[] {
  return inEnglish(() => namesOf(state));
}

/** Where a game stands after so many moves. Each stone counts as one, on every screen. */
export function moveNumberWords(count: number): string {
  return count === 0 ? t`moves::Start` : t`moves::Move ${count}`;
}
