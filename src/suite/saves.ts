import { Fault, orFault } from '../core/errors';
import type { Game } from '../core/game/game';
import {
  type Listing,
  listingOf,
  type Saveable,
  saveablesOf,
  variantOf,
} from '../core/game/listing';
import { decodeHeading, decodeSummary, type SaveHeading } from '../core/game/save';
import type { SlotInfo, Store } from '../core/game/store';
import { ENGLISH, languageCode, t } from '../core/language';
import { DEFAULT_PLAYER, playerWords } from '../core/player';

/** What `games saves --json` says of a slot. One that cannot be read has an `error`, and no `summary` or `rules`. */
export interface SaveEntry extends SlotInfo {
  readonly path: string;
  readonly summary?: string;
  readonly finished?: boolean;
  readonly rules?: number;
  readonly player?: string;
  readonly error?: string;
}

/** One player's slots, in the catalog's order, and then the latest first. */
export function listSlots(store: Store, catalog: readonly Listing[]): SlotInfo[] {
  const slots = store.slots().sort((a, b) => Date.parse(b.modified) - Date.parse(a.modified));
  return saveablesOf(catalog).flatMap(({ id }) => slots.filter(({ game }) => game === id));
}

export function describeSlot(store: Store, catalog: readonly Listing[], slot: SlotInfo): SaveEntry {
  const player = store.player === DEFAULT_PLAYER ? undefined : store.player;
  const file = store.inSlot(slot.slot).saveFile(slot.game);
  const heading = orFault(() => headingOf(catalog, file.read() ?? '', file.path));
  const entry = { ...slot, path: file.path };
  if (heading instanceof Fault) return { ...entry, error: heading.message, player };
  const { summary, finished, rules } = heading;
  return { ...entry, summary, finished, rules, player: heading.player ?? player };
}

export function listSaves(store: Store, catalog: readonly Listing[]): SaveEntry[] {
  return listSlots(store, catalog).map((slot) => describeSlot(store, catalog, slot));
}

/** The default player's saves, and then each named player's. */
export function listEveryonesSaves(store: Store, catalog: readonly Listing[]): SaveEntry[] {
  return [DEFAULT_PLAYER, ...store.players()].flatMap((name) =>
    listSaves(store.forPlayer(name), catalog),
  );
}

/** A save's summary, after the way of playing if its game has several, and after its player's name if it has one. */
export function saveWords(
  catalog: readonly Listing[],
  { game, rules, summary = '', player }: Pick<SaveEntry, 'game' | 'rules' | 'summary' | 'player'>,
): string {
  const listing = catalog.find(({ id, variants }) => id === game && variants.length > 1);
  const words =
    listing && rules !== undefined
      ? t`variant::${t(variantOf(listing, rules).title)}: ${summary}`
      : summary;
  return player === undefined ? words : t`save::${playerWords(player)}: ${words}`;
}

/** The day and the minute, in UTC like everything else that is dated. */
export function moment(iso: string): string {
  return iso.slice(0, 16).replace('T', ' ');
}

/** A save's own summary is English, so another language needs the game to word it. */
export function headingOf(catalog: readonly Listing[], text: string, path: string): SaveHeading {
  const heading = decodeHeading(text, path);
  if (languageCode() === ENGLISH.code) return heading;
  const game = gameOf(listingOf(catalog, heading.game));
  return { ...heading, summary: decodeSummary(game, text, path) };
}

const loadedGames = new WeakMap<Saveable, Game>();

/** Gives the same game each time, so that its schemas are built once for a whole list of saves. */
function gameOf(saveable: Saveable): Game {
  const game = loadedGames.get(saveable) ?? saveable.load().game;
  loadedGames.set(saveable, game);
  return game;
}
