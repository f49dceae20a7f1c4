import { Frame } from '../../../src/core/draw/frame';
import { encodeSave } from '../../../src/core/game/save';
import { parseKeys } from '../../../src/core/input/key-string';
import { ENGLISH, useLanguage } from '../../../src/core/language';
import { NO_PROMPTS } from '../../../src/core/scene/base-scene';
import { readLanguage } from '../../../src/storage/languages';
import { EVENTS, isTold } from '../../../src/world/content/events';
import { TILES, withSymbol } from '../../../src/world/content/tiles';
import { TIPS } from '../../../src/world/content/tips';
import { byRules } from '../../../src/world/editions';
import { generateFloor } from '../../../src/world/generate/floor';
import { packRows } from '../../../src/world/rules/actions/pack';
import { expeditionOptions, USUAL_OPTIONS } from '../../../src/world/rules/options';
import { GrowthScene } from '../../../src/world/scenes/growth';
import { CONDITIONS, HAZARDS, VAULT_KINDS } from '../../../src/world/types';
import { describeCell } from '../../../src/world/view/describe/cell';
import { floorDocument, floorPrintout } from '../../../src/world/view/floor-report';
import { drawPack } from '../../../src/world/view/panels';
import { printout } from '../../../src/world/view/report';
import { scoreWords } from '../../../src/world/view/score-words';
import { itemText, rankedName, upgradeText } from '../../../src/world/view/words/item-text';
import { messagesOf } from '../../../src/world/view/words/messages';
import { englishIn, faultsOn, faultsWithHelp, LANGUAGES, speaking } from '../../support/languages';
import { memoryStore, play } from '../../support/play';
import { inExpedition, inRules3, post } from '../expedition-scene';
import { fixture, hostWith, launch, PAST_RUNS, said, scene } from '../scene';

const { game } = launch;
/** What is typed: the command that the Descent recommends, and a move in gomoku. */
const TYPED = /^(games|world|expedition|pass)$/;

function loaded(name) {
  const store = memoryStore();
  store.saves.set('world', fixture(`saves/world.${name}.json`));
  return play(launch, undefined, '', { store });
}

function menu(keys, runs) {
  const host = hostWith(runs);
  host.open({ name: 'menu', options: USUAL_OPTIONS });
  for (const input of parseKeys(keys)) host.stack.front.send(input);
  return host.stack.front;
}

/** Draws a game as it would be with some of its state and view state changed. */
function altered({ state, ui }, ofState, ofUi = {}) {
  const now = { state: { ...state, ...ofState }, ui: { ...ui, ...ofUi } };
  return {
    render(display) {
      const frame = new Frame(display);
      game.view(frame, now, new Map());
      return frame;
    },
  };
}

const atVault = (kind) =>
  inExpedition(['@$a'], 'd', { vault: kind, cast: { a: { kind: 'sword', offer: 1 } } });
const FULL_PACK = { pebble: 3, javelin: 1, bellows: 1, coil: 1, caltrops: 2, 'oath-scroll': 1 };

// prettier-ignore
const PLAYED = {
  'the Descent': () => play(launch, {}),
  'its pack': () => play(launch, {}, 'i'),
  'its log': () => play(launch, {}, 'xxxm'),
  'a look': () => scene(['@.r'], 'l<tab>'),
  'an aim': () => scene(['@..r'], 'ip', { player: { pack: { pebble: 1 } } }),
  'its death': () => loaded('1.dead'),
  'its win': () => loaded('2.won'),
  'the Expedition': () => play(launch, expeditionOptions({ rules: 2 })),
  'its third rules': () => play(launch, expeditionOptions({ rules: 3 })),
  'the talents': () => inRules3(['@'], 't', { player: { sparks: 1 } }),
  'two stairs to regions with laws': () => inRules3(['@.>', '..>'], 'd', { depth: 7 }),
  'the count of habits': () => inRules3(['@'], 'l', { depth: 6, floor: { chronicle: { feats: [], arrived: 0, noticed: false, habits: { dark: 9, blows: 9 }, lessons: ['light', 'ambush'] } } }),
  'a wary monster that has fed': () => inRules3(['@...m'], 'l<tab>', { cast: { m: { ...post('hag', 'right'), wary: true, fed: 2 } } }),
  'a guard': () => inExpedition(['@...m'], 'l<tab>', { cast: { m: post('ogre', 'right') } }),
  'a marked blow': () => inExpedition(['@.m'], '.l<tab>', { cast: { m: 'boar' } }),
  'two stairs': () => inExpedition(['@.>', '..>'], 'd'),
  'a brink': () => inExpedition(['@`'], 'd', { player: { hp: 9 } }),
  'an exchange': () => inExpedition(['@a'], 'de', { pack: FULL_PACK, cast: { a: 'smoke-bomb' } }),
  'the bestiary': () => inExpedition(['@.m'], 'b', { cast: { m: 'crab' } }),
  ...Object.fromEntries(VAULT_KINDS.flatMap((kind) => [
    [`a ${kind} vault`, () => atVault(kind)],
    [`a ${kind} vault of the Descent`, () => scene(['@$'], 'dr', { vault: { kind } })],
  ])),
};

