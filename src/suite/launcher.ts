import { Fault, orFault } from '../core/errors';
import { Host } from '../core/game/host';
import { type Listing, numberKeyOf } from '../core/game/listing';
import { decodeHeading } from '../core/game/save';
import type { Store } from '../core/game/store';
import type { Input } from '../core/input/input';
import { ENGLISH, languageCode, message, t } from '../core/language';
import { playerWords } from '../core/player';
import type { Scene, Timer } from '../core/scene/scene';
import type { SceneStack } from '../core/scene/scene-stack';
import { capitalize } from '../core/text';
import { Menu, type MenuEntry } from '../core/widgets/menu';
import { headingOf, saveWords } from './saves';

type Screens = typeof import('./screens');

/** The other screens are loaded when one is opened, so that the launcher starts sooner. */
function screens(): Screens {
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  return require('./screens') as Screens;
}

/** The list of games, each with a Continue if it has a save. */
export class Launcher extends Menu {
  protected readonly title = message`Games`;
  protected readonly tagline = message`Small games, made for the terminal`;
  private listed: readonly MenuEntry[] = [];
  /** Translating a save's summary means loading its game, so outside English the first frame is drawn without them. */
  private summarised = false;

  constructor(
    stack: SceneStack,
    private store: Store,
    private readonly catalog: readonly Listing[],
    /** What a server offers its visitors. */
    private readonly moreEntries: () => readonly MenuEntry[] = () => [],
  ) {
    super(stack);
  }

  override get timer(): Timer | undefined {
    return this.summarised ? undefined : { kind: 'playback', ms: 20 };
  }

  override shown(): void {
    const { stack, store, catalog } = this;
    this.summarised ||= languageCode() === ENGLISH.code;
    const entry = (
      key: string,
      label: string,
      detail: string,
      scene: (all: Screens) => Scene,
    ): MenuEntry => ({
      key,
      label,
      detail,
      choose: () => stack.open(scene(screens())),
    });
    const playAs = (name: string): void => void (this.store = store.forPlayer(name));
    const players = entry(
      'p',
      t`Player`,
      playerWords(store.player),
      (all) => new all.PlayersMenu(stack, store, playAs),
    );
    this.listed = [
      ...catalog.flatMap((listing) => [this.gameEntry(listing), ...this.continueEntries(listing)]),
      entry(
        't',
        t`Daily`,
        t`Today's challenges`,
        (all) => new all.DailyMenu(stack, store, catalog, all.today()),
      ),
      ...this.moreEntries(),
      entry(
        'r',
        t`Scores`,
        t`Bests, history and replays`,
        (all) => new all.ScoresScene(stack, store, catalog),
      ),
      entry('v', t`Saves`, t`Every slot`, (all) => new all.SavesScene(stack, store, catalog)),
      ...(store.isOnePlayer ? [] : [players]),
      entry(
        'o',
        t`Settings`,
        t`Language, theme, keys and more`,
        (all) => new all.SettingsMenu(stack, store),
      ),
      { key: 'q', label: t`Quit`, choose: () => stack.quit() },
    ];
  }

  protected override react(input: Input): void {
    if (input.type !== 'time') return super.react(input);
    this.summarised = true;
    this.shown();
  }

  protected entries(): readonly MenuEntry[] {
    return this.listed;
  }

  protected override about(): readonly string[] {
    return [t`Games save themselves as you play. Leaving one brings you back here.`];
  }

  private gameEntry(listing: Listing): MenuEntry {
    const choose = (): void => {
      const launch = listing.load();
      new Host(launch, this.stack, this.store).open({ name: 'menu', options: launch.complete({}) });
    };
    const key = numberKeyOf(this.catalog, listing.id);
    return { key, label: t(listing.title), detail: t(listing.blurb), choose };
  }

  private continueGame(listing: Listing): void {
    const launch = listing.load();
    const host = new Host(launch, this.stack, this.store);
    const play = host.resumeOrSay()?.play;
    if (play && launch.game.result(play)) launch.followUp?.(host, play.progress);
  }

  private continueEntries(listing: Listing): MenuEntry[] {
    const { id, followUp } = listing;
    const file = this.store.saveFile(id);
    const heading = orFault(() => {
      const text = file.read();
      if (text === undefined) return undefined;
      return this.summarised
        ? headingOf(this.catalog, text, file.path)
        : decodeHeading(text, file.path);
    });
    const entry = (label: string, detail: string): MenuEntry[] => [
      {
        label: `└ ${label}`,
        detail,
        choose: () => this.continueGame(listing),
      },
    ];
    if (!heading) return [];
    if (heading instanceof Fault)
      return entry(t`Continue`, t`The save cannot be read; choose it to see why`);
    if (heading.finished && followUp)
      return entry(capitalize(t(followUp.hint)), t(followUp.detail));
    const player = this.store.isOnePlayer ? undefined : heading.player;
    return entry(
      heading.finished ? t`Last game` : t`Continue`,
      this.summarised ? capitalize(saveWords(this.catalog, { ...heading, player })) : '',
    );
  }
}
