import type { Frame } from '../../core/draw/frame';
import { InputError, orInputError } from '../../core/errors';
import type { Host } from '../../core/game/host';
import type { Bests } from '../../core/game/score';
import { actionOf, type Binding, directionOf } from '../../core/input/bindings';
import { type Input, LONGEST_PASTE } from '../../core/input/input';
import { jumpedRow } from '../../core/input/jump';
import { editText } from '../../core/input/text-field';
import { message, t } from '../../core/language';
import { BaseScene } from '../../core/scene/base-scene';
import type { Manual } from '../../core/scene/help';
import type { Job } from '../../core/scene/scene';
import { List } from '../../core/widgets/list';
import { DEFAULT_LAYOUT, type Level, searchLevels } from '../content/levels';
import { DEFAULT_NAMES, DRAFTS_ID, type Pack } from '../content/packs';
import { isPack, levelNamed, readPack } from '../layouts/pack';
import { readPuzzle } from '../layouts/read';
import { categoryOf, levelId } from '../rules/result';
import { startOf } from '../rules/state';
import { type Draft, readDrafts, replaceDraft } from '../save/drafts';
import { levelsUnderWay } from '../save/level-saves';
import { deleteLevel, isOwn } from '../save/own-packs';
import type { Klotski } from '../types';
import { drawPicker, type LevelProgress } from '../view/picker';
import { ABOUT, levelName } from '../view/words';
import { editorFor } from './editor';
import { isUnsolved, levelBests, packsFor, startLevel, temporaryPacks } from './next-level';
import { keepTemporary, managePack } from './pack-actions';
import { PackSolver } from './pack-solver';
import { ShareScene } from './share';
import {
  type Action,
  ALL_KEYS,
  DRAFT_KEYS,
  FINDING_KEYS,
  KEYS,
  OWN_PACK_KEYS,
  TEMPORARY_PACK_KEYS,
} from './picker-keys';

const PAGE = 10;
const LONGEST_QUERY = 30;

/** The packs and their levels, with a preview and the player's progress in each. */
export class Picker extends BaseScene {
  private readonly list = new List();
  private readonly solver = new PackSolver();
  private readonly bests: Bests;
  private underWay = new Set<string>();
  private packs: readonly Pack[] = [];
  private drafts = new Map<Level, Draft>();
  /** The draft or level that a second press of the key will delete. */
  private deleting: Level | undefined;
  private tab = 0;
  private query: string | undefined;

  /**
   * Opens at a puzzle, or else at the first level not yet solved. A `temporaryPack` is one that is not in the save
   * folder.
   */
  constructor(
    private readonly host: Host<Klotski>,
    puzzle?: string,
    temporaryPack?: Pack,
  ) {
    super(host.stack);
    this.bests = levelBests(host);
    if (temporaryPack) temporaryPacks.set(host.stack, temporaryPack);
    this.shown();
    const levels = temporaryPack?.levels ?? this.allLevels();
    this.select(
      levels.find(({ layout }) => layout === puzzle) ??
        levels.find((level) => isUnsolved(level, this.bests)) ??
        levels[0],
    );
  }

  override get typing(): boolean {
    return this.query !== undefined;
  }

  override get scrolls(): boolean {
    return true;
  }

  override get job(): Job | undefined {
    const { id, levels } = this.packs[this.tab];
    if (!this.stack.frontend.live || id === DRAFTS_ID || this.query !== undefined) return undefined;
    return this.solver.job(this.host, levels, this.list.selected(levels.length));
  }

  override shown(): void {
    const { host } = this;
    const id = this.packs.at(this.tab)?.id;
    this.drafts = new Map(
      readDrafts(host).map((draft, index) => [
        levelNamed(t`Draft ${index + 1}`, draft.layout),
        draft,
      ]),
    );
    const drafts = { id: DRAFTS_ID, title: t`Drafts`, levels: [...this.drafts.keys()] };
    this.underWay = levelsUnderWay(host);
    const hasPlayed = (level: Level): boolean =>
      this.underWay.has(level.id) || !isUnsolved(level, this.bests);
    this.packs = [...packsFor(host, hasPlayed), ...(this.drafts.size > 0 ? [drafts] : [])];
    this.selectTab(id);
  }

  /** A player's pack may have the id of a built-in one, and then the later of the two is meant. */
  private selectTab(id: string | undefined): void {
    const tab = this.packs.findLastIndex((pack) => pack.id === id);
    this.tab = Math.max(0, tab);
  }

  private allLevels(): Level[] {
    return this.packs.flatMap(({ levels }) => levels);
  }

  private listed(): readonly Level[] {
    const { query, packs, tab } = this;
    if (query === undefined) return packs[tab].levels;
    // What a key string finds must not depend on the language.
    const found = searchLevels(
      query,
      this.allLevels(),
      this.stack.frontend.live ? levelName : undefined,
    );
    return found.length > 0 ? found : typedLevel(query);
  }

  private select(level: Level | undefined): void {
    const tab = this.packs.findIndex(({ levels }) => level && levels.includes(level));
    this.tab = Math.max(0, tab);
    this.list.select(level && tab >= 0 ? this.packs[tab].levels.indexOf(level) : 0);
  }

