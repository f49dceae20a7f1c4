// What the launcher opens, in one piece that it loads on demand.
export { today } from './daily';
export { DailyMenu } from './daily-menu';
export { PlayersMenu } from './players-menu';
export { SavesScene } from './saves-scene';
export { ScoresScene } from './scores-scene';
export { SettingsMenu } from './settings-menu';
