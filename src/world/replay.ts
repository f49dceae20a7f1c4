import { InputError } from '../core/errors';
import type { Progress } from '../core/game/game';
import { Host, type Playable } from '../core/game/host';
import type { Store } from '../core/game/store';
import type { Size } from '../core/geometry';
import { keyOf, type Input } from '../core/input/input';
import type { OpeningOf } from '../core/input/key-file';
import { parseKeys } from '../core/input/key-string';
import { asAmerican } from '../core/input/layouts';
import { listed, t } from '../core/language';
import { Headless, keysAfterQuit } from '../core/scene/headless';
import { LARGEST_SEED, parseSeed, type Seed } from '../core/seed';
import { hasOwnSizes, type Choice, type Edition } from './content/edition';
import { editionOf, newestRules, revisionsOf } from './editions';
import {
  DEFAULT_SIZE,
  expeditionOptions,
  fixedSize,
  parseRules,
  USUAL_OPTIONS,
} from './rules/options';
import { UNWRITTEN_RULES } from './rules/record/transcript';
import type { Options, World } from './types';

interface Setting {
  readonly size: Size | undefined;
  /** The edition that the keys must be for. */
  readonly rules?: number;
  readonly store: Store;
  readonly warn: (text: string) => void;
}

/** Plays a whole key string. Gives nothing if it opens no game: `q`, or `l` with no save. */
export function replayWorld(
  world: Playable<World>,
  text: string,
  setting: Setting,
): Progress<World> | undefined {
  // The opening is read here, and not by a scene, so keys of other layouts are turned into American ones first.
  const inputs = parseKeys(text).map(asAmerican);
  const keys = inputs.map(keyOf);
  const quit = keys.findIndex(
    (key, index) => key === 'q' && (index === 0 || keys[index - 1] === ':'),
  );
  if (quit >= 0 && quit < keys.length - 1) throw keysAfterQuit();
  if (quit === 0 || (quit === 1 && keys[0] === ':')) return undefined;

  const opening = keys[0] === 'l' ? undefined : readOpening(inputs, setting.size);
  const headless = new Headless(setting.warn);
  const host = new Host(world, headless.stack, setting.store);
  const runner = opening ? host.start(opening.options, opening.seed) : host.resume();
  const saved = runner?.play.state;
  if (saved && setting.rules !== undefined) checkRules(setting.rules, saved.rules);
  if (saved && hasOwnSizes(editionOf(saved)) && setting.size) throw fixedSize();
  if (
    saved &&
    setting.size &&
    (saved.width !== setting.size.width || saved.height !== setting.size.height)
  ) {
    throw new InputError(
      t`The saved world is ${saved.width}x${saved.height}. Leave out the size to load it.`,
    );
  }
  if (runner) headless.play(inputs.slice(opening?.length ?? 1));
  else setting.warn(host.noSave());
  return runner?.play.progress;
}

export function checkRules(asked: number, played: number): void {
  if (parseRules(String(asked)).rules !== played)
    throw new InputError(
      t`That game is played under rules ${played}, not ${asked}. Leave out --rules.`,
    );
}

/** A pattern for the start of a new game under one edition. */
function openingPattern({ rules, origins, ordeals }: Edition): string {
  if (origins.length === 0) return 'n\\s*';
  const keysOf = (choices: readonly Choice[]): string => choices.map(({ key }) => key).join('');
  const digits = `(?:0\\s*)*${[...String(rules)].join('\\s*')}\\s*`;
  return `e\\s*(?:${digits})${rules === UNWRITTEN_RULES ? '?' : ''}[${keysOf(origins)}][\\s${keysOf(ordeals)}]*`;
}

let newGamePattern: RegExp | undefined;

/** Tells a key string from the title above it. */
export const openingOf: OpeningOf = (keys) => {
  newGamePattern ??= new RegExp(
    `^\\s*(?:${revisionsOf().map(openingPattern).join('|')})\\d[\\d\\s]*s`,
    'i',
  );
  if (newGamePattern.test(keys)) return 'new';
  return /^\s*l/i.test(keys) ? 'load' : undefined;
};

/** Reads the start of a key string that begins a new game. The `length` is how many keys that took. */
function readOpening(
  inputs: readonly Input[],
  size: Size | undefined,
): { seed: Seed; options: Options; length: number } {
  if (inputs.length === 0) throw malformed(t`The key string is empty.`);
  let at = 1;
  const next = (): string => keyOf(inputs[at]) ?? '';
  const readDigits = (): string => {
    let digits = '';
    for (; /^\d$/.test(next()); at++) digits += next();
    return digits;
  };
  let options = { ...USUAL_OPTIONS, size: size ?? DEFAULT_SIZE };
  if (keyOf(inputs[0]) === 'e') {
    const written = readDigits();
    // Digits with no origin after them are more likely a seed than the rules.
    const named = written !== '' && next() !== 's';
    const {
      rules,
      origins,
      ordeals: offered,
    } = parseRules(named ? written : String(UNWRITTEN_RULES), 'expedition');
    const origin = origins.find(({ key }) => key === next());
    if (!origin)
      throw malformed(
        t`After the e comes an origin's key: ${listed(origins.map(({ id, key }) => t`origin::${key} for ${id}`))}.`,
      );
    const ordeals = new Set<string>();
    // As at the menu, a second press takes an ordeal off again.
    for (let ordeal; at++, (ordeal = offered.find(({ key }) => key === next()));)
      if (!ordeals.delete(ordeal.id)) ordeals.add(ordeal.id);
    options = expeditionOptions({ rules, origin: origin.id, ordeals: [...ordeals] });
  } else if (keyOf(inputs[0]) !== 'n') {
    throw malformed(t`The key string starts with neither n nor l, nor e.`);
  }
  const digits = readDigits();
  if (digits === '')
    throw malformed(
      options.origin ? t`There is no seed after the origin.` : t`There is no seed after the n.`,
    );
  if (next() !== 's') throw malformed(t`The seed does not end with s.`);
  try {
    return { seed: parseSeed(digits), options, length: at + 1 };
  } catch {
    throw malformed(t`The seed is larger than ${String(LARGEST_SEED)}.`);
  }
}

function malformed(cause: string): InputError {
  return new InputError(
    t`${cause} Write n, a seed, s and then keys, as in n123swasd:q. For an Expedition, write e, the rules and an origin's key for the n, as in e${newestRules('expedition')}t123s. To load, write l and then keys.`,
  );
}
