// blessed assumes one screen in a process, at that process's own terminal. This file removes what follows from that,
// and mends its other faults.
import { glyphWidth } from '../core/text';
import { BlessedScreen, type Capability, Program, Tput, unicode } from './blessed-parts';

/** Inside tmux, blessed would start a process to learn a version number that it never needs. */
export function withoutTmux<T>(make: () => T): T {
  const { TMUX } = process.env;
  delete process.env.TMUX;
  const made = make();
  if (TMUX !== undefined) process.env.TMUX = TMUX;
  return made;
}

/** These changes hold for the whole process, so they are made once and not for each screen. */
export function adaptBlessed(): void {
  // blessed misreads modern terminfo files, so it gets its own xterm-256color everywhere.
  Tput.ipaths = [];
  compileOnFirstUse();
  // Its width tables are older than emoji, and must agree with the frame's.
  unicode.charWidth = glyphWidth;
  // `bind` would put every screen in a global list, and install handlers for the process's signals and errors.
  for (const part of [Program, BlessedScreen]) Object.assign(part, { bind() {} });
  // On Windows, its own versions also run `cls` in a shell and wait for it, which would hold up a whole server.
  Object.assign(BlessedScreen.prototype, {
    enter: enterAlternateScreen,
    leave: leaveAlternateScreen,
  });
}

function enterAlternateScreen(this: BlessedScreen): void {
  const { program } = this;
  if (program.isAlt) return;
  program.alternateBuffer();
  program.put.keypad_xmit();
  program.csr(0, program.rows - 1);
  program.hideCursor();
  this.alloc();
}

function leaveAlternateScreen(this: BlessedScreen): void {
  const { program } = this;
  if (!program.isAlt) return;
  program.put.keypad_local();
  // The window may have changed size since the scrolling region was set.
  program.csr(0, program.rows - 1);
  program.showCursor();
  this.alloc();
  program.normalBuffer();
}

/** blessed would compile some 170 terminal capabilities at start-up, and then use a dozen. */
function compileOnFirstUse(): void {
  const { _compile: compile } = Tput.prototype;
  Tput.prototype._compile = function (info, name, source) {
    if (typeof source !== 'string' || source === '') return compile.call(this, info, name, source);
    let compiled: Capability | undefined;
    return function (parameters) {
      return (compiled ??= compile.call(this, info, name, source)).call(this, parameters);
    };
  };
}
