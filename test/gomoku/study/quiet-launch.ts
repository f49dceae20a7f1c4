import { launch } from '../../../src/gomoku/study-launch';

/** The study board with its engine stopped from the start. Pressing `t` instead would first wait for one search. */
export const quietLaunch = {
  ...launch,
  game: {
    ...launch.game,
    openUi: (state, saved) => ({ ...launch.game.openUi(state, saved), engine: false }),
  },
};