describe.each(LANGUAGES)('in %s', (code) => {
  speaking(code);
  const faultsOnEach = (scenes) => [
    ...new Set(scenes.flatMap((one) => faultsOn(one, code, TYPED))),
  ];

  test.each(['', 'n', 'e', 'et', 'etb', 'eb'])('the menus fit, after "%s"', (keys) => {
    for (const scores of [[], PAST_RUNS])
      expect(faultsWithHelp(menu(keys, scores), code)).toEqual([]);
  });

  test.each(Object.keys(PLAYED))('%s fits', (name) => {
    expect(faultsWithHelp(PLAYED[name]().stack.front, code, TYPED)).toEqual([]);
  });

  test('a growing floor fits', () => {
    const growth = new GrowthScene(hostWith([]).stack, '1', 1, USUAL_OPTIONS);
    expect(faultsWithHelp(growth, code)).toEqual([]);
  });

  test('every tip fits', () => {
    const games = [scene(['@.']), inExpedition(['@.']), inRules3(['@.'])];
    expect(
      faultsOnEach(games.flatMap((one) => TIPS.map((tip) => altered(one, {}, { tip })))),
    ).toEqual([]);
  });

  test.each([2, 3])('every monster of rules %i fits in the bestiary', (rules) => {
    const played = inExpedition(['@'], 'b', { rules });
    const pages = Object.keys(byRules(rules).monsters).map((kind) => ({
      monsters: [kind],
      items: [],
    }));
    expect(faultsOnEach(pages.map((met) => altered(played, {}, { met })))).toEqual([]);
  });

  test('everything fits in the pack, with what a spark would do for it', () => {
    const games = [
      scene(['@'], 'i'),
      inExpedition(['@'], 'i', { player: { sparks: 1 } }),
      inRules3(['@'], 'i'),
    ];
    const packs = games.flatMap((played) => {
      const { player, rules, origin } = played.state;
      return Object.entries(byRules(rules).items).flatMap(([kind, { type }]) => {
        if (type === 'find' || type === 'casket') return [];
        const held = {
          ...player,
          ...(type === 'supply'
            ? { pack: { [kind]: 1 }, slots: origin ? [kind] : [] }
            : type === 'charm'
              ? { charms: [kind] }
              : { [type]: kind }),
        };
        const row = packRows({ ...played.state, player: held }).indexOf(kind);
        return { render: (display) => packOn(display, { ...played.state, player: held }, row) };
      });
    });
    expect(faultsOnEach(packs)).toEqual([]);
  });

  test.each([2, 3])('every ending of rules %i fits', (rules) => {
    const charms =
      rules === 3
        ? [
            'night-pearl',
            'quick-shutter',
            'hearthkeeper',
            'pact-of-silence',
            'misers-purse',
            'hangmans-knot',
          ]
        : [];
    const played = inExpedition(['@'], '', { rules, player: { charms } });
    const tried = rules === 3 ? { origins: [], regions: [], items: [] } : undefined;
    const player = { ...played.state.player, hp: 0 };
    const deaths = [...HAZARDS, 'unshelled-mother'].map((killer) => ({
      player,
      killer,
      status: 'dead',
    }));
    const endings = [...deaths, { status: 'won', ...EVENTFUL }];
    expect(
      faultsOnEach(
        endings.flatMap((end) =>
          [null, 0].map((animated) => altered(played, end, { animated, tried })),
        ),
      ),
    ).toEqual([]);
  });
});

function packOn(display, state, row) {
  const frame = new Frame(display);
  drawPack(frame, state, { name: 'pack', row }, false);
  return frame;
}

