import { InputError, orInputError } from '../../core/errors';
import type { Visitor } from '../scenes/visitor';
import type { Newcomer } from '../scenes/welcome';
import type { Destination } from './commands';
import type { Identity } from './identity';

/** Who a session is for, and the ways in which they can become somebody else. */
export type SignedIn = Pick<Visitor, 'name' | 'returnCode' | 'useCode' | 'signOut'>;

/** The sessions that signing in can lead to. */
export interface SessionOpener {
  welcome(newcomer: Newcomer, problem: string): void;
  enter(signedIn: SignedIn, destination: Destination): void;
  /** Closes the open session once the current key has been handled, and then runs `open`. */
  replace(open: () => void): void;
}

/** Lets a caller in as the player whom their key or code names, or else asks them for a name. */
export class SignIn {
  constructor(
    private readonly identity: Identity,
    private destination: Destination,
    private readonly opener: SessionOpener,
  ) {}

  /** This is run again if the destination needs a puzzle to be made first. By then the caller has their name. */
  begin(suggestedName: string | undefined): void {
    const { identity, destination } = this;
    if (destination.kind === 'resume' && destination.code !== undefined)
      identity.useCode(destination.code);
    if (identity.account || destination.kind === 'look') return this.enter();

    const refusal =
      suggestedName === undefined
        ? undefined
        : orInputError(() => identity.register(suggestedName));
    if (identity.account) this.enter();
    else this.welcome(refusal instanceof InputError ? refusal.message : '');
  }

  private welcome(problem: string): void {
    const register = (name: string): void => this.change(() => this.identity.register(name));
    this.opener.welcome({ register, useCode: this.useCode }, problem);
  }

  private enter(): void {
    const { identity, useCode } = this;
    const name = identity.account?.name;
    const signOut = (code: string): void => {
      if (name !== undefined) this.change(() => identity.signOut(name, code));
    };
    this.opener.enter(
      { name, returnCode: identity.returnCode, useCode, signOut },
      this.destination,
    );
    // The command is carried out once. Whoever signs in next goes to their own last place.
    this.destination = { kind: 'resume' };
  }

  private readonly useCode = (code: string): void => this.change(() => this.identity.useCode(code));

  /** A session keeps one player's store for good, so becoming somebody else takes a new session. */
  private change(changeIdentity: () => void): void {
    changeIdentity();
    this.opener.replace(() => (this.identity.account ? this.enter() : this.welcome('')));
  }
}
