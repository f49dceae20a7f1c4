import { Fault } from './errors';
import { Host } from './host';
import type { Listing } from './listing';
import { Menu, type MenuEntry } from './menu';
import { decodeHeading } from './save';
import type { Stage } from './stage';
import type { Store } from './store';
import { capitalize } from './text';

/** The list of games, each with a Continue if it has a save. */
export class Launcher extends Menu {
  protected readonly title = 'Games';
  protected readonly tagline = 'Small games, made for the terminal';
  private listed: readonly MenuEntry[] = [];

  constructor(
    stage: Stage,
    private readonly store: Store,
    private readonly catalog: readonly Listing[],
  ) {
    super(stage);
  }

  override shown(): void {
    this.listed = [
      ...this.catalog.flatMap((listing, index) => [
        this.gameEntry(listing, String(index + 1)),
        ...this.continueEntries(listing),
      ]),
      { key: 'q', label: 'Quit', choose: () => this.stage.quit() },
    ];
  }

  protected entries(): readonly MenuEntry[] {
    return this.listed;
  }

  protected override about(): readonly string[] {
    return ['Games save themselves as you play. Leaving one brings you back here.'];
  }

  private gameEntry(listing: Listing, key: string): MenuEntry {
    const choose = (): void => {
      const launch = listing.load();
      const host = new Host(launch.game, this.stage, this.store);
      this.stage.open(launch.menu(host, launch.complete({})));
    };
    return { key, label: listing.title, detail: listing.blurb, choose };
  }

  private continueEntries(listing: Listing): MenuEntry[] {
    const detail = this.describeSave(listing.id);
    const choose = (): void => new Host(listing.load().game, this.stage, this.store).resumeOrSay();
    return detail === undefined ? [] : [{ label: '└ Continue', detail, choose }];
  }

  private describeSave(game: string): string | undefined {
    try {
      const file = this.store.saveFile(game);
      const text = file.read();
      return text === undefined ? undefined : capitalize(decodeHeading(text, file.path).summary);
    } catch (error) {
      if (error instanceof Fault) return 'The save cannot be read; choose it to see why';
      throw error;
    }
  }
}
