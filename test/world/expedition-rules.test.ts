import { EXPEDITION } from '../../src/world/content/expedition/expedition';
import { HEAD_START } from '../../src/world/rules/haunting';
import { perkOf } from '../../src/world/rules/perks';
import { SPIKE_DAMAGE } from '../../src/world/rules/traps';
import { FALL_DAMAGE } from '../../src/world/rules/walk';
import { REGION_WORDS } from '../../src/world/view/words/expedition/places';
import { nameOf } from '../../src/world/view/words/nouns';
import { asleep, first, harm, venture } from './expedition-scene';
import { picture, said } from './scene';

const offered = (kind, more = {}) => ({ kind, offer: 0, ...more });
const fullHp = (kind) => EXPEDITION.monsters[kind].hp;

describe('choices', () => {
  test('taking one thing of an offer takes the others away, at its price', () => {
    const price = { of: 'oil', amount: 100 };
    const game = venture(['@ab'], 'd', {
      cast: { a: offered('coil', { price }), b: offered('sword', { price }) },
    });
    expect(game.state.items).toHaveLength(2);
    const { oil } = game.state.player;
    const { items, player } = game.type('e').state;
    expect([items, player.pack, player.oil]).toEqual([[], { coil: 1 }, oil - 101]);
  });

  test('a price that cannot be paid leaves the offer', () => {
    const game = venture(['@a'], 'de', {
      player: { oil: 50 },
      cast: { a: offered('coil', { price: { of: 'oil', amount: 100 } }) },
    });
    expect([game.state.items.length, game.state.player.pack]).toEqual([1, {}]);
  });

  test('a full pack takes something only in place of something else', () => {
    const pack = { javelin: 2, pebble: 1, coil: 1 };
    const game = venture(['@a'], 'd', { ordeals: ['pilgrim'], pack, cast: { a: 'fire-flask' } });
    expect(game.state.player.pack).toEqual(pack);
    const { player, items } = game.type('e1').state;
    expect([player.slots, items.map(({ kind }) => kind)]).toEqual([
      ['fire-flask', 'pebble', 'coil'],
      ['javelin', 'javelin'],
    ]);
  });

  test('a spark stays with the thing that it was committed to', () => {
    const game = venture(['@a'], 'isu', { player: { sparks: 1 }, cast: { a: 'sword' } });
    expect(game.state.player).toMatchObject({ sparks: 0, ranks: { 'short-sword': 1 } });
    expect(perkOf(game.state, 'damage')).toBeGreaterThan(0);
    expect(perkOf(game.type('de').state, 'damage')).toBe(0);
  });

  test('a tool lasts, and needs its oil', () => {
    const { oil } = EXPEDITION.items.bellows;
    const game = venture(['@'], '1', { player: { oil: oil + 5 }, pack: { bellows: 1 } });
    expect(game.state.player).toMatchObject({ oil: 4, pack: { bellows: 1 } });
    expect([said(game.type('1')), game.state.turn]).toEqual([
      expect.stringContaining(`needs ${oil} oil`),
      1,
    ]);
  });

  test('a lens works only while the lantern is open', () => {
    const hpAfter = (shuttered) =>
      first(
        venture(['@m'], '.', {
          player: { lens: 'burning-lens', shuttered },
          cast: { m: 'knight' },
        }),
      ).hp;
    expect(hpAfter(true)).toBe(fullHp('knight'));
    expect(hpAfter(false)).toBeLessThan(fullHp('knight'));
  });

  test('water and lightning combine', () => {
    const options = {
      pack: { waterskin: 1, coil: 1 },
      cast: { m: { kind: 'knight', hp: fullHp('knight') } },
    };
    const lost = (keys) => fullHp('knight') - first(venture(['@....m'], keys, options)).hp;
    expect(lost('1<enter>2d<enter>')).toBe(2 * lost('2d<enter>'));
  });
});

describe('crafts', () => {
  test('Flash dazes', () => {
    expect(harm(venture(['m@m'], 'c..', { cast: { m: 'knight' } }))).toBe(0);
  });

  test('Flare sets a line alight', () => {
    expect(picture(venture(['@.....'], 'cd<enter>', { origin: 'firebrand' }))).toEqual(['@^^^^.']);
  });

  test("Blast digs a tunnel, but not through a vault's wall or the floor's edge", () => {
    const dug = (row, way) => picture(venture([row], `c${way}<enter>`, { origin: 'miner' }));
    expect([dug('@###.', 'd'), dug('@#X#.', 'd'), dug('@.', 'a')]).toEqual([
      ['@,,,.'],
      ['@,X#.'],
      ['@.'],
    ]);
  });

  test('Blast throws a monster into a chasm', () => {
    expect(
      venture(['@m.`'], 'c<enter>', { origin: 'miner', cast: { m: 'troll' } }).state.monsters,
    ).toEqual([]);
  });

  test('a flash opens the lantern, and means nothing to the blind', () => {
    const { state } = venture(['h.@.l'], 'c', {
      player: { shuttered: true },
      cast: { h: 'hound', l: 'lamplighter' },
    });
    expect([
      state.player.shuttered,
      ...state.monsters.map(({ conditions }) => 'dazed' in conditions),
    ]).toEqual([false, false, true]);
  });

  test('monsters go for the double, and the conjurer changes places with it', () => {
    const game = venture(['@....m'], 'c<click:4,1>..', {
      origin: 'conjurer',
      cast: { m: 'pikeman' },
    });
    expect([harm(game), first(game).x]).toEqual([0, 5]);
    expect(game.type('c').state.player.x).toBe(4);
  });
});

