import { existsSync } from 'node:fs';
import { InputError } from '../../core/errors';
import { t } from '../../core/language';
import { playerFolderPath } from '../../storage/players';
import type { Account } from '../players/accounts';
import { keyOfCode, newCode } from '../players/keys';
import type { Services } from '../services';
import type { Caller } from './line';

/** Finds out which player a caller is, or makes them one. */
export class Identity {
  account: Account | undefined;
  /** Set once a caller without a key has been given a lasting code in its place. */
  returnCode: string | undefined;

  constructor(
    private readonly services: Services,
    private readonly caller: Pick<Caller, 'key' | 'address'>,
  ) {
    this.account = caller.key === undefined ? undefined : services.accounts.withKey(caller.key);
  }

  /** Whether the operator has removed this player, or their key has been taken from their name. */
  get isShutOut(): boolean {
    if (!this.account) return false;
    const { key } = this.caller;
    const now = this.services.accounts.named(this.account.name);
    return !now || now.removed || !now.keys.some((each) => key === undefined || each === key);
  }

  register(name: string): void {
    const { accounts, gate, store, scores, log } = this.services;
    const { key, address } = this.caller;
    if (!gate.newPlayers.allows(address))
      throw new InputError(t`Too many new players have come from your address. Try again later.`);
    const isLocal = (taken: string): boolean =>
      existsSync(playerFolderPath(store.folder, taken)) || scores.of([taken]).length > 0;
    const code = newCode('lasting');
    this.account = accounts.register(name, key ?? keyOfCode(code), isLocal);
    if (key === undefined) this.returnCode = code;
    log(`${this.account.name} is a new player, from ${address}`);
  }

  /** Puts a lasting code in the place of the caller's key, which is then free for another name. */
  signOut(name: string, code: string): void {
    const { accounts, log } = this.services;
    const keys = accounts.named(name)?.keys.filter((key) => key !== this.caller.key) ?? [];
    accounts.update(name, { keys: [...keys, keyOfCode(code)] });
    this.account = undefined;
    log(`${name} signed out`);
  }

  useCode(code: string): void {
    const { accounts, gate, log } = this.services;
    const { key, address } = this.caller;
    // A short code works once, so a caller without a key needs a lasting one to come back with.
    const lasting =
      key === undefined && !accounts.withKey(keyOfCode(code)) ? newCode('lasting') : undefined;
    const account = gate.guess(address, () =>
      accounts.redeem(code, lasting ? keyOfCode(lasting) : key),
    );
    if (!account) throw new InputError(t`That code is wrong, or has been used, or is too old.`);
    [this.account, this.returnCode] = [account, lasting];
    log(`${account.name} used a code, from ${address}`);
  }
}
