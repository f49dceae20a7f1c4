import * as v from 'valibot';
import { Fault } from '../errors';
import { inEnglish, message, t } from '../language';
import { nestsDeeperThan } from '../parse';
import { isPlayerName } from '../player';
import type { Prompts } from '../scene/base-scene';
import { describeIssue, type Schema, seedSchema, whole } from '../schema';
import type { Game, Progress, Schemas, Types } from './game';
import { FORMAT, migrate } from './migration';
import type { Ranking } from './score';

/** The limit is more than twice the depth of any real save. */
const DEEPEST_NESTING = 32;

export interface Save<P extends Types> extends Progress<P> {
  readonly prompts: Prompts;
  /** Who was playing, if anyone was named. */
  readonly player?: string;
  /** The best ending that this attempt has had. It stays when that ending is undone. */
  readonly scored?: Scored;
}

export type Scored = Pick<Ranking, 'score' | 'helped'>;

/** What can be said of a save without loading its game. */
export interface SaveHeading {
  readonly game: string;
  readonly rules: number;
  readonly summary: string;
  readonly finished: boolean;
  readonly player?: string;
}

const formatSchema = v.object({ format: whole(1) });
const headingSchema = v.object({
  format: whole(1),
  game: v.string(),
  rules: whole(1),
  summary: v.string(),
  finished: v.boolean(),
  player: v.optional(v.pipe(v.string(), v.check(isPlayerName, message`not a name`))),
});

/** Schemas are slow to build, so each edition's are built once. */
const builtSchemas = new WeakMap<object, unknown>();

/** A game with a single edition need not name it. */
export function rulesOf(options: object): number {
  return 'rules' in options ? Number(options.rules) : 1;
}

export function encodeSave<P extends Types>(game: Game<P>, save: Save<P>): string {
  const { player, seed, options, state, ui, prompts, moves, undone, scored } = save;
  const heading: SaveHeading = {
    game: game.id,
    summary: inEnglish(() => game.save.summary(state)),
    finished: game.result(save) !== undefined,
    player,
    rules: rulesOf(options),
  };
  const body = { seed, options, state, ui, prompts, moves, undone };
  return `${JSON.stringify({ format: FORMAT, ...heading, ...body, scored })}\n`;
}

export function decodeHeading(text: string, path: string): SaveHeading {
  return validate(headingSchema, parseDocument(text, path), path);
}

/** A save's summary in the session's language. Only the state is checked, since a list may need hundreds of these. */
export function decodeSummary<P extends Types>(game: Game<P>, text: string, path: string): string {
  const { document, schemas } = migrated(game, text, path);
  return game.save.summary(validate(v.object({ state: schemas.state }), document, path).state);
}

export function decodeSave<P extends Types>(game: Game<P>, text: string, path: string): Save<P> {
  const { document, schemas } = migrated(game, text, path);
  const schema = v.object({
    player: headingSchema.entries.player,
    seed: seedSchema,
    options: schemas.options,
    state: schemas.state,
    ui: schemas.ui,
    prompts: v.object({ helpPage: v.nullable(whole()), colons: whole(0, 2) }),
    moves: v.array(schemas.move),
    undone: v.optional(v.array(v.array(schemas.move)), []),
    scored: v.optional(v.object({ score: v.number(), helped: v.optional(v.boolean()) })),
  });
  const save = validate(schema as Schema<Save<P>>, document, path);
  if ('seed' in save.state && save.state.seed !== save.seed)
    throw damaged(path, t`it names two seeds`);
  if (!schemas.consistent(save)) throw damaged(path, t`its view does not fit its state`);
  return save;
}

/** Parses a save, brings it to the present format, and finds the schemas of its edition. */
function migrated<P extends Types>(
  game: Game<P>,
  text: string,
  path: string,
): { document: unknown; schemas: Schemas<P> } {
  const document = parseDocument(text, path);
  const { game: id, format, rules } = validate(headingSchema, document, path);
  if (id !== game.id) throw damaged(path, t`it is not a save of ${game.id}`);
  if (!(rules in game.save.editions)) {
    throw new Fault(
      t`The save ${path} was played under rules ${rules} of ${game.id}, from a newer version of games. This version has rules ${Object.keys(game.save.editions).join(', ')}. Upgrade to open it.`,
    );
  }
  migrate(document, format, game.save.migrations);
  const edition = game.save.editions[rules];
  if (!builtSchemas.has(edition)) builtSchemas.set(edition, edition.schemas());
  return { document, schemas: builtSchemas.get(edition) as Schemas<P> };
}

function parseDocument(text: string, path: string): unknown {
  if (nestsDeeperThan(text, DEEPEST_NESTING))
    throw damaged(path, t`it nests deeper than ${DEEPEST_NESTING} levels`);
  let document: unknown;
  try {
    document = JSON.parse(text);
  } catch {
    throw damaged(path, t`it is not complete JSON`);
  }
  const { format } = validate(formatSchema, document, path);
  if (format > FORMAT) {
    throw new Fault(
      t`The save ${path} has format ${format}, from a newer version of games. This version reads up to format ${FORMAT}. Upgrade to open it.`,
    );
  }
  return document;
}

function validate<T>(schema: Schema<T>, document: unknown, path: string): T {
  const result = v.safeParse(schema, document, { abortEarly: true });
  if (!result.success) throw damaged(path, describeIssue(result.issues));
  return result.output;
}

function damaged(path: string, cause: string): Fault {
  return new Fault(
    t`The save ${path} is damaged (${cause}). Restore it from a backup, or start a new game, which keeps a copy of the file.`,
  );
}
