// What a server says when it refuses. It sends the English, which a client can then know again and translate.
import { later } from '../../core/language';

export const SERVER_ERRORS = {
  notJson: later`A message is not JSON.`,
  otherVersion: later`A message does not have "v":{0}, the protocol version spoken here.`,
  malformed: later`A message is malformed ({0}).`,
  helloFirst: later`The first message must be hello.`,
  helloAgain: later`You have already said hello.`,
  flood: later`Too many messages at once.`,
  tooFast: later`That is too fast. Wait a moment.`,

  noPassword: later`This server needs a password. Ask the host for it.`,
  wrongPassword: later`Wrong password. Ask the host for it.`,
  manyPasswords: later`Too many wrong passwords. Wait a minute, then try again.`,
  nameLooksTaken: later`The name {0} looks like {1}, which is in use on this server. Choose another.`,
  nameTaken: later`The name {0} is in use on this server. Choose another.`,
  ratedPlayerJoined: later`The rated player {0} has joined. Choose another name.`,
  replaced: later`You have joined this server again from somewhere else.`,
  seatTooNew: later`You are in a game whose rules this program cannot follow. Join with the one that began it.`,

  notHere: later`{0} is not here.`,
  busy: later`{0} is in the middle of a game.`,
  ownChallenge: later`You cannot challenge yourself.`,
  noChallenge: later`There is no challenge from {0}.`,
  inconsistent: later`Those settings do not go together. Taraguchi-10 is for renju on 15x15, passing is for renju, and a game has one kind of clock.`,
  noRoom: later`The server has no room for another game.`,

  notPlaying: later`You are not playing a game.`,
  notFinished: later`You have not just finished a game.`,
  opponentLeft: later`Your opponent has left.`,
  noGame: later`There is no game {0} to watch.`,
  gameTooNew: later`That game has rules that your program cannot follow.`,
  crowded: later`That game has all the watchers it can take.`,
  noRecord: later`The server has no finished game {0} that your program can follow.`,
};

/** By the feature that the player {0} lacks. */
export const CANNOT_PLAY = {
  'time-control': later`{0}'s program has no clock with an increment. Choose another clock.`,
  passes: later`{0}'s program has no passing. Leave it out.`,
  'taraguchi-10': later`{0}'s program has no Taraguchi-10. Choose another opening.`,
  consent: later`{0}'s program has no undo by consent. Turn that off.`,
};