  protected react(input: Input): void {
    const action = actionOf(this.controls(), input);
    if (input.type === 'paste' && (this.query === undefined || input.text.length > LONGEST_QUERY))
      return this.paste(input.text);
    if (input.type === 'key' && action !== 'delete') this.deleting = undefined;
    const selects = input.type === 'pointer' || jumpedRow(input, 0, 1) !== undefined;
    if (this.query !== undefined && action === undefined && !selects) {
      this.query = editText(this.query, input, LONGEST_QUERY);
      return this.list.select(0);
    }
    const levels = this.listed();
    const chosen = this.list.handle(input, levels.length);
    const index = this.list.selected(levels.length);
    const level = levels.at(index);
    const direction = directionOf(input);
    if (chosen && level && this.drafts.has(level)) this.edit(level);
    else if (chosen && level) startLevel(this.host, level);
    else if (direction === 'left' || direction === 'right')
      this.list.select(Math.max(0, index + (direction === 'left' ? -PAGE : PAGE)));
    else if (action) this.act(action, level);
  }

  private act(action: Action, level: Level | undefined): void {
    const { host, packs } = this;
    const shown = packs[this.tab];
    const index = this.list.selected(shown.levels.length);
    const nextIn = ({ levels }: Pack): Level | undefined => {
      const open = levels.filter((each) => !this.drafts.has(each) && isUnsolved(each, this.bests));
      return open.find(({ layout }) => this.underWay.has(levelId(layout))) ?? open.at(0);
    };
    if (action === 'find') {
      this.query = '';
      if (level) this.list.select(this.allLevels().indexOf(level));
    } else if (action === 'edit') {
      this.edit(level);
    } else if (action === 'delete' && level) {
      this.delete(shown, level);
    } else if (action === 'share' && level) {
      this.stack.open(new ShareScene(this.stack, level.layout));
    } else if (action === 'pack' || action === 'previous pack') {
      const pack = packs[(this.tab + (action === 'pack' ? 1 : packs.length - 1)) % packs.length];
      this.select(nextIn(pack) ?? pack.levels[0]);
    } else if (action === 'continue') {
      const next = [...packs.slice(this.tab), ...packs].map(nextIn).find(Boolean);
      if (next) startLevel(host, next);
      else this.stack.frontend.say(t`Every level is solved.`);
    } else if (action === 'keep') {
      keepTemporary(host, shown, index, this.show);
    } else if (action === 'back' && this.query !== undefined) {
      this.query = undefined;
      this.select(level && this.allLevels().includes(level) ? level : packs[this.tab].levels[0]);
    } else if (action === 'back') {
      this.stack.back();
    } else if (isOwn(shown)) {
      managePack(host, action, shown, index, this.show);
    }
  }

  private edit(level: Level | undefined): void {
    const draft = level && this.drafts.get(level);
    const layout = draft?.origin ?? level?.layout ?? DEFAULT_LAYOUT;
    this.stack.open(editorFor(this.host, startOf(layout), draft));
  }

  private delete(pack: Pack, level: Level): void {
    if (this.deleting !== level) {
      this.deleting = level;
      return this.stack.frontend.remark(t`Press X again to delete ${level.name}.`);
    }
    const index = pack.levels.indexOf(level);
    if (isOwn(pack)) deleteLevel(pack, index);
    else replaceDraft(this.host, this.drafts.get(level));
    this.show(pack.id, index);
    this.stack.frontend.remark(isOwn(pack) ? t`The level is deleted.` : t`The draft is deleted.`);
  }

  private readonly show = (packId: string, index: number): void => {
    this.shown();
    this.selectTab(packId);
    this.list.select(index);
  };

  private paste(text: string): void {
    // The terminal's reader has cut such a paste short, so a pack would lose levels without a word.
    if (text.length >= LONGEST_PASTE)
      throw new InputError(t`That is too long to paste. Split the pack, or open it as a file.`);
    const { pastedPack: title, pastedLevel } = DEFAULT_NAMES;
    const temporaryPack = isPack(text)
      ? readPack(text, title)
      : { id: title, title, levels: [levelNamed(pastedLevel, readPuzzle(text).layout)] };
    temporaryPacks.set(this.stack, temporaryPack);
    this.query = undefined;
    this.shown();
    this.select(temporaryPack.levels[0]);
  }

  protected draw(frame: Frame): void {
    const { list, packs, tab, query } = this;
    const progressOf = ({ layout }: Level): LevelProgress => ({
      best: this.bests.get(categoryOf(layout)),
      underWay: this.underWay.has(levelId(layout)),
      ...this.solver.known(layout),
    });
    drawPicker(frame, {
      list,
      packs,
      tab,
      query,
      levels: this.listed(),
      progressOf,
      names: this.host.preferences.names ?? 'auto',
    });
  }

  protected controls(): readonly Binding<Action>[] {
    if (this.query !== undefined) return FINDING_KEYS;
    if (this.packs[this.tab].id === DRAFTS_ID) return DRAFT_KEYS;
    if (isOwn(this.packs[this.tab])) return OWN_PACK_KEYS;
    return this.packs[this.tab] === temporaryPacks.get(this.stack) ? TEMPORARY_PACK_KEYS : KEYS;
  }

  protected manual(): Manual {
    const pasting = message`Paste a friend's code, layout or pack here to play it.`;
    return {
      title: message`Klotski levels`,
      about: [pasting, ...ABOUT],
      keys: ALL_KEYS,
    };
  }
}

/** A code or a layout that was typed where a name would be. */
function typedLevel(text: string): Level[] {
  const puzzle = orInputError(() => readPuzzle(text));
  return puzzle instanceof InputError ? [] : [levelNamed(text, puzzle.layout)];
}
