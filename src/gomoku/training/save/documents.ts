// The training log and the missed wins. A damaged line is passed over, and stays in its file.
import * as v from 'valibot';
import { addLines, type Document } from '../../../core/game/document';
import type { Store } from '../../../core/game/store';
import type { Schema } from '../../../core/schema';
import { MISSED_WINS_DOCUMENT } from '../../play/computer/missed-wins';
import type { Position } from '../../types';
import { type Damage, type Entry, RESULTS } from '../types';
import { dealSchema, positionSchema } from './schemas';

/** Each of its lines is an `Entry`, in JSON. */
export const LOG_DOCUMENT = 'memos/gomoku-training.jsonl';

interface TrainingRecord {
  readonly entries: readonly Entry[];
  readonly missedWins: readonly Position[];
  readonly damage: readonly Damage[];
}

const entrySchema: Schema<Entry> = v.union([
  v.object({ id: v.string(), result: v.picklist(RESULTS) }),
  v.object({ deal: dealSchema }),
]);

export function addToLog(store: Store, entry: Entry): void {
  addLines(store.document(LOG_DOCUMENT), [JSON.stringify(entry)]);
}

export function readTrainingRecord(store: Store): TrainingRecord {
  const log = readLines(store.document(LOG_DOCUMENT), entrySchema);
  const missed = readLines(store.document(MISSED_WINS_DOCUMENT), positionSchema);
  return {
    entries: log.values,
    missedWins: missed.values,
    damage: [...log.damage, ...missed.damage],
  };
}

function readLines<T>(document: Document, schema: Schema<T>): { values: T[]; damage: Damage[] } {
  const lineSchema = v.pipe(v.string(), v.parseJson(), schema);
  const values: T[] = [];
  const damage: Damage[] = [];
  (document.read() ?? '').split('\n').forEach((line, index) => {
    if (line.trim() === '') return;
    const parsed = v.safeParse(lineSchema, line, { abortEarly: true });
    if (parsed.success) values.push(parsed.output);
    else if (damage.length === 0) damage.push({ path: document.path, line: index + 1 });
  });
  return { values, damage };
}
