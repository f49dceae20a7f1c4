import { play } from '../../support/play';
import { inExpedition } from '../expedition-scene';
import { launch } from '../scene';

const reopened = (game) => play(launch, undefined, '', { store: game.type(':q').store }).state;

describe.each([2, 3])('under rules %i, a save opens', (rules) => {
  test.each(['gas-flask', 'smoke-bomb'])('after a %s has been thrown into a thicket', (kind) => {
    const game = inExpedition(['@...{'], '1<click:5,1>', { rules, pack: { [kind]: 1 } });
    const { state } = game;
    expect(state.gases).toContainEqual(expect.objectContaining({ x: 5, y: 1 }));
    expect(reopened(game)).toEqual(state);
  });

  test('after the sweep that killed the player has gone on to heal them', () => {
    const dazed = (kind) => ({ kind, hp: 1, conditions: { dazed: 5 } });
    const game = inExpedition(['p.', '@r'], 'd', {
      rules,
      player: { hp: 1, weapon: 'leeching-axe' },
      cast: { p: dazed('thornling'), r: dazed('rat') },
    });
    const { state } = game;
    expect(state).toMatchObject({ status: 'dead', killer: 'thornling', player: { hp: 2 } });
    expect(reopened(game)).toEqual(state);
  });
});
