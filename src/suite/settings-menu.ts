import type { Store } from '../core/game/store';
import { inLanguage, message, t } from '../core/language';
import type { SceneStack } from '../core/scene/scene-stack';
import { CHOICES, parseSetting, type Settings } from '../core/settings';
import { Menu, type MenuEntry, setting } from '../core/widgets/menu';
import { textEntry } from '../core/widgets/text-prompt';

const LABELS: Readonly<Record<keyof typeof CHOICES, string>> = {
  theme: message`Theme`,
  ascii: message`ASCII only`,
  animation: message`Animation`,
  bell: message`Bell`,
  keys: message`Movement keys`,
};

const VALUE_WORDS: Readonly<Record<string, string | undefined>> = {
  dark: message`theme::dark`,
  light: message`theme::light`,
  'colour-blind': message`theme::colour-blind`,
  on: message`setting::on`,
  off: message`setting::off`,
  auto: message`as the locale`,
};

export class SettingsMenu extends Menu {
  protected readonly title = message`Settings`;
  protected readonly tagline = message`Changes are kept at once`;
  private settings: Settings;
  /** Each language's name in that language, by its code. */
  private readonly languages: ReadonlyMap<string, string>;

  constructor(
    stack: SceneStack,
    private readonly store: Store,
  ) {
    super(stack);
    this.settings = store.settings();
    this.languages = new Map(
      store
        .languageCodes()
        .map((code) => [code, inLanguage(store.language(code), () => t`this-language::English`)]),
    );
  }

  protected entries(): readonly MenuEntry[] {
    const { stack, settings } = this;
    const networkName = textEntry(
      stack,
      { label: t`Network name`, value: settings.name, empty: t`your account's` },
      (text) => this.change('name', text),
    );
    return [
      ...(Object.keys(LABELS) as (keyof typeof LABELS)[]).map((name) =>
        setting<string>(
          {
            label: t(LABELS[name]),
            values: CHOICES[name],
            value: settings[name],
            show: valueWords,
          },
          (value) => this.change(name, value),
        ),
      ),
      setting(
        {
          label: t`Language`,
          values: ['auto', ...this.languages.keys()],
          value: settings.language,
          show: (code) => this.languages.get(code) ?? valueWords(code),
        },
        (code) => this.change('language', code),
      ),
      ...(this.store.isOnePlayer ? [] : [networkName]),
    ];
  }

  protected override about(): readonly string[] {
    return [
      t`With vi or AZERTY keys, a letter that now moves does its old job with Shift. wasd and the arrows always work.`,
      t`The bell rings when a game ends and, over the network, for a challenge or your turn.`,
    ];
  }

  /** A change that cannot be kept still holds until the player quits. */
  private change(name: keyof Settings, text: string): void {
    const change = parseSetting(name, text, () => [...this.languages.keys()]);
    this.settings = { ...this.settings, ...change };
    this.stack.frontend.applySettings(this.settings);
    this.store.changeSettings(change);
  }
}

function valueWords(value: string): string {
  return t(VALUE_WORDS[value] ?? value);
}
