import { Fault, orFault } from '../core/errors';
import { Host } from '../core/game/host';
import { fullTitle, type Listing, numberKeyOf } from '../core/game/listing';
import { type Score, scoresOf } from '../core/game/score';
import type { Store } from '../core/game/store';
import { message, t } from '../core/language';
import { DEFAULT_PLAYER, playerKey, samePlayer } from '../core/player';
import { fingerprint } from '../core/random';
import type { SceneStack } from '../core/scene/scene-stack';
import { capitalize } from '../core/text';
import { Menu, type MenuEntry } from '../core/widgets/menu';
import {
  type Challenge,
  challengesOn,
  type Day,
  resultOf,
  resultWords,
  shareText,
  streakOn,
} from './daily';
import { inWords } from './scores';

const SLOT = 'daily';

export class DailyMenu extends Menu {
  protected readonly title = message`Daily`;
  protected tagline = '';
  private readonly challenges: readonly Challenge[];
  private scores: readonly Score[];

  constructor(
    stack: SceneStack,
    private readonly store: Store,
    private readonly catalog: readonly Listing[],
    private readonly day: Day,
  ) {
    super(stack);
    this.scores = this.ownScores((text) => stack.frontend.warn(text));
    this.challenges = challengesOn(day, catalog);
    stack.frontend.setExitMessage(() => {
      const scores = this.ownScores();
      return this.challenges.some((challenge) => resultOf(challenge, scores))
        ? shareText(day, this.challenges, scores)
        : undefined;
    });
  }

  override get hub(): boolean {
    return true;
  }

  override shown(): void {
    this.scores = this.ownScores();
    this.tagline = t`${this.day}, the same for everyone. Your streak: ${streakOn(this.day, this.scores)} {day|days}`;
  }

  protected entries(): readonly MenuEntry[] {
    return this.challenges.map((challenge) => {
      const { listing, variant } = challenge;
      const result = resultOf(challenge, this.scores);
      return {
        key: variant === listing.variants[0] ? numberKeyOf(this.catalog, listing.id) : undefined,
        label: fullTitle(listing, variant),
        detail: result ? `★ ${capitalize(resultWords(result))}` : challenge.daily.goal,
        choose: () => this.play(challenge),
      };
    });
  }

  protected override about(): readonly string[] {
    return [
      t`Each UTC day has one challenge for each game. Your first finish is your result, and finishing any of them without help keeps the streak.`,
      t`When you quit, your results are printed, ready to paste to friends.`,
    ];
  }

  private ownScores(warn?: (text: string) => void): Score[] {
    return scoresOf(this.store.player, inWords(this.store.scores.all(warn), this.catalog));
  }

  /** Challenges have slots of their own, so they never disturb another game. Existing saves use these slot names, so they must not change. */
  private play({ variant, seed, daily }: Challenge): void {
    const { player } = this.store;
    const slot = [
      SLOT,
      variant.id !== variant.game && variant.id,
      !samePlayer(player, DEFAULT_PLAYER) && fingerprint(playerKey(player)),
    ];
    const host = new Host(variant.load(), this.stack, this.store).inSlot(
      slot.filter(Boolean).join('-'),
    );
    const save = orFault(() => host.readSave(host.saveFile()));
    if (!(save instanceof Fault) && save?.seed === seed && !host.game.result(save)) host.resume();
    else host.start(daily.options, seed);
  }
}