describe('marked blows', () => {
  const markers = Object.entries(EXPEDITION.monsters).filter(([, { ability }]) =>
    ['mark', 'charge', 'smash'].includes(ability?.type),
  );

  test.each(markers)('that of %s can be answered in a dead end', (kind, { ability }) => {
    const row = ability.type === 'smash' || ability.area?.shape === 'around' ? '@m' : '@.m';
    const marked = () => venture([row], '.', { player: { hp: 99, maxHp: 99 }, cast: { m: kind } });
    expect(first(marked()).marks).toContainEqual({ x: 1, y: 1 });
    const struck = (game) => game.state.events.find(({ type }) => type === 'struck').amount;
    const [ready, unready] = [marked().type('.'), marked().type('ff')];
    expect(struck(ready)).toBe(Math.ceil(struck(unready) / 3));
    expect(first(ready).conditions.dazed).toBeDefined();
  });

  test.each([
    ['boar', true],
    ['old-tusk', false],
  ])('a sidestep dazes %s: %s', (kind, dazed) => {
    const game = venture(['@.m', '...'], '.s', { cast: { m: kind } });
    expect('dazed' in first(game).conditions).toBe(dazed);
  });
});

describe('floors', () => {
  test('a hunter blunders onto spikes, and travel goes round them', () => {
    expect(first(venture(['@.1m'], '.', { cast: { m: 'knight' } })).hp).toBe(
      fullHp('knight') - SPIKE_DAMAGE,
    );
    const game = venture(['@1.', '...'], '<click:3,1>');
    expect([game.state.player.x, harm(game)]).toEqual([3, 0]);
  });

  test('a leap takes a step towards the chasm and then e', () => {
    expect(venture(['@`'], 'e').state.depth).toBe(2);
    const game = venture(['@`'], 'de');
    expect([game.state.depth, harm(game)]).toEqual([3, FALL_DAMAGE]);
  });

  test.each([
    ['fire', ['@p""Y{.'], '', 'd1<click:5,1>', { cast: { p: 'pebble' } }],
    ['light', ['y@..].'], '', 'e', {}],
    ['darkness', ['Y@..}.'], 'e', 'f.', {}],
    ['a lever', ['@6.7=.'], '', 'd', {}],
    ['a closer look', ['@.Z.'], '', 'd', {}],
  ])('a way opens by %s', (_, rows, before, keys, options) => {
    const blocked = ({ state }) =>
      [...state.terrain[1].slice(1, 1 + rows[0].length)].some((symbol) =>
        '{]}7=Z'.includes(symbol),
      );
    const game = venture(rows, before, options);
    expect([blocked(game), blocked(game.type(keys))]).toEqual([true, false]);
  });

  test('nothing takes the player through bars', () => {
    expect(venture(['@-.'], '1<click:3,1>', { pack: { grapnel: 1 } }).state.player.x).toBe(1);
  });

  test('a freed captive fights, and follows down the stairs that were chosen', () => {
    const cast = {
      c: { kind: 'deserter', side: 'captive', mind: 'wandering' },
      m: { kind: 'rat', hp: 1 },
    };
    const game = venture(['>.>', '#@#', '#cm'], 's.', { cast });
    expect(game.state.tally.kills).toBe(1);
    const { region } = game.state.exits[1];
    const { state } = game.type('wd');
    expect([state.region, state.monsters.filter(({ side }) => side === 'ally').length]).toEqual([
      region,
      1,
    ]);
  });

  test('g explores until it finds the stairs, and leaves the choice to the player', () => {
    const game = venture(['@..................>', '...................>'], 'gggg');
    expect([game.state.depth, said(game)]).toEqual([2, expect.stringContaining('Two stairs')]);
    for (const { region } of game.state.exits)
      expect(game.screen.replace(/\s+/g, ' ')).toContain(
        nameOf(REGION_WORDS[region]).split(' ').at(-1),
      );
  });

  test('mending stops before the lantern runs dry', () => {
    const { oil, reserve } = EXPEDITION.venture.mending;
    const { player } = venture(['@'], 'r', { player: { hp: 1, oil: reserve + 3 * oil + 3 } }).state;
    expect([player.hp, player.oil]).toEqual([4, reserve]);
  });

  test('bones rise again, unless they burnt', () => {
    const cast = { m: { kind: 'skeleton', hp: 1, mind: 'asleep' } };
    const game = venture(['@m'], 'd', { cast });
    expect([first(game).kind, first(game.type('........')).kind]).toEqual(['bones', 'skeleton']);
    expect(
      venture(['@m'], 'd', { player: { weapon: 'flaming-sword' }, cast }).state.monsters,
    ).toEqual([]);
  });
});

