import type { Host } from '../../core/game/host';
import { message, t } from '../../core/language';
import { capitalize } from '../../core/text';
import { Menu, type MenuEntry } from '../../core/widgets/menu';
import { newest } from '../editions';
import { expeditionOptions } from '../rules/options';
import type { Options, World } from '../types';
import { drawTitlePicture } from '../view/title-picture';
import { nameOf } from '../view/words/nouns';
import { ExpeditionMenu } from './expedition-menu';
import { SeedPrompt } from './seed-prompt';

export function menuFor(host: Host<World>, options: Options): Menu {
  return options.origin ? new ExpeditionMenu(host, options) : new WorldMenu(host, options);
}

class WorldMenu extends Menu {
  protected readonly title = message`World`;
  protected readonly tagline = message`A roguelike of light, fire and stealth`;
  protected override readonly picture = drawTitlePicture;

  constructor(
    private readonly host: Host<World>,
    private readonly options: Options,
  ) {
    super(host.stack);
  }

  protected entries(): readonly MenuEntry[] {
    const { host, stack, options } = this;
    const { origins, words } = newest('expedition');
    const origin = origins[0].id;
    return [
      {
        key: 'p',
        label: t`Play now`,
        detail: t`Set out on an Expedition, as a ${nameOf(words.origins[origin])}`,
        choose: () => host.start(expeditionOptions({ origin })),
      },
      {
        key: 'e',
        label: t`Expedition`,
        detail: t`The full game: choose an origin and a seed`,
        choose: () => stack.open(new ExpeditionMenu(host, expeditionOptions())),
      },
      {
        key: 'n',
        label: t`Descent`,
        detail: t`A shorter, simpler game`,
        choose: () => stack.open(new SeedPrompt(host, options)),
      },
      { key: 'l', label: t`Load`, choose: () => host.resumeOrSay() },
      { key: 'q', label: capitalize(this.quitHint), choose: () => stack.quit() },
    ];
  }

  protected override about(): readonly string[] {
    return [
      t`There are two ways to play. The Expedition is the full game, and takes about an hour. The Descent is shorter, and has fewer rules.`,
    ];
  }
}
