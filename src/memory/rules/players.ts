import { InputError, quote } from '../../core/errors';
import { t } from '../../core/language';
import { parsePlayer, samePlayer } from '../../core/player';

export const PLAYERS = { fewest: 2, most: 8 };

/** A name may have spaces in it, so only commas and their like divide the list. */
export function parsePlayers(text: string): readonly string[] {
  const names = text
    .split(/[,，、;；\t\r\n]/)
    .filter((name) => name.trim() !== '')
    .map(parsePlayer);
  if (names.length < PLAYERS.fewest || names.length > PLAYERS.most)
    throw new InputError(
      t`Give ${PLAYERS.fewest} to ${PLAYERS.most} names with commas between them, as in Ann,Bo.`,
    );
  const repeated = names.find(
    (name, seat) => names.findIndex((other) => samePlayer(name, other)) < seat,
  );
  if (repeated !== undefined)
    throw new InputError(
      t`Two players are called ${quote(repeated)}. Give each a name of their own.`,
    );
  return names;
}