// prettier-ignore
const EVENTFUL = {
  ordeals: ['beacon', 'vigil'],
  chronicle: { arrived: 0, noticed: false, feats: [
    ...['gatehouse', 'cloister', 'barracks', 'caves', 'library', 'halls', 'fen', 'gallery', 'abyss', 'temple', 'chimney'].map((place) => ({ type: 'entered', place })),
    ...['deserter', 'deserter', 'tinker'].map((who) => ({ type: 'freed', who })),
    { type: 'lost', who: 'tinker' }, { type: 'slew', who: 'sir-aldous' }, { type: 'stole', who: 'undertow' },
    { type: 'chose', item: 'short-sword' }, { type: 'unseen' }, { type: 'leapt' },
    { type: 'roused', place: 'fen' }, { type: 'forsworn', item: 'short-sword' },
  ] },
};

describe.each(LANGUAGES.filter((code) => code !== 'en'))('%s', (code) => {
  speaking(code);

  test.each([1, 2, 3])('has words for every event, monster, item and tile of rules %i', (rules) => {
    const { monsters, items, tiles } = byRules(rules);
    const { state } =
      rules === 1 ? scene(['@.r']) : inExpedition(['@.m'], '', { rules, cast: { m: 'rat' } });
    const [monster] = state.monsters;
    const log = EVENTS.filter(isTold).map((type) => ({
      type,
      who: 'rat',
      item: 'pebble',
      amount: 2,
      place: 'cellars',
      times: 2,
    }));
    const at = { x: 2, y: 1 };
    const words = [
      ...messagesOf(state, log).map(({ text }) => text),
      ...Object.keys(monsters).flatMap((kind) =>
        describeCell({ ...state, monsters: [{ ...monster, kind }] }, monster, false),
      ),
      ...Object.keys(items).flatMap((kind) =>
        [rankedName, itemText, upgradeText].map((of) => of(state, kind)),
      ),
      ...tiles.flatMap((kind) =>
        describeCell(
          { ...state, terrain: withSymbol(state.terrain, at, TILES[kind].symbol) },
          at,
          false,
        ),
      ),
    ];
    expect(englishIn(words.join('\n'))).toEqual([]);
  });

  test('has no English in the panels of a larger terminal', () => {
    const conditions = Object.fromEntries(CONDITIONS.map((condition) => [condition, 9]));
    const played = inExpedition(['@.~8m'], '', {
      player: { conditions, keys: 1, sparks: 1, shuttered: true },
      cast: { m: 'crab' },
    });
    for (const keys of ['', '.'])
      expect(englishIn(played.type(keys).screenAt({ width: 140, height: 45 }))).toEqual([]);
  });

  test('has no English in printouts and scores', () => {
    const floor = generateFloor('1', 2, expeditionOptions({ rules: 2 }));
    const lines = [
      ...floorPrintout(floor, true).split('\n').slice(floor.height),
      printout(scene(['@']).state),
      game.save.summary(inExpedition(['@']).state),
      ...PAST_RUNS.flatMap((line) => Object.values(scoreWords(line))),
    ];
    expect(englishIn(lines.join('\n'))).toEqual([]);
  });

  test.each([USUAL_OPTIONS, expeditionOptions()])(
    'changes no report, save or file of rules $rules',
    (options) => {
      const [english, other] = [ENGLISH, readLanguage(code)].map((language) => {
        useLanguage(language);
        const played = play(
          launch,
          options,
          'xxxl<tab><esc>?<space><space><space><space>gxxms<esc>i<enter>',
        );
        const { progress } = played.stack.front.play;
        return [
          played.report,
          encodeSave(game, { ...progress, prompts: NO_PROMPTS }),
          game.exporter.file(progress),
          floorDocument(generateFloor('1', 6, options)),
        ];
      });
      expect(other).toEqual(english);
    },
  );
});

describe('in Chinese', () => {
  speaking('zh');

  test('a name has no article, and its property goes before it', () => {
    const played = inExpedition(['@a.m'], 'de', { cast: { a: 'flaming-axe', m: 'eel' } });
    expect(said(played)).toMatch(/你看见了鳗鱼。.*你装备了烈焰战斧。/);
  });

  test('an upgrade tells only of what would change', () => {
    expect(upgradeText(inExpedition(['@']).state, 'sword')).toBe(
      '强化到 +1：伤害 8，命中 85%，伏击 2 倍。',
    );
  });

  test('a log is told again in the language that is chosen next', () => {
    const played = scene(['@'], 'f');
    expect(said(played)).toContain('你遮住了提灯。');
    useLanguage(ENGLISH);
    expect(said(played)).toContain('You shutter the lantern.');
  });
});
