import { Fault, quote } from '../errors';
import { t } from '../language';
import type { Launch, MainLaunch } from './launch';
import type { ScoreView } from './score';

/** A game in the catalog. Its words are English until they are shown, and its code is loaded only when it is played. */
export interface Listing {
  readonly id: string;
  readonly title: string;
  readonly blurb: string;
  load(): MainLaunch;
  /** Loads only what shows its scores, for the screens that list those of every game. */
  loadScoreView(): ScoreView;
  /** The ways to play it, the main one first. */
  readonly variants: readonly Variant[];
  /** What the launcher and the scores offer to do after a finished game: a word, and a phrase that explains it. */
  readonly followUp?: { readonly hint: string; readonly detail: string };
  /** Games of their own that belong to this one, with ids such as `gomoku-study`. */
  readonly companions?: readonly Saveable[];
}

/** A way to play a game, with its own daily challenge and its own tab of scores. */
export interface Variant {
  /** The id of the game, or else the category of this variant's scores. Daily seeds are made from it. */
  readonly id: string;
  readonly game: string;
  readonly title: string;
  /** The editions that are played this way. The main variant lists none, and has all the others. */
  readonly rules?: readonly number[];
  load(): MainLaunch;
}

/** A game or a companion: anything that has saves. */
export interface Saveable extends Pick<Listing, 'id' | 'title'> {
  load(): Launch;
}

/** A game has the same number in the launcher, the daily challenges and the scores. */
export function numberKeyOf(catalog: readonly Listing[], game: string): string {
  return String(catalog.findIndex(({ id }) => id === game) + 1);
}

/** The way of playing that a save or a score with these rules belongs to. */
export function variantOf({ variants }: Listing, rules: number): Variant {
  return variants.find((variant) => variant.rules?.includes(rules)) ?? variants[0];
}

/** Such as "World: Expedition", or just "Memory". */
export function fullTitle({ title, variants }: Listing, variant: Variant): string {
  return variants.length > 1 ? t`variant::${t(title)}: ${t(variant.title)}` : t(title);
}

export function saveablesOf(catalog: readonly Listing[]): Saveable[] {
  return catalog.flatMap((listing) => [listing, ...(listing.companions ?? [])]);
}

export function listingOf(catalog: readonly Listing[], id: string): Saveable {
  const listing = saveablesOf(catalog).find((candidate) => candidate.id === id);
  if (!listing) throw new Fault(t`This version has no game named ${quote(id)}.`);
  return listing;
}
