import type { Frame } from '../../../core/draw/frame';
import { drawLines, type Line, lineWidth, paragraph } from '../../../core/draw/lines';
import { ACCENT, BAD, MUTED, STRONG } from '../../../core/draw/palette';
import { drawPanel } from '../../../core/draw/panel';
import { centred, type Point } from '../../../core/geometry';
import { listed, t } from '../../../core/language';
import type { List } from '../../../core/widgets/list';
import type { OnlineSession } from '../client/online-session';
import type { ClientState } from '../client/state';
import { colourName, settingsWords } from '../../board/view/words';
import { gameKindWords } from '../words';
import { drawChat } from './chat-panel';
import { LOBBY_LISTS, type LobbyList, type LobbyRow } from './lobby-lists';

const TAB_ROWS = 1;
const HEADLINE_ROWS = 2;
/** The columns that a list keeps for marking its selected row. */
const MARK_WIDTH = 2;

export function drawLobby(
  frame: Frame,
  session: OnlineSession,
  shown: LobbyList,
  selection: List,
): void {
  const { body } = frame;
  const { state } = session;
  const { lobby, name } = state;
  const area = centred(body, {
    width: Math.min(body.width, 100),
    height: Math.min(body.height, 36),
  });
  const upper = Math.ceil(area.height * 0.62);
  const title = t`Lobby: ${lobby.playerCount} {player|players}, ${lobby.gameCount} {game|games}. You are ${name}`;
  const inside = drawPanel(frame, { ...area, height: upper }, title);

  drawTabs(
    frame,
    inside,
    LOBBY_LISTS.map(({ title }) => t(title)),
    LOBBY_LISTS.indexOf(shown),
  );
  const rows = shown.rows(state);
  const wholeLine = ({ line, detail = '' }: LobbyRow): Line => [...line, [detail, MUTED]];
  const fits = (row: LobbyRow): boolean => lineWidth(wholeLine(row)) <= inside.width - MARK_WIDTH;
  const selected = rows.at(selection.selected(rows.length));
  const lines = [
    ...headline(state, t((rows.length === 0 && shown.empty) || shown.lead), inside.width),
    ...(selected?.detail && !fits(selected) ? paragraph(selected.detail, inside.width) : []),
  ];
  drawLines(frame, { ...inside, y: inside.y + TAB_ROWS }, lines);
  const top = TAB_ROWS + Math.max(HEADLINE_ROWS, lines.length);
  const listArea = { ...inside, y: inside.y + top, height: inside.height - top };
  selection.draw(frame, listArea, rows, (row) => (fits(row) ? wholeLine(row) : row.line));

  const lower = { ...area, y: area.y + upper, height: area.height - upper };
  drawChat(frame, session, drawPanel(frame, lower, t`Chat`));
}

export function drawTabs(
  frame: Frame,
  { x, y }: Point,
  titles: readonly string[],
  shown: number,
): void {
  titles.forEach((title, index) => {
    const key = String(index + 1);
    const style = index === shown ? { ...STRONG, inverse: true } : MUTED;
    const end = frame.write(x, y, ` ${key} ${title} `, style);
    frame.setTarget({ x, y, width: end - x, height: 1 }, { keys: [key] });
    x = end + 1;
  });
}

function headline(state: ClientState, usual: string, width: number): Line[] {
  const { connected, challenges, awaiting } = state;
  if (!connected) return paragraph(t`Connection lost. Trying to get back...`, width, BAD);
  if (challenges.length > 0) {
    const [{ from, colour, settings, rated }] = challenges;
    return paragraph(
      t`${from} challenges you, as ${colourName(colour)}: ${listed([gameKindWords(rated), settingsWords(settings)])}. Accept? (y/n)`,
      width,
      ACCENT,
    );
  }
  return awaiting === null
    ? paragraph(usual, width, MUTED)
    : paragraph(t`Waiting for ${awaiting} to answer your challenge.`, width, STRONG);
}
