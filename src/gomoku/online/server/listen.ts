import { once } from 'node:events';
import type { AddressInfo, Server } from 'node:net';
import { Fault } from '../../../core/errors';
import { t } from '../../../core/language';
import { formatAddress, networkCause } from '../protocol/address';

/** Gives the address and port in use, or throws a `Fault` that says why they cannot be had. */
export async function listen(server: Server, host: string, port: number): Promise<AddressInfo> {
  try {
    await once(server.listen(port, host), 'listening');
    return server.address() as AddressInfo;
  } catch (error) {
    throw new Fault(
      t`Cannot listen on ${formatAddress(host, port)}: ${networkCause(error)}. Choose another port or host.`,
    );
  }
}
