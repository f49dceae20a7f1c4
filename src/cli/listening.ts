// The flags that both servers have.
import { InputError } from '../core/errors';
import { t } from '../core/language';
import { parseWhole } from '../core/parse';

export interface ListeningFlags {
  readonly host?: string;
  readonly password?: string;
}

export function readListening({ host = '127.0.0.1', password }: ListeningFlags): {
  host: string;
  password?: string;
} {
  // An empty host or password would silently open the server to everyone.
  if (host.trim() === '' || password === '')
    throw new InputError(t`--host and --password cannot be empty.`);
  return { host, password };
}

export function parsePort(text: string | undefined, flag: string, usual: number): number {
  return text === undefined ? usual : parseWhole(text, flag, 0, 65_535);
}
