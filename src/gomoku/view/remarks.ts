import { later, sentences, t } from '../../core/language';
import { failureWords } from '../content/error-words';
import type { Objection, PLAIN_REMARKS, Remark } from '../content/remarks';
import { nameOf } from '../rules/board';
import { colourName, sideName } from './words';

export const PLAIN_WORDS: Readonly<Record<(typeof PLAIN_REMARKS)[number], string>> = {
  'game-over': later`The game is over.`,
  'not-your-turn': later`It is not your turn.`,
  'choose-first': later`Choose a colour first.`,
  'off-board': later`That point is off the board.`,
  'nothing-to-choose': later`There is nothing for you to choose.`,
  'choose-colour': later`Choose black or white.`,
  'nothing-to-undo': later`There is no move to take back.`,
  'offer-stands': later`Your offer stands.`,
  'no-offer': later`There is no offer to decline.`,
  'declines-draw': later`The computer declines the draw.`,
  'resign-to-leave': later`To leave, resign with r. :q keeps your seat for two minutes.`,
  'only-watching': later`You are only watching.`,
  'computer-swaps': later`The computer swaps colours.`,
  'no-passing': later`This game has no passing.`,
  'too-early-to-pass': later`Nobody may pass in the opening.`,
  'no-undo-request': later`Nobody has asked you for an undo.`,
  'undo-requested': later`An undo has already been asked for.`,
  'undo-refused': later`Your opponent refuses the undo.`,
  'cannot-choose': later`That is not among the choices now.`,
  'not-offered': later`Pick one of the ten numbered points.`,
};

const OBJECTIONS: Readonly<Record<Objection, string>> = {
  'off-board': later`{0} is off the board.`,
  taken: later`{0} is already taken.`,
  'after-end': later`{0} comes after the end of the game.`,
  overline: later`{0} is forbidden to black (overline).`,
  'double four': later`{0} is forbidden to black (double four).`,
  'double three': later`{0} is forbidden to black (double three).`,
};

export function remarkWords(remark: Remark, size: number): string {
  switch (remark.code) {
    case 'illegal':
      return t(OBJECTIONS[remark.objection], remark.point);
    case 'no-undos':
      return t`${sideName(remark.colour)} has no undos left.`;
    case 'computer-plays':
      return t`The computer plays ${colourName(remark.colour)}.`;
    case 'outside-square':
      return remark.side === 1
        ? t`The first stone goes in the centre.`
        : t`This stone goes within the central ${remark.side}x${remark.side}.`;
    case 'symmetrical':
      return t`${remark.point} makes the same shape as ${remark.twin}.`;
    case 'not-a-point':
      return t`"${remark.text}" is not a point. They run from a1 to ${nameOf(size - 1, size)}.`;
    case 'engine-failed':
      return sentences(failureWords(remark.failure), t`The built-in one moved for it.`);
    case 'verbatim':
      return remark.text;
    default:
      return t(PLAIN_WORDS[remark.code]);
  }
}
