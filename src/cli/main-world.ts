// The entry for `games world`. Its bundle leaves out the other commands, which would be half of what it has to read.
export { main } from './main';
