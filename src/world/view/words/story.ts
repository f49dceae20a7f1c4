import { listed, message, sentences, t } from '../../../core/language';
import { seedWords } from '../../../core/seed';
import { capitalize } from '../../../core/text';
import { editionOf } from '../../editions';
import { breedOf } from '../../editions/tables';
import { packRows } from '../../rules/actions/pack';
import { craftOf } from '../../rules/perks';
import { featsOf } from '../../rules/record/chronicle';
import { scoreOf } from '../../rules/record/score';
import { HAZARDS, type Feat, type Hazard, type MonsterKind, type State } from '../../types';
import { rankedName } from './item-text';
import { itemEntry, itemName, regionName, wordsOf } from './names';
import { allOf, named, nameOf, the } from './nouns';

const DEATHS: Readonly<Record<Hazard, string>> = {
  fire: message`Burnt to death on floor {0}, {1}.`,
  poison: message`Choked by poison on floor {0}, {1}.`,
  blast: message`Blown up on floor {0}, {1}.`,
  spikes: message`Impaled on spikes on floor {0}, {1}.`,
  rune: message`Struck down by a rune on floor {0}, {1}.`,
  flame: message`Consumed by the Flame, for want of shards, on floor {0}, {1}.`,
  fall: message`Killed by a fall on floor {0}, {1}.`,
};

function isHazard(killer: string): killer is Hazard {
  return HAZARDS.some((hazard) => hazard === killer);
}

export function fate(state: State): string {
  const { status, killer, depth } = state;
  const region = regionName(state);
  if (status === 'won') return t(wordsOf(state).won);
  if (killer === null) return t`Still alive on floor ${depth}, ${region}.`;
  return isHazard(killer)
    ? t(DEATHS[killer], depth, region)
    : t`Killed by ${named(wordsOf(state).monsters[killer])} on floor ${depth}, ${region}.`;
}

export function summary(state: State): string {
  const { status, depth, turn, origin } = state;
  const seed = seedWords(state.seed);
  const run = {
    won: t`seed ${seed}, won, ${turn} {turn|turns}`,
    dead: t`seed ${seed}, died on floor ${depth}, ${turn} {turn|turns}`,
    playing: t`seed ${seed}, floor ${depth}, ${turn} {turn|turns}`,
  }[status];
  return origin ? t`origin::${nameOf(wordsOf(state).origins[origin])}, ${run}` : run;
}

const MOST_CHOICES_TOLD = 4;

/** A guardian is remembered by the name under which it was met. */
function firstFormOf(state: State, kind: MonsterKind): MonsterKind {
  const { monsters } = editionOf(state);
  const earlier = Object.keys(monsters).find(
    (other) => monsters[other].guardian && monsters[other].becomes === kind,
  );
  return earlier ? firstFormOf(state, earlier) : kind;
}

function epilogue(state: State, origin: string): string {
  const allies = state.monsters.filter(
    (monster) => monster.side === 'ally' && !breedOf(state, monster).lure,
  );
  const names = [...new Set(allies.map(({ kind }) => the(wordsOf(state).monsters[kind])))];
  return sentences(
    names.length > 0 && capitalize(t`${allOf(names)} came out with you.`),
    t(wordsOf(state).origins[origin].epilogue),
    ...state.player.charms.map((kind) => t(wordsOf(state).endings?.[kind] ?? '')),
  );
}

/** The story of a run, told from its chronicle. A run without an origin has none. */
export function tale(state: State): string {
  const { tally } = state;
  if (state.origin === null) return '';
  const words = wordsOf(state);
  const { monsters, regions } = words;
  const whom = (type: Feat['type'], article = named): string => {
    const kinds = featsOf(state, type).flatMap(({ who }) => (who ? firstFormOf(state, who) : []));
    return allOf(
      [...new Set(kinds)].map((kind) => {
        const { length } = kinds.filter((other) => other === kind);
        return length > 1
          ? t`several::${length} ${nameOf(monsters[kind])}s`
          : article(monsters[kind]);
      }),
    );
  };
  const way = featsOf(state, 'entered')
    .slice(1)
    .flatMap(({ place = '' }) => (place in regions ? nameOf(regions[place]) : []));
  const kept = packRows(state);
  const chosen = featsOf(state, 'chose').flatMap(({ item }) =>
    item && kept.includes(item) ? named(itemEntry(state, item)) : [],
  );
  const ordeals = state.ordeals.map((id) => nameOf(words.ordeals[id]));
  const [unseen, leaps] = [featsOf(state, 'unseen').length, featsOf(state, 'leapt').length];
  const roused = featsOf(state, 'roused').length;
  const forsworn = featsOf(state, 'forsworn').flatMap(({ item }) =>
    item ? the(itemEntry(state, item)) : [],
  );
  const origin = nameOf(words.origins[state.origin]);
  const [freed, lost, slain, robbed] = [
    whom('freed'),
    whom('lost', the),
    whom('slew'),
    whom('stole'),
  ];
  return sentences(
    ordeals.length > 0
      ? t`You came as a ${origin}, under ${allOf(ordeals)}.`
      : t`You came as a ${origin}.`,
    way.length > 0 && t`Your way led through the ${allOf(way)}.`,
    chosen.length > 0 &&
      t`You put your trust in ${allOf([...new Set(chosen)].slice(-MOST_CHOICES_TOLD))}.`,
    freed && (lost ? t`You won over ${freed}, and lost ${lost}.` : t`You won over ${freed}.`),
    unseen > 0 && t`On ${unseen} {floor|floors} nothing knew that you were there.`,
    leaps > 0 &&
      (leaps === 1 ? t`You leapt into the dark once.` : t`You leapt into the dark ${leaps} times.`),
    roused > 0 && t`You roused ${roused} {floor|floors}.`,
    forsworn.length > 0 && t`You broke ${allOf(forsworn)}.`,
    slain && t`You slew ${slain}.`,
    robbed && t`You stole the Flame from under ${robbed}.`,
    tally.kills === 0 && state.depth > 2 && t`You killed nothing.`,
    state.status === 'won' && epilogue(state, state.origin),
  );
}

export function statistics(state: State): [name: string, value: string][] {
  const { seed, turn, tally, player } = state;
  const charms = player.charms.map((kind) => itemName(state, kind));
  const gear = [player.weapon, player.armour, player.lens, craftOf(state)];
  return [
    [t`Score`, String(scoreOf(state))],
    [t`run::Turns`, t`${turn}, with ${player.oil} oil left`],
    [t`Slain`, t`${tally.kills}, with ${tally.ambushes} {ambush|ambushes}`],
    [t`Harm`, t`harm::${tally.harmTaken} taken`],
    [t`items::Used`, t`${tally.itemsUsed} {item|items}`],
    [t`Vaults`, t`vaults::${tally.vaults} opened`],
    [t`Gear`, listed(gear.flatMap((kind) => (kind ? rankedName(state, kind) : [])))],
    ...(charms.length > 0 ? [[t`Powers`, listed(charms)] as [string, string]] : []),
    [t`Seed`, seedWords(seed)],
  ];
}
