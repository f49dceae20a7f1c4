// The player's log of messages, as the events that they tell of.
import { isTold } from '../../content/events';
import { tileUnder } from '../../content/tiles';
import type { LogEntry, State } from '../../types';

// eslint-disable-next-line no-restricted-syntax -- this limits the screen's memory, and decides no outcome
const LONGEST_LOG = 200;

/** What the last move caused. An entry holds all that its words need, since the state moves on. */
export function entriesOf(state: State): readonly LogEntry[] {
  const { vault, events } = state;
  const entries: LogEntry[] = [];
  for (const { type, who, item, amount, place, condition } of events) {
    if (!isTold(type)) continue;
    const ofVault =
      vault && (type === 'vault-seen' || (type === 'explored' && tileUnder(state, vault).opens));
    entries.push({
      type,
      who,
      item,
      amount,
      place,
      condition,
      vault: ofVault ? vault.kind : undefined,
      times: 1,
    });
  }
  return logged([], entries);
}

/** Adds entries to a log, counting a repeat rather than listing it. */
export function logged(
  log: readonly LogEntry[],
  entries: readonly LogEntry[],
): readonly LogEntry[] {
  if (entries.length === 0) return log;
  const longer = log.slice(-1);
  for (const entry of entries) {
    const last = longer.at(-1);
    if (last && repeats(last, entry))
      longer[longer.length - 1] = Object.assign({}, last, { times: last.times + entry.times });
    else longer.push(entry);
  }
  const kept = Math.max(0, LONGEST_LOG - longer.length);
  return log.slice(-1 - kept, -1).concat(longer.slice(-LONGEST_LOG));
}

function repeats(a: LogEntry, b: LogEntry): boolean {
  if ('text' in a || 'text' in b) return false;
  return (
    a.type === b.type &&
    a.who === b.who &&
    a.item === b.item &&
    a.amount === b.amount &&
    a.place === b.place &&
    a.condition === b.condition &&
    a.vault === b.vault
  );
}
