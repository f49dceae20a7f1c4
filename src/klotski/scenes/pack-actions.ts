// What the picker does to the player's own packs.
import type { Host } from '../../core/game/host';
import { t } from '../../core/language';
import { TextPrompt } from '../../core/widgets/text-prompt';
import { DEFAULT_NAMES, type Pack } from '../content/packs';
import { withLevelMoved, withLevelRenamed } from '../layouts/pack-edits';
import { addPack, changePack, type OwnPack, renamePack } from '../save/own-packs';
import type { Klotski } from '../types';
import { keepLevel, namedLevel } from './keep-level';
import { temporaryPacks } from './next-level';
import type { Action } from './picker-keys';

/** Reads the packs again, and selects a level in one of them. */
type Show = (packId: string, index: number) => void;

/** Renames a pack, or renames or moves the level at `index`. */
export function managePack(
  host: Host<Klotski>,
  action: Action,
  pack: OwnPack,
  index: number,
  show: Show,
): void {
  const { stack } = host;
  const { id, title, levels } = pack;
  if (action === 'rename') {
    const rename = (name: string): void =>
      changePack(pack, (text) => withLevelRenamed(text, index, namedLevel(name, '').name));
    stack.open(
      new TextPrompt(stack, t`The level's name`, levels[index].name, rename, () => show(id, index)),
    );
  } else if (action === 'name pack') {
    let renamed = pack;
    const tell = (): void => {
      show(renamed.id, index);
      stack.frontend.warn(t`Kept in ${renamed.file.path}, which you can send to a friend.`);
    };
    stack.open(
      new TextPrompt(
        stack,
        t`The pack's name`,
        title,
        (name) => (renamed = renamePack(host, pack, name)),
        tell,
      ),
    );
  } else if (action === 'earlier' || action === 'later') {
    const to = index + (action === 'earlier' ? -1 : 1);
    if (to < 0 || to === levels.length) return;
    changePack(pack, (text) => withLevelMoved(text, index, to));
    show(id, to);
  }
}

/** Keeps what was pasted or opened. A lone level joins the player's own. */
export function keepTemporary(host: Host<Klotski>, pack: Pack, index: number, show: Show): void {
  const { stack } = host;
  const [{ layout, name }, second] = pack.levels;
  if (!second)
    return keepLevel(host, layout, { suggested: name === DEFAULT_NAMES.pastedLevel ? '' : name });
  if (!stack.frontend.live) return stack.frontend.say(t`A key string keeps no pack.`);
  const { id, file } = addPack(host, pack);
  stack.frontend.warn(t`Kept in ${file.path}.`);
  temporaryPacks.delete(stack);
  show(id, index);
}
