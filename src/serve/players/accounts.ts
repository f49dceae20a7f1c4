import { randomUUID } from 'node:crypto';
import { statSync } from 'node:fs';
import * as v from 'valibot';
import { Fault, InputError, quote } from '../../core/errors';
import { t } from '../../core/language';
import { DEFAULT_PLAYER, parsePlayer, playerKey } from '../../core/player';
import { appearancesOf } from '../../gomoku/online/protocol/look-alikes';
import { parseName } from '../../gomoku/online/protocol/protocol';
import { MEBIBYTE, readTextIfAny, writeAtomically } from '../../storage/files';
import { whileLocked } from '../../storage/lock';
import { guarded, OWNER_ONLY, serverFile } from '../folder';
import type { Limits } from '../limits';
import { keyOfCode, newCode } from './keys';

const FORMAT = 1;
const LARGEST_FILE = 64 * MEBIBYTE;

const accountSchema = v.looseObject({
  name: v.string(),
  id: v.string(),
  created: v.string(),
  keys: v.array(v.string()),
  watchable: v.boolean(),
  removed: v.boolean(),
  /** The short code that joins another key to it. */
  code: v.optional(v.object({ key: v.string(), expires: v.string() })),
  /** The Monday of the last week whose one try was taken. */
  weekly: v.optional(v.string()),
  /** A hash of the address from which that try began. The same address hashes differently each week. */
  weeklyFrom: v.optional(v.string()),
  /** The Mondays of the weeks in which somebody else's try had already begun from the same address. */
  sharedWeeks: v.optional(v.array(v.string())),
});
const fileSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ format: v.literal(FORMAT), accounts: v.array(accountSchema) }),
);

export type Account = Readonly<v.InferOutput<typeof accountSchema>>;

/** The players whom a server knows. The operator's commands change the same file, from another process. */
export class Accounts {
  private readonly path: string;
  private stamp: string | undefined;
  private byName = new Map<string, Account>();
  private byKey = new Map<string, Account>();
  private readonly appearances = new Map<string, readonly string[]>();

  constructor(
    saveFolder: string,
    private readonly limits: Limits,
  ) {
    this.path = serverFile(saveFolder, 'accounts.json');
    this.refresh();
  }

  get all(): Account[] {
    return [...this.byName.values()];
  }

  named(name: string): Account | undefined {
    return this.byName.get(playerKey(name));
  }

  withKey(key: string): Account | undefined {
    this.refresh();
    return this.byKey.get(key);
  }

  /** Reads the file again if another process has changed it. */
  refresh(): void {
    guarded(this.path, () => {
      const stamp = this.stampNow();
      if (stamp === this.stamp) return;
      const text = readTextIfAny(this.path, LARGEST_FILE);
      const parsed = text === undefined ? undefined : v.safeParse(fileSchema, text);
      if (parsed && !parsed.success)
        throw new Fault(
          t`${this.path} is damaged, or is from a newer version of games. Restore it from a backup, or upgrade.`,
        );
      this.keep(parsed?.output.accounts ?? [], stamp);
    });
  }

  /** `isLocal` says whether a name has files or scores in the save folder, which a visitor must not inherit. */
  register(typed: string, key: string, isLocal: (name: string) => boolean): Account {
    const name = parsePlayer(parseName(typed));
    if (!/^[\p{L}\p{N}]/u.test(name))
      throw new InputError(t`A name starts with a letter or a digit, unlike ${quote(name)}.`);
    const created = new Date().toISOString();
    const account = {
      name,
      id: randomUUID(),
      created,
      keys: [key],
      watchable: true,
      removed: false,
    };
    this.change((accounts) => {
      if (accounts.length >= this.limits.players)
        throw new InputError(t`This server takes no more players.`);
      if (name === DEFAULT_PLAYER || this.hasNamesake(name) || isLocal(name))
        throw new InputError(t`The name ${name} is taken, or looks like one that is.`);
      return [...withoutKey(accounts, key), account];
    });
    return account;
  }

  update(name: string, changes: Partial<Account>): void {
    this.change((accounts) => {
      const own = this.named(name);
      return accounts.map((account) => (account === own ? { ...account, ...changes } : account));
    });
  }

  /** Gives a short code that joins one more key to an account. It takes the place of any earlier code. */
  issueCode(name: string, validMs: number): string {
    const code = newCode('short');
    const expires = new Date(Date.now() + validMs).toISOString();
    this.update(name, { code: { key: keyOfCode(code), expires } });
    return code;
  }

  /** Moves `key`, if there is one, to the account that a short or lasting code belongs to. Gives nothing for a wrong code. */
  redeem(code: string, key: string | undefined): Account | undefined {
    const [typed, now] = [keyOfCode(code), new Date().toISOString()];
    const found =
      this.withKey(typed) ?? this.all.find(({ code }) => code?.key === typed && code.expires > now);
    if (!found || found.removed) return undefined;
    if (key === undefined) return found;
    this.change((accounts) =>
      withoutKey(accounts, key).map((account) => {
        if (account.id !== found.id) return account;
        // The oldest keys give way, since browsers forget theirs without a word.
        const keys = [...account.keys, key].slice(-this.limits.keysPerPlayer);
        return { ...account, keys, code: undefined };
      }),
    );
    return this.named(found.name);
  }

  private hasNamesake(name: string): boolean {
    const own = appearancesOf(name);
    const looksAlike = (other: Account): boolean => {
      const appearances = this.appearances.get(other.name) ?? appearancesOf(other.name);
      this.appearances.set(other.name, appearances);
      return appearances.some((one) => own.includes(one));
    };
    return this.named(name) !== undefined || this.all.some(looksAlike);
  }

  private change(edit: (accounts: readonly Account[]) => Account[]): void {
    guarded(this.path, () =>
      whileLocked(`${this.path}.lock`, () => {
        this.refresh();
        const accounts = edit(this.all);
        writeAtomically(this.path, `${JSON.stringify({ format: FORMAT, accounts })}\n`, OWNER_ONLY);
        this.keep(accounts, this.stampNow());
      }),
    );
  }

  private keep(accounts: readonly Account[], stamp: string): void {
    this.stamp = stamp;
    this.byName = new Map(accounts.map((account) => [playerKey(account.name), account]));
    this.byKey = new Map(accounts.flatMap((account) => account.keys.map((key) => [key, account])));
  }

  private stampNow(): string {
    const stats = statSync(this.path, { throwIfNoEntry: false });
    return `${stats?.ino} ${stats?.size} ${stats?.mtimeMs}`;
  }
}

function withoutKey(accounts: readonly Account[], key: string): Account[] {
  return accounts.map((account) =>
    account.keys.includes(key)
      ? { ...account, keys: account.keys.filter((other) => other !== key) }
      : account,
  );
}
