import { CATALOG } from '../../catalog';
import { orFault, Fault } from '../../core/errors';
import type { Types } from '../../core/game/game';
import { Host } from '../../core/game/host';
import type { Daily } from '../../core/game/launch';
import { message, t } from '../../core/language';
import { capitalize } from '../../core/text';
import { Menu, type MenuEntry } from '../../core/widgets/menu';
import { resultWords } from '../../suite/daily';
import { inWords } from '../../suite/scores';
import { BOARD_GROUPS } from '../together/boards';
import { type Week, WEEKLY_SLOT } from '../together/weekly';
import { BoardsScene } from './boards';
import type { Player } from './visitor';

const [EXPEDITION] = CATALOG.flatMap(({ variants }) => variants).filter(
  ({ id }) => id === 'expedition',
);

export class WeeklyMenu extends Menu {
  protected readonly title = message`Weekly`;
  protected tagline = '';
  private week: Week;
  private playEntry: MenuEntry | undefined;

  constructor(private readonly player: Player) {
    super(player.stack);
    this.week = player.services.weekly.current;
  }

  override get hub(): boolean {
    return true;
  }

  override shown(): void {
    this.week = this.player.services.weekly.current;
    this.tagline = t`One Expedition for everyone here, with one try each, until ${this.week.end}`;
    this.playEntry = { key: 'e', ...this.nextStep() };
  }

  protected entries(): readonly MenuEntry[] {
    const tab = BOARD_GROUPS.findIndex(({ id }) => id === 'weekly');
    const open = (): void => this.stack.open(new BoardsScene(this.player, tab));
    return [
      ...(this.playEntry ? [this.playEntry] : []),
      { key: 'b', label: t`Boards`, choose: open },
    ];
  }

  protected override about(): readonly string[] {
    return [
      t`Your try begins when you set out, and you can leave it and go on at any time in the week.`,
      t`Its seed is secret until the week ends, so nobody can practise. Only those who have finished can watch the others.`,
      t`A try is marked on the board if somebody else's began earlier from the same address.`,
    ];
  }

  private nextStep(): MenuEntry {
    const { player, stack, week } = this;
    const launch = EXPEDITION.load();
    const host = new Host(launch, stack, player.store).inSlot(WEEKLY_SLOT);
    if (!this.hasTried) {
      const daily = launch.daily(week.seed, week.monday);
      return { label: t`Set out`, detail: daily.goal, choose: () => this.setOut(host, daily) };
    }
    const result = inWords(
      host.results().filter(({ seed }) => seed === week.seed),
      CATALOG,
    ).at(0);
    const save = orFault(() => host.readSave(host.saveFile()));
    if (!result && (save instanceof Fault || save?.seed === week.seed))
      return { label: t`Continue`, choose: () => host.resumeOrSay() };
    return {
      label: t`Your try`,
      detail: result ? capitalize(resultWords(result)) : t`Its save was deleted`,
      choose: () => stack.frontend.say(t`The next try comes on ${week.end}.`),
    };
  }

  private get hasTried(): boolean {
    const { services, name } = this.player;
    return services.accounts.named(name)?.weekly === this.week.monday;
  }

  /** The game is saved before the try is counted, and shown after it, so a full disk neither costs a try nor gives a free look. */
  private setOut(host: Host, { options }: Daily<Types>): void {
    const { services, name, address } = this.player;
    const { seed } = this.week;
    if (!services.weekly.isSecret(seed)) return this.shown();
    const runner = host.begin(options, seed);
    runner.save();
    const earlier = services.weekly.takeTry(services.accounts, name, address);
    if (earlier)
      services.log(`${name} began the weekly run from ${address}, as ${earlier.name} had`);
    this.stack.switchTo(runner);
  }
}
