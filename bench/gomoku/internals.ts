import { bundled } from '../measure';

export const internals = bundled<typeof import('../../src/gomoku/engine')>('gomoku/engine/index');
