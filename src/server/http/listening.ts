import { once } from 'node:events';
import type { AddressInfo, Server } from 'node:net';
import { networkInterfaces } from 'node:os';
import { ok, refuse, type Result } from '../../core/result.ts';
import { quote } from '../../core/text/text.ts';
import { errorCode } from '../../host/system-error.ts';

type Port = {
  readonly host: string;
  readonly port: number;
  /** The flag that chose the port, for a refusal to name. */
  readonly flag: string;
  readonly scheme: string;
};

export type Listening = {
  /** Where a browser or a terminal finds it, this machine's own address first. */
  readonly addresses: readonly string[];
  close(): Promise<void>;
};

function whyNotListening(error: unknown, { port, host, flag }: Port): string {
  const code = errorCode(error);
  if (code === 'EADDRINUSE')
    return `Port ${port} is in use. Stop the program that has it, or choose another with ${flag}.`;
  if (code === 'EACCES') return `This user may not listen on port ${port}. Choose one above 1023 with ${flag}.`;
  return `Coverdisk cannot listen on ${quote(host)} (${code ?? String(error)}). Give --host an address of this machine.`;
}

function hostsOf({ address }: AddressInfo): string[] {
  if (address !== '0.0.0.0' && address !== '::') return [address.includes(':') ? `[${address}]` : address];
  const outward = Object.entries(networkInterfaces())
    // A container's or a tunnel's network is seldom the one that a friend is on.
    .toSorted(([a], [b]) => Number(isVirtual(a)) - Number(isVirtual(b)))
    .flatMap(([, addresses = []]) => addresses)
    .flatMap(({ family, internal, address }) => (family === 'IPv4' && !internal ? [address] : []));
  return ['127.0.0.1', ...outward];
}

const isVirtual = (device: string): boolean =>
  /^(docker|br-|veth|virbr|vmnet|vbox|u?tun|tap|wg|tailscale)/i.test(device);

/** Gives the addresses that it can be called at, such as `telnet://127.0.0.1:2323`, this machine's own first. */
export async function listen(server: Server, where: Port): Promise<Result<string[]>> {
  try {
    await once(server.listen(where.port, where.host), 'listening');
  } catch (error) {
    return refuse(whyNotListening(error, where));
  }
  const bound = server.address() as AddressInfo;
  return ok(hostsOf(bound).map((host) => `${where.scheme}://${host}:${bound.port}`));
}
