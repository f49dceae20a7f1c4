import type { AddressInfo } from 'node:net';
import { encode } from 'uqr';
import { t } from '../core/language';
import { formatAddress, reachableAt } from '../gomoku/online/protocol/address';
import { isLoopback } from '../gomoku/online/server/admission';

const USUAL_SSH_PORT = 22;
/** The index is 2 if a QR code's upper square is drawn, plus 1 if its lower one is. */
const HALF_BLOCKS = [' ', '▄', '▀', '█'];

export interface Listening {
  readonly ssh: Pick<AddressInfo, 'address' | 'port'>;
  readonly web: Pick<AddressInfo, 'address' | 'port'>;
  readonly fingerprint: string;
  readonly hasTls: boolean;
  readonly hasPassword: boolean;
  readonly url: URL | undefined;
}

/** What a server prints as it starts: where it listens, and what friends should type. */
export function invitation(listening: Listening, inColour: boolean): string {
  const { ssh, web, fingerprint, hasTls, hasPassword, url } = listening;
  const siteAt = (host: string): string =>
    `${hasTls ? 'https' : 'http'}://${formatAddress(host, web.port)}`;
  const isLocal = isLoopback(ssh.address);
  const hosts = url && !isLocal ? [url.hostname] : reachableAt(ssh.address);
  const sites = url ? [url.origin] : hosts.map(siteAt);
  const port = ssh.port === USUAL_SSH_PORT ? '' : ` -p ${ssh.port}`;
  const lines = [
    // Programs wait for these two lines, so they are not translated.
    `ssh listening on ${formatAddress(ssh.address, ssh.port)}`,
    `web listening on ${siteAt(web.address)}`,
    '',
    ...sites.map((site) => t`In a browser: ${site}`),
    ...hosts.map((host) => t`In a terminal: ${`ssh -t${port} NAME@${host}`}`),
    t`Its host key is ${fingerprint}`,
  ];
  if (isLocal && !url)
    return [
      ...lines,
      t`That works on this computer only. To let others in, add --host 0.0.0.0.`,
    ].join('\n');
  return [
    ...lines,
    hasPassword
      ? t`Friends also need the password.`
      : t`Anyone who can reach it can play. --password keeps strangers out.`,
    ...(sites[0].startsWith('https')
      ? []
      : [t`The page is not encrypted. Beyond a network that you trust, use --tls-cert.`]),
    '',
    qrCode(sites[0], inColour),
  ].join('\n');
}

/** Draws two of the code's squares in each character. With colour it is black on white, whatever the terminal's own colours are. */
export function qrCode(text: string, inColour: boolean): string {
  const { data } = encode(text, { border: 2 });
  // Without colour the ground is taken to be dark, and so the light modules are the ones that are drawn.
  const isDrawn = (isDark = false): number => Number(isDark === inColour);
  return data
    .filter((_, y) => y % 2 === 0)
    .map((upper, y) =>
      upper
        .map((isDark, x) => HALF_BLOCKS[2 * isDrawn(isDark) + isDrawn(data.at(2 * y + 1)?.[x])])
        .join(''),
    )
    .map((row) => (inColour ? `\x1b[38;5;16;48;5;231m${row}\x1b[m` : row))
    .join('\n');
}
