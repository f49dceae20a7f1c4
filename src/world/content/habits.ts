// The habits that a floor can learn of. Those in one list are rivals: a deed shows only one of them.

/** How the lantern was at a kill. */
export const LANTERN_HABITS = ['light', 'dark'] as const;

/** A kill face to face, from ambush or of a dazed monster; or a use of a craft or a tool. */
export const FIGHTING_HABITS = ['blows', 'ambush', 'daze', 'tools'] as const;

export const HABITS = [...LANTERN_HABITS, ...FIGHTING_HABITS] as const;

export type Habit = (typeof HABITS)[number];
