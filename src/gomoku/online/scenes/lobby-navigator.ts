import type { Host } from '../../../core/game/host';
import type { Scene } from '../../../core/scene/scene';
import type { OnlineSession } from '../client/online-session';
import type { OnlineGame } from '../client/state';
import { studyScene } from '../../study/open';
import type { Match } from '../../types';
import { EventScene } from './event/event-scene';
import { OnlineTable, type TableOwner } from './online-table';

/** Opens and closes the scenes in front of a lobby, as the server's messages require. */
export class LobbyNavigator implements TableOwner {
  private table: OnlineTable | undefined;
  private studyBoard: Scene | undefined;
  private eventScene: EventScene | undefined;
  /** The event in which the player has just had a game, and whose table comes next. */
  private nextEvent: number | undefined;
  private ended = false;

  constructor(
    private readonly host: Pick<Host, 'stack' | 'store' | 'export'>,
    private readonly lobby: Scene,
    private readonly session: OnlineSession,
  ) {}

  get isStudying(): boolean {
    return this.host.stack.scenes.some((scene) => scene === this.studyBoard);
  }

  /** The event's screen, if one is open. */
  get event(): EventScene | undefined {
    const { eventScene } = this;
    return eventScene && this.host.stack.scenes.includes(eventScene) ? eventScene : undefined;
  }

  /** The list from which games are chosen, and to which they return. */
  get list(): Scene {
    return this.event ?? this.lobby;
  }

  openEvent(id: number): void {
    const { host, session } = this;
    if (this.event?.id === id) return;
    host.stack.returnTo(this.lobby);
    this.eventScene = new EventScene(host, session, id, () => this.arrange());
    session.follow(id);
    host.stack.open(this.eventScene);
  }

  study(match: Match, names: readonly string[], started: string): void {
    this.studyBoard = studyScene(this.host, { position: match, names, date: started.slice(0, 10) });
    this.host.stack.open(this.studyBoard);
  }

  tableShown(): void {
    this.arrange();
  }

  /** Closes the lobby, because the connection is lost for good. */
  end(): void {
    this.ended = true;
    this.arrange();
  }

  /** Brings the right scene to the front. A study is interrupted only by a game that starts. */
  arrange(): void {
    const { stack } = this.host;
    const game = this.ended ? null : this.session.state.game;
    if (game) return this.table?.isFor(game) ? this.table.show(game) : this.openTable(game);
    if (this.isStudying) return;
    if (this.ended) return stack.close(this.lobby);
    if (this.table) this.closeTable();
    const { event } = this;
    // An event that its organiser ends before the first round is gone.
    if (event && !this.session.state.events.some((each) => each.event === event.id))
      stack.close(event);
  }

  private closeTable(): void {
    this.table = undefined;
    this.host.stack.returnTo(this.list);
    if (this.nextEvent !== undefined) this.openEvent(this.nextEvent);
  }

  private openTable(game: OnlineGame): void {
    const { stack } = this.host;
    const table = (this.table = new OnlineTable(this.host, this, this.session, game));
    this.nextEvent = game.seat === null ? undefined : game.event?.id;
    stack.returnTo(this.list);
    stack.open(table);
  }
}
