// A vault's puzzle is another game, reached only as a minigame.
import type { Game, Situation, Types } from '../../../core/game/game';
import type { Minigame } from '../../../core/game/minigame';
import { contains } from '../../../core/geometry';
import { TILES } from '../../content/tiles';
import { editionOf, type Ruled } from '../../editions';
import type { Dungeon, Item, Move, State, Vault, VaultKind, WorldEvent } from '../../types';
import { pieceAt } from '../environment/mechanisms';
import { setTile } from '../environment/terrain-changes';
import { raiseAlarm } from '../perception/alarm';
import { look } from '../perception/knowledge';
import { makeNoise } from '../perception/noise';
import { perkOf } from '../perks';
import { recordFeat } from '../record/chronicle';
import { changed, tell, type Turn } from '../turn';
import { burnOil } from './pack';

export type Minigames = (kind: VaultKind) => Minigame;

/** The vault with its puzzle made, if it was not yet. */
export function withPuzzle(minigames: Minigames, dungeon: Dungeon, vault: Vault): Vault {
  const difficulty = perkOf(dungeon, 'scholar') ? 1 : vault.difficulty;
  return {
    ...vault,
    puzzle: vault.puzzle ?? minigames(vault.kind).begin(vault.seed, difficulty, vault.attempt),
  };
}

export function applyInVault(minigames: Minigames, state: State, move: Move): State {
  const { vault } = state;
  if (!vault?.puzzle) return state;
  const minigame = minigames(vault.kind);
  const verdict = verdictOf(state, minigame, vault, vault.puzzle);

  // What happened at the puzzle is told on leaving it.
  const keepingEvents = (change: (turn: Turn) => void): State =>
    changed(state, (turn) => {
      turn.events = [...state.events];
      change(turn);
    });
  const fresh = { ...vault, attempt: vault.attempt + 1, puzzle: null };
  if (move === 'leave' || (move === 'reset' && isSpent(state))) {
    const reminder =
      verdict === undefined && minigame.reminders && editionOf(state).vaults.reminder;
    const left = !reminder
      ? state
      : keepingEvents((turn) => {
          tell(turn, 'reminded', { amount: reminder });
          burnOil(turn, reminder);
        });
    return isSpent(state)
      ? changed(left, (turn) => wallUp(turn, vault, left.events))
      : { ...left, puzzling: false, vault: verdict === 'failed' ? fresh : vault };
  }
  if (move === 'reset' && verdict !== 'solved') {
    return keepingEvents((turn) => {
      if (verdict === undefined) soundAlarm(turn, vault);
      if (isSpent(turn)) wallUp(turn, vault, turn.events);
      else turn.vault = withPuzzle(minigames, turn, fresh);
    });
  }
  if (typeof move !== 'object' || move.type !== 'puzzle' || move.kind !== vault.kind || verdict)
    return state;

  const puzzle = minigame.game.apply(vault.puzzle, move.move);
  if (puzzle === vault.puzzle) return state;
  return keepingEvents((turn) => {
    turn.vault = { ...vault, puzzle };
    const outcome = verdictOf(state, minigame, vault, puzzle);
    if (outcome === 'solved') open(turn, vault);
    if (outcome === 'failed') soundAlarm(turn, vault);
  });
}

/** How much of its budget a puzzle has used, where the edition and the game set one. */
export function budgetOf(
  game: Ruled,
  minigame: Minigame,
  vault: Vault,
  puzzle: object,
): { used: number; allowed: number } | undefined {
  const { slack } = editionOf(game).vaults;
  const effort = minigame.effort?.(puzzle, vault.difficulty);
  return effort && slack !== undefined
    ? { used: effort.used, allowed: effort.least + slack }
    : undefined;
}

function verdictOf(
  game: Ruled,
  minigame: Minigame,
  vault: Vault,
  puzzle: object,
): Visit['verdict'] {
  const budget = budgetOf(game, minigame, vault, puzzle);
  return budget && budget.used > budget.allowed ? 'failed' : minigame.verdict(puzzle);
}

/** Whether the floor's vault is a set piece, which shows its prizes and loses one at each failure. */
export function isShowVault(dungeon: Dungeon): boolean {
  return dungeon.vault !== null && pieceAt(dungeon, dungeon.vault) !== undefined;
}

/** What is on offer behind the seal of a vault that is a set piece. */
export function prizesOf(dungeon: Dungeon): Item[] {
  const piece = dungeon.vault && pieceAt(dungeon, dungeon.vault);
  return piece
    ? dungeon.items.filter((item) => item.offer !== undefined && contains(piece, item))
    : [];
}

/** Whether a vault that offers prizes has lost them all. */
function isSpent(dungeon: Dungeon): boolean {
  return isShowVault(dungeon) && prizesOf(dungeon).length === 0;
}

function wallUp(turn: Turn, vault: Vault, events: readonly WorldEvent[]): void {
  turn.events = [...events];
  turn.vault = null;
  turn.puzzling = false;
  setTile(turn, vault, TILES.hardWall);
  look(turn);
}

function open(turn: Turn, vault: Vault): void {
  setTile(turn, vault, TILES.openDoor);
  turn.tally.vaults++;
  recordFeat(turn, 'opened');
  tell(turn, 'vault-opened');
  look(turn);
}

function soundAlarm(turn: Turn, vault: Vault): void {
  const { oil, noise } = editionOf(turn).vaults.alarm;
  tell(turn, 'alarm', { amount: oil });
  burnOil(turn, oil);
  makeNoise(turn, vault, noise);
  raiseAlarm(turn, 'trap');
  const prizes = prizesOf(turn);
  if (prizes.length === 0) return;
  const lost = turn.dice.pick(prizes);
  turn.items = turn.items.filter((item) => item !== lost);
  tell(turn, 'prize-lost', { item: lost.kind });
}

/** The other game, while the player is at its vault. */
export interface Visit {
  readonly kind: VaultKind;
  readonly minigame: Minigame;
  readonly game: Game;
  readonly inner: Situation<Types>;
  readonly verdict: ReturnType<Minigame['verdict']>;
  /** The other game's actions that would give a free second look. */
  readonly forbidden: readonly string[];
}

/** Gives nothing unless the player is at a vault's puzzle. Without a `ui`, the other game makes a fresh one. */
export function visitOf(
  minigames: Minigames,
  dungeon: State,
  ui: object | null,
): Visit | undefined {
  const { puzzling, vault } = dungeon;
  if (!puzzling || !vault?.puzzle) return undefined;
  const { kind, puzzle: state } = vault;
  const minigame = minigames(kind);
  const { game } = minigame;
  return {
    kind,
    minigame,
    game,
    inner: { state, ui: ui ?? game.openUi(state) },
    verdict: verdictOf(dungeon, minigame, vault, state),
    forbidden: (editionOf(dungeon).vaults.reminder && minigame.reminders) || [],
  };
}