describe('vaults', () => {
  const atVault = (vault, keys) =>
    venture(['@$ab'], `d${keys}`, { vault, cast: { a: offered('coil'), b: offered('sword') } });

  test('the prizes and the stake are on the screen', () => {
    expect(atVault('klotski', '').screen).toMatch(/coil.*sword[^]*8 moves left/);
  });

  test('Klotski fails when its moves run out', () => {
    const game = atVault('klotski', '');
    for (let tries = 0; tries < 200 && game.state.items.length === 2; tries++)
      game.type(`<tab>${'wasd'[(tries >> 2) % 4]}`);
    expect([game.state.items.length, game.state.vault.puzzle.moves]).toEqual([1, 9]);
  });

  test('each failure costs a prize, and the last walls the vault up', () => {
    const { state } = atVault('klotski', 'rr');
    expect([state.items, state.vault, state.puzzling, state.terrain[1][2]]).toEqual([
      [],
      null,
      false,
      'X',
    ]);
  });

  test('seeing a sequence again costs oil, and a pause does not show it', () => {
    const game = atVault('memory', '<space>');
    const { oil } = game.state.player;
    expect(game.ui.puzzle.paused).toBe(false);
    expect(game.type('<esc>').state.player.oil).toBe(oil - EXPEDITION.venture.vaults.reminder);
  });
});

describe('the end', () => {
  test.each(['hollow-king', 'tide-mother', 'cinder-wyrm'])('%s has three phases', (kind) => {
    const next = (one) => EXPEDITION.monsters[one].becomes;
    expect([next(next(kind)), next(next(next(kind)))]).toEqual([expect.any(String), undefined]);
    const game = venture(['@m'], 'd', { depth: 10, cast: { m: { kind, hp: 1, mind: 'asleep' } } });
    expect([first(game).kind, game.state.tally.kills]).toEqual([next(kind), 0]);
  });

  test('levers free the Flame from a living guardian, who then gives chase', () => {
    const game = venture(['6@U#m'], 'd', {
      depth: 10,
      player: { hp: 500, maxHp: 500 },
      cast: { m: asleep('tide-mother') },
    });
    expect(game.state.depth).toBe(10);
    expect(game.type('aa..dd').state).toMatchObject({ depth: 11, player: { flame: true } });
    expect(said(game.type('.'.repeat(HEAD_START + 5)))).toContain('Tide Mother is on your trail');
  });

  test('a chain that falls lights the arena, and rouses its guardian', () => {
    const { state } = venture(['6@6U..y.#m'], 'a', {
      depth: 10,
      cast: { m: asleep('tide-mother') },
    });
    expect([state.braziers[0].lit, state.venture.noticed]).toEqual([true, true]);
  });

  test('with the Flame, going on runs from a hunter', () => {
    const game = venture(['<...@..m'], 'gg', {
      depth: 11,
      player: { flame: true },
      cast: { m: 'knight' },
    });
    expect(game.state.player.x).toBe(3);
  });

  test('whoever carries the Flame cannot hide, and wins in the daylight', () => {
    const game = venture(['<8@....m'], 'fa', {
      depth: 11,
      player: { flame: true },
      cast: { m: { kind: 'knight', mind: 'wandering', heading: 'right' } },
    });
    expect([game.state.player.shuttered, first(game).mind]).toEqual([false, 'hunting']);
    expect(game.type('a').screen).toMatch(/You won[^]*You came as a Paladin/);
  });

  test.each([
    ['beacon', 'f', ({ player }) => !player.shuttered],
    ['famine', 'r', ({ player }) => player.hp === 1],
    ['quarry', '.'.repeat(EXPEDITION.venture.stalker.turns), ({ monsters }) => monsters.length > 0],
    ['vigil', 'd', ({ monsters }) => monsters.every(({ mind }) => mind !== 'asleep')],
  ])('the ordeal %s changes a rule', (ordeal, keys, holds) => {
    const after = (ordeals) =>
      venture(['@>...........', '.>...........'], keys, { ordeals, player: { hp: 1 } }).state;
    expect([holds(after([])), holds(after([ordeal]))]).toEqual([false, true]);
  });
});

