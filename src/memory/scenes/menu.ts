import type { Host } from '../../core/game/host';
import { rulesOf } from '../../core/game/save';
import { bestsByCategory, type ScoreLine } from '../../core/game/score';
import { message, sentences, t } from '../../core/language';
import { Menu, type MenuEntry, setting } from '../../core/widgets/menu';
import { ITEM_SETS, type ItemSet } from '../content/item-sets';
import { categoryOf, completeOptions, SIMON_GOALS } from '../rules/options';
import {
  type MemoryTypes,
  type Mode,
  type Options,
  SOLO_MODES,
  type Speed,
  SPEEDS,
} from '../types';
import { MODE_WORDS, SPEED_WORDS } from '../view/words';
import { TestsMenu } from './tests-menu';
import { TogetherMenu } from './together-menu';

const SET_WORDS: Readonly<Record<ItemSet, string>> = {
  digits: message`digits`,
  colours: message`colours`,
  shapes: message`shapes`,
  letters: message`letters`,
};

export class MemoryMenu extends Menu {
  protected readonly title = message`Memory`;
  protected readonly tagline = message`Watch, then repeat`;
  private readonly results: readonly ScoreLine[];
  private items: ItemSet = 'digits';
  private skill = 1;
  private reverse = false;
  private speed: Speed = 'normal';

  constructor(private readonly host: Host<MemoryTypes>) {
    super(host.stack);
    this.results = host.results();
  }

  protected entries(): readonly MenuEntry[] {
    return [
      ...SOLO_MODES.map((mode, index) => this.modeEntry(mode, String(index + 1))),
      {
        key: '5',
        label: t`Together`,
        detail: t`Two to eight players at one keyboard`,
        choose: () =>
          this.stack.open(
            new TogetherMenu(this.host.preferring({ speed: this.speed }), (mode) =>
              this.chosenFor(mode),
            ),
          ),
      },
      {
        key: '6',
        label: t`Tests`,
        detail: t`Digit span and Corsi, for a class`,
        choose: () => this.stack.open(new TestsMenu(this.host)),
      },
      setting(
        {
          label: t`Classic items`,
          values: Object.keys(ITEM_SETS) as ItemSet[],
          value: this.items,
          show: (set) => t(SET_WORDS[set]),
        },
        (items) => (this.items = items),
      ),
      setting(
        {
          label: t`Simon skill`,
          values: SIMON_GOALS.map((_, index) => index + 1),
          value: this.skill,
          show: (skill) => t`${skill}: win at ${SIMON_GOALS[skill - 1]}`,
        },
        (skill) => (this.skill = skill),
      ),
      setting(
        {
          label: t`Repeat`,
          values: [false, true],
          value: this.reverse,
          show: (reverse) => (reverse ? t`backwards` : t`forwards`),
        },
        (reverse) => (this.reverse = reverse),
      ),
      setting(
        {
          label: t`Speed`,
          values: SPEEDS,
          value: this.speed,
          show: (speed) => t(SPEED_WORDS[speed]),
        },
        (speed) => (this.speed = speed),
      ),
    ];
  }

  private modeEntry(mode: Mode, key: string): MenuEntry {
    const { title, blurb } = MODE_WORDS[mode];
    const options = completeOptions(this.chosenFor(mode));
    const comparable = this.results.filter(({ rules }) => rules === rulesOf(options));
    const best = bestsByCategory(comparable).get(categoryOf(options));
    return {
      key,
      label: t(title),
      detail: sentences(best && t`Best ${best.score}.`, t(blurb)),
      choose: () => this.host.preferring({ speed: this.speed }).start(options),
    };
  }

  private chosenFor(mode: Mode): Partial<Options> {
    return {
      mode,
      ...(mode !== 'chain' && { reverse: this.reverse }),
      ...((mode === 'classic' || mode === 'chain') && { items: ITEM_SETS[this.items] }),
      ...(mode === 'simon' && { skill: this.skill }),
    };
  }
}
