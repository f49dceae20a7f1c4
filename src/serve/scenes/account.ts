import { message, t } from '../../core/language';
import { Menu, type MenuEntry, setting } from '../../core/widgets/menu';
import { TextPrompt } from '../../core/widgets/text-prompt';
import { newCode } from '../players/keys';
import { RecordsScene } from './records';
import type { Player } from './visitor';

export class AccountMenu extends Menu {
  protected readonly title = message`Account`;
  protected readonly tagline: string;
  private code: string | undefined;
  private partingCode: string | undefined;

  constructor(private readonly player: Player) {
    super(player.stack);
    const { name, returnCode } = player;
    this.tagline = returnCode
      ? t`${name}, who comes back with the code ${returnCode}`
      : t`You are ${name} here`;
  }

  protected entries(): readonly MenuEntry[] {
    const { player, stack, code } = this;
    const { accounts, presence, limits } = player.services;
    const allowWatchers = (watchable: boolean): void => {
      accounts.update(player.name, { watchable });
      presence.changed(player.name);
    };
    return [
      setting(
        {
          key: '1',
          label: t`Others may watch`,
          values: [true, false],
          value: accounts.named(player.name)?.watchable ?? false,
          show: (on) => (on ? t`setting::on` : t`setting::off`),
        },
        allowWatchers,
      ),
      {
        key: '2',
        label: t`Add a key or browser`,
        detail: code
          ? t`${code}, for ${limits.joinCodeMs / 60_000} minutes`
          : t`Get a code to type there`,
        choose: () => (this.code = accounts.issueCode(player.name, limits.joinCodeMs)),
      },
      {
        key: '3',
        label: t`Use a code`,
        detail: t`Stop being ${player.name} on this device`,
        choose: () =>
          stack.open(new TextPrompt(stack, t`Use a code`, '', (text) => player.useCode(text))),
      },
      {
        key: '4',
        label: t`Records`,
        detail: t`Take your files home`,
        choose: () => stack.open(new RecordsScene(player)),
      },
      ...(player.door === 'web' ? [this.signOutEntry()] : []),
    ];
  }

  /** A family or a class may share one browser. The code is shown first, since nothing else may lead back to the name. */
  private signOutEntry(): MenuEntry {
    const { player, partingCode } = this;
    const entry = { key: '5', label: t`Sign out` };
    if (partingCode)
      return { ...entry, detail: partingCode, choose: () => player.signOut(partingCode) };
    const showCode = (): void => {
      this.partingCode = newCode('lasting');
      this.stack.frontend.say(
        t`Write this code down, to come back as ${player.name}. Then choose Sign out again.`,
      );
    };
    return { ...entry, detail: t`Let somebody else play here`, choose: showCode };
  }

  protected override about(): readonly string[] {
    return [
      t`The server knows you by your ssh key, or by a secret that your browser keeps. Add a second one, so that losing one does not lose your name.`,
      t`A code works once. A new browser asks for it at its first screen. With a new ssh key, put join CODE at the end of the ssh command.`,
    ];
  }
}