test('an offer of what one has already upgrades it', () => {
  const { player } = venture(['@l'], 'de', {
    player: { lens: 'frost-lens' },
    cast: { l: { kind: 'frost-lens', offer: 0 } },
  }).state;
  expect([player.lens, player.ranks]).toEqual(['frost-lens', { 'frost-lens': 1 }]);
});

test.each([
  [4, 0],
  [5, 1],
  [8, 1],
  [9, 2],
])('what is offered on floor %i comes at +%i', (depth, rank) => {
  const { player } = venture(['@i'], 'de', {
    depth,
    cast: { i: { kind: 'sword', offer: 1 } },
  }).state;
  expect([player.weapon, player.ranks.sword ?? 0]).toEqual(['sword', rank]);
});

test("each of the Flame's chains holds the player for two turns", () => {
  const cast = { K: { kind: 'hollow-king', mind: 'wandering' } };
  const xAfter = (keys) => venture(['@6...6U#K'], keys, { depth: 10, cast }).state.player.x;
  expect(['d', 'ddd', 'dddd'].map(xAfter)).toEqual([2, 2, 3]);
});

test('a King who burns is in firelight', () => {
  const hpAfter = (conditions) =>
    first(venture(['@K'], 'd', { cast: { K: { kind: 'hollow-king', hp: 50, conditions } } })).hp;
  expect([hpAfter({ dazed: 3 }), hpAfter({ dazed: 3, burning: 3 })]).toEqual([49, 43]);
});

test('a trapper minds a snare that any other hunter springs', () => {
  const snared = (kind) =>
    first(venture(['@...5m'], '.', { cast: { m: kind } })).conditions.webbed > 0;
  expect([snared('trapper'), snared('pikeman')]).toEqual([false, true]);
});

test('an ally leaves a bloat alone', () => {
  const cast = { a: { kind: 'deserter', side: 'ally' }, b: 'bloat' };
  expect(venture(['@.ab'], '.', { cast }).state.gases).toEqual([]);
});

test('the price of mending is shown before it is paid', () => {
  expect(venture(['@.'], '', { player: { hp: 20 } }).screen).toContain('mend 10 for 80 oil');
});

test('with the oil low, the map shows the flasks that lie out of sight, and nothing else', () => {
  const seenAt = (oil) =>
    venture(['@.#ip'], '.', {
      player: { oil },
      cast: { i: { kind: 'oil-flask', seen: false }, p: { kind: 'healing-potion', seen: false } },
    }).state.items.map(({ seen }) => seen);
  expect(seenAt(300)).toEqual([false, false]);
  expect(seenAt(90)).toEqual([true, false]);
});

test('e takes what is underfoot, even after a step towards a drop', () => {
  const { player, depth } = venture(['@i`'], 'dde', {
    depth: 2,
    cast: { i: { kind: 'sword', offer: 1 } },
  }).state;
  expect([player.weapon, depth]).toEqual(['sword', 2]);
});

test('the aim of a straight line promises a hit only on what is in line', () => {
  const aimAt = (rows) =>
    venture(rows, 'c', { origin: 'firebrand', cast: { m: { kind: 'slinger' } } }).screen;
  expect(aimAt(['@..m', '....'])).toContain('a sure hit');
  expect(aimAt(['@.....', '.....m'])).toContain('would not be hit');
});

test('the regions of a tier are each known for something else', () => {
  for (const { regions } of EXPEDITION.tiers.filter(({ floors }) => floors > 1))
    expect(
      new Set(
        EXPEDITION.regions.filter(({ id }) => regions.includes(id)).map(({ bounty }) => bounty),
      ).size,
    ).toBe(4);
});

test.each([...'gxr'])('%s does not leave the bearer of the Flame standing on a mark', (key) => {
  const game = venture(['@....>', '......', 'm.....'], '.', {
    player: { flame: true, hp: 20 },
    cast: { m: 'spout' },
  });
  const { turn } = game.state;
  expect(game.type(key).screen).toContain('A blow is about to fall here');
  expect(game.state.turn).toBe(turn);
});

test('with the Flame, g does not dance round a pursuer that bars the way', () => {
  const game = venture(['......', '@m...>', '......'], 'g', {
    depth: 11,
    player: { flame: true },
    cast: { m: 'skeleton' },
  });
  expect(game.state.player).toMatchObject({ x: 1, y: 2 });
  expect(game.state.events.map(({ type }) => type)).toContain('in-the-way');
});

test('g says so when a snare bars the only way', () => {
  expect(venture(['@.5.>'], 'gg', { depth: 11 }).screen).toContain('No safe way leads on');
});
