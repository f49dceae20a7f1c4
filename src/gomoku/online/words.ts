import { sentences, t } from '../../core/language';
import { CANNOT_ENTER, CANNOT_PLAY, EVENT_ERRORS, SERVER_ERRORS } from './protocol/errors';
import type { EventTag } from './protocol/event-messages';
import type { FinishedMatch } from './protocol/finished-match';
import type { ShownRating } from './protocol/protocol';
import { PLAIN_WORDS } from '../board/view/remarks';
import { endingWords } from '../board/view/words';
import { other } from '../rules/turn';

/** Translates a server's English error message. A message that this version does not know is quoted as it came. */
export function serverErrorWords(english: string): string {
  const tables = [SERVER_ERRORS, EVENT_ERRORS, CANNOT_PLAY, PLAIN_WORDS];
  for (const known of [...tables.flatMap(Object.values<string>), CANNOT_ENTER]) {
    const pattern = known.replace(/[.()]/g, '\\$&').replace(/\{\d\}/g, '(.+)');
    const values = new RegExp(`^${pattern}$`).exec(english)?.slice(1);
    if (values) return t(known, ...values);
  }
  return t`server-error::${english}`;
}

export function gameKindWords(rated: boolean): string {
  return rated ? t`game::rated` : t`game::casual`;
}

/** A question mark follows a provisional rating. */
export function ratingWords({ rating, provisional }: ShownRating): string {
  return `${rating}${provisional ? '?' : ''}`;
}

function roundWords({ name, round }: EventTag): string {
  return t`${name}, round ${round}`;
}

/** A line of the server's log, with black named first. */
export function resultNews(finished: {
  readonly game: number;
  readonly players: readonly string[];
  readonly match: FinishedMatch;
  readonly event?: EventTag;
  readonly calledOff?: true;
}): string {
  const { game, players, match, event, calledOff } = finished;
  const pairing = t`${players[match.black]} v ${players[other(match.black)]}`;
  return sentences(
    event ? t`Game ${game} (${roundWords(event)}): ${pairing}.` : t`Game ${game}: ${pairing}.`,
    calledOff ? t`Called off.` : endingWords(match.ending),
  );
}
