import type { Host } from '../core/host';
import { Menu, type MenuEntry } from '../core/menu';
import type { Gomoku, Options } from './parts';
import { settingsEntries } from './settings-menu';
import { about } from './view/words';

export class GomokuMenu extends Menu {
  protected readonly title = 'Gomoku';
  protected readonly tagline = 'Five in a row';

  constructor(
    private readonly host: Host<Gomoku>,
    private options: Options,
  ) {
    super(host.stage);
  }

  protected entries(): readonly MenuEntry[] {
    const { host, options } = this;
    return [
      {
        key: 't',
        label: 'Two players',
        detail: 'At this keyboard',
        choose: () => host.start(options),
      },
      {
        key: 'h',
        label: 'Host',
        detail: 'Start a server for friends',
        choose: () => this.connect('host'),
      },
      {
        key: 'j',
        label: 'Join',
        detail: "Play on a friend's server",
        choose: () => this.connect('join'),
      },
      ...settingsEntries(options, (settings) => (this.options = { ...options, ...settings })),
    ];
  }

  protected override about(): readonly string[] {
    return about(this.options);
  }

  private connect(role: 'host' | 'join'): void {
    // eslint-disable-next-line @typescript-eslint/no-require-imports -- local play never loads the network
    const { ConnectMenu } = require('./online/connect') as typeof import('./online/connect');
    const { size, rule, opening, undos, clock } = this.options;
    this.stage.open(new ConnectMenu(this.host, role, { size, rule, opening, undos, clock }));
  }
}
