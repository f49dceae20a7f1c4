import { randomBytes } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { hostname } from 'node:os';
import { Fault, orFault } from '../../core/errors';
import type { Language } from '../../core/language';
import { isSameSecret } from '../../gomoku/online/protocol/proofs';
import { isLoopback } from '../../gomoku/online/server/admission';
import { languageCodes, readLanguage } from '../../storage/languages';
import { playerFolderPath } from '../../storage/players';
import { SettingsFile } from '../../storage/settings';
import { type Environment, languageCodeFor } from '../../terminal/environment';
import type { Account } from '../players/accounts';
import { keyOf } from '../players/keys';
import type { Services } from '../services';

/** Browsers keep no cookie for longer. Each visit renews it. */
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

/** How the site is reached. */
export interface Site {
  /** What the server listens on. */
  readonly host: string;
  readonly hasTls: boolean;
  /** The address that visitors type, where a proxy or a domain name stands in front. */
  readonly url: URL | undefined;
}

/** What one request says about the browser that sent it. */
export class Browser {
  constructor(
    private readonly services: Services,
    private readonly site: Site,
    private readonly request: IncomingMessage,
  ) {}

  /** Only a proxy on this computer is believed about whom it speaks for, and only in the entry that it added itself. */
  get address(): string {
    const { socket, headers } = this.request;
    const peer = socket.remoteAddress ?? '';
    const forwarded = String(headers['x-forwarded-for']).split(',').at(-1)?.trim() ?? '';
    return this.site.url && isLoopback(peer) && isIP(forwarded) ? forwarded : peer;
  }

  /**
   * Any site can point its own domain name at this server, and its pages would then count as ours (DNS rebinding).
   * So only names that are known to be this server's are answered. With TLS, the certificate settles that.
   */
  get knowsServer(): boolean {
    const { host, hasTls, url } = this.site;
    const asked = `http://${this.request.headers.host}`;
    if (!URL.canParse(asked)) return false;
    const name = new URL(asked).hostname;
    const own = ['localhost', host, hostname(), `${hostname()}.local`, url?.hostname];
    return (
      hasTls ||
      isIP(name.replace(/^\[|\]$/g, '')) > 0 ||
      own.some((one) => one?.toLowerCase() === name)
    );
  }

  /** A browser always names the page that opens a socket or sends a form. Other programs name none. */
  get isFromAnotherSite(): boolean {
    const { origin, host } = this.request.headers;
    const { hasTls, url } = this.site;
    if (origin === undefined || origin === url?.origin) return false;
    return !this.knowsServer || origin !== `${hasTls ? 'https' : 'http'}://${host}`;
  }

  get key(): string | undefined {
    const secret = this.cookie('player');
    return secret === undefined ? undefined : keyOf('browser', secret);
  }

  get account(): Account | undefined {
    const { key } = this;
    return key === undefined ? undefined : this.services.accounts.withKey(key);
  }

  get hasPassword(): boolean {
    return (
      this.services.gate.password === undefined ||
      isSameSecret(this.cookie('pass') ?? '', this.pass)
    );
  }

  /** xterm.js shows Unicode and 24-bit colour. */
  get environment(): Environment {
    const known = languageCodes();
    const wanted = (this.request.headers['accept-language'] ?? '').toLowerCase().split(',');
    const code = wanted
      .map((tag) => tag.trim().split(/[-;]/)[0])
      .find((one) => known.includes(one));
    return { TERM: 'xterm-256color', COLORTERM: 'truecolor', LANG: `${code ?? 'en'}.UTF-8` };
  }

  /** The player's own choice, or else the browser's. */
  get language(): Language {
    const settings = orFault(() => {
      const { account, services } = this;
      return (
        account && new SettingsFile(playerFolderPath(services.store.folder, account.name)).read()
      );
    });
    const choice = !settings || settings instanceof Fault ? 'auto' : settings.language;
    return readLanguage(languageCodeFor(choice, this.environment));
  }

  /** The header that gives a browser its secret, or renews the one that it has. */
  playerCookie(): string {
    return this.cookieHeader('player', this.cookie('player') ?? randomBytes(32).toString('hex'));
  }

  passCookie(): string {
    return this.cookieHeader('pass', this.pass);
  }

  /** It changes with the password, so a new password shuts everyone out again. */
  private get pass(): string {
    return this.services.secrets(`pass ${this.services.gate.password}`);
  }

  private cookie(kind: string): string | undefined {
    const pattern = new RegExp(`(?:^|; *)${this.cookieName(kind)}=([\\da-f]{64})(?:;|$)`);
    return pattern.exec(this.request.headers.cookie ?? '')?.[1];
  }

  /** Cookies ignore the port, so two servers on one computer need different names. */
  private cookieName(kind: string): string {
    return `games-${kind}-${this.services.secrets('cookie name').slice(0, 8)}`;
  }

  private cookieHeader(kind: string, value: string): string {
    const { hasTls, url } = this.site;
    const secure = hasTls || url?.protocol === 'https:' ? '; Secure' : '';
    return `${this.cookieName(kind)}=${value}; Path=/; Max-Age=${COOKIE_SECONDS}; HttpOnly; SameSite=Lax${secure}`;
  }
}
