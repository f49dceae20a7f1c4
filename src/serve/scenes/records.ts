import type { Line } from '../../core/draw/lines';
import { MUTED } from '../../core/draw/palette';
import { actionOf, type Binding } from '../../core/input/bindings';
import type { Input } from '../../core/input/input';
import { message, t } from '../../core/language';
import { grouped, pad } from '../../core/text';
import { type RecordEntry, Records } from '../players/records';
import { TableScene } from './table';
import type { Player } from './visitor';

const DELETE: Binding = {
  action: 'delete',
  keys: ['x'],
  hint: message`delete`,
  help: message`Delete it, after asking`,
};
const DELETING_KEYS: readonly Binding[] = [
  { action: 'confirm', keys: ['y'], hint: message`delete it for good`, help: message`Delete` },
  { action: 'keep', keys: ['esc', 'n'], hint: message`keep it`, help: message`Keep` },
];

/** Lists a player's records, and lets them delete some to make room. */
export class RecordsScene extends TableScene<RecordEntry> {
  protected rows: readonly RecordEntry[];
  private readonly records: Records;
  private deleting = false;

  constructor(private readonly player: Player) {
    super(player.stack);
    this.records = new Records(player.store);
    this.rows = this.records.all;
  }

  protected override react(input: Input): void {
    const { deleting, selected } = this;
    if (deleting && input.type !== 'key') return;
    const action = actionOf(this.controls(), input);
    this.deleting = action === 'delete' && selected !== undefined;
    if (!deleting) return super.react(input);
    if (action === 'confirm' && selected) this.records.remove(selected.name);
    this.rows = this.records.all;
  }

  protected words(): { title: string; lead: string; empty: string } {
    const lead =
      this.player.door === 'web'
        ? t`To download these, open Records at the top of the page.`
        : t`To take one home, end your ssh command with: records NAME > NAME`;
    return { title: t`Records`, lead, empty: t`Finish a game, and it will be here.` };
  }

  protected lineOf({ name, bytes }: RecordEntry): Line {
    return [pad(name, 40), [`${grouped(Math.ceil(bytes / 1000))} kB`, MUTED]];
  }

  protected choose(): void {}

  protected ownKeys(): readonly Binding[] {
    return [DELETE];
  }

  protected override controls(): readonly Binding[] {
    return this.deleting ? DELETING_KEYS : super.controls();
  }
}
