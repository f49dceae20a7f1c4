/** Where editions differ in logic, each names its choice here. The rules go by these, and never by the edition. */
export interface Mechanics {
  /** What `r` does. */
  readonly rest: 'waitInLight' | 'mendWithOil';
  /** What `g` does. */
  readonly goOnward: 'byKeyAndDoor' | 'byDraught';
  /** Whether a monster that has not noticed the player sees every way, or only ahead. */
  readonly monsterSight: 'allRound' | 'cone';
  /** Whether Tab and the first aim go by distance alone, put hunters and free ground first, or also pass over what would not be hit. */
  readonly targeting: 'nearest' | 'mostUrgent' | 'canBeHit';
  /** Shuttering the lantern takes no turn. */
  readonly freeShutter: boolean;
  /** Standing still lets the player listen, and brace under a marked blow. */
  readonly bracing: boolean;
  /** The player is told which steps are noisy, and hears monsters that are out of sight. */
  readonly audible: boolean;
  /** A player who is low on oil learns where the floor's flasks lie. */
  readonly oilScent: boolean;
  /** Fire and gas make a guardian hunt the player. */
  readonly hazardsRouseGuardians: boolean;
  /** A monster that burns counts as being in firelight. */
  readonly burningIsFirelit: boolean;
  /** Nothing jumps or is pulled past a solid thing, such as bars, that can be seen through. */
  readonly barsStopJumps: boolean;
  /** A click on a place with no known way to it sets out towards it. */
  readonly travelIntoUnknown: boolean;
  /** A run keeps a chronicle of its feats and a bestiary, and its landmarks are announced. */
  readonly chronicle: boolean;
  /** A trap looks like bare floor until light falls on it. */
  readonly darkHidesTraps?: boolean;
  readonly mendingNeedsLight?: boolean;
  /** An ally strikes a hunter beside it, however far away the player is. */
  readonly alliesStrikeBack?: boolean;
  /** A long walk passes harmless monsters by, and keeps off ground whose noise a known monster would hear. */
  readonly quietTravel?: boolean;
  /** A long walk finds its way to a thing that was felt or smelt, goes round what it meets, and says when it turns aside for a key. */
  readonly guidedTravel?: boolean;
  /** With a hunter in sight, a walk goes on until the hunter gains on it, where it would otherwise refuse or take one step. */
  readonly onwardPastHunters?: boolean;
  /** A step by a player who is held waits out the hold, unless something happens first. */
  readonly struggleOn?: boolean;
  /** When a monster splits, only one half keeps what it carries. */
  readonly splittingKeepsOneLoot?: boolean;
  /** An ally steps out of fire and poison. */
  readonly alliesShunHarm?: boolean;
  /** Each of the Flame's levers changes the guardian's form. Unless blows would hurt the form that it has, the lever also hauls it to the player. */
  readonly leversNeedAnswers?: boolean;
  /** The origin's craft gains a rank at each depth at which offers do. */
  readonly craftGrows?: boolean;
  /** The ordeals are the rungs of a ladder, in their order, which each origin climbs. */
  readonly ladder?: boolean;
}
