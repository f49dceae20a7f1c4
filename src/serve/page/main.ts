// The script of the page in which a visitor plays. It runs in their browser, and shows what the server draws.
import type { PageWords, ToPage } from '../wire';
import { TouchButtons } from './buttons';
import { Connection } from './connection';
import { TerminalView } from './terminal-view';
import { followTouches } from './touches';

const element = (id: string): HTMLElement => document.getElementById(id) as HTMLElement;
const words = JSON.parse(element('play').dataset.words ?? '') as PageWords;

const view = new TerminalView(element('terminal'));
const { terminal } = view;
const connection = new Connection(() => ({ columns: terminal.cols, rows: terminal.rows }), {
  onOpen: () => terminal.reset(),
  onBytes: (bytes) => view.show(bytes),
  onMessage: hear,
  onLoss: () => showStatus(words.reconnecting),
});
const type = (text: string): void => connection.type(text);
const buttons = new TouchButtons(element('hints'), element('pad'), words, type, view);
let isTyping = false;

terminal.onData(type);
terminal.onResize(() => connection.resized());
followTouches(view, type, () => isTyping && terminal.focus());

function hear(message: ToPage): void {
  if (message.type === 'started' && !message.repeatable) history.replaceState(null, '', '/');
  if (message.type === 'controls') {
    showStatus(undefined);
    if (isTyping && !message.typing) view.hideKeyboard();
    isTyping = message.typing;
    view.showBoard(message.board);
    buttons.show(message);
  }
  if (message.type === 'end' && !message.reconnect) showStatus(message.text || words.left, true);
}

function showStatus(text: string | undefined, isOver = false): void {
  element('status').hidden = text === undefined;
  element('message').textContent = text ?? '';
  element('again').hidden = !isOver;
  if (isOver) element('again').focus();
}
