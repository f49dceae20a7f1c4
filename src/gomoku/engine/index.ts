// The engine's parts, as one entry for the tuning scripts to load bundled.
export * from './engine';
export * from './model';
export * from './moves';
export * from './score';
export * from './tactics';
export * from './threats';
