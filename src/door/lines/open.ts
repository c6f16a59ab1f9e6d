// The command line alone picks the caller's line: what a drop file says of ports and sockets is often untrue.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ok, refuse, type Result } from '../../core/result.ts';
import type { Caller } from '../dropfile.ts';
import { StdioLine, type StreamLine } from './stream-line.ts';
import { namesIn } from '../../host/files.ts';

// The ways to name a caller's line: the manual's PORT command, a COM port, and a host's address.

export type Port = { readonly kind: 'fossil' } | { readonly kind: 'address'; readonly address: string };

export type Address = { readonly host: string; readonly port: number };

/** Where a PC has COM1 to COM4. */
const STANDARD_ADDRESSES = [0x3f8, 0x2f8, 0x3e8, 0x2e8];

export function readPort(text: string): Result<Port> {
  const name = /^PORT:(F|[\dA-F]{3,4}):\d{1,3}$/i.exec(text)?.[1]?.toUpperCase();
  if (name === undefined) return refuse('A port looks like PORT:F:1 or PORT:03E8:5.');
  return ok(name === 'F' ? { kind: 'fossil' } : { kind: 'address', address: name });
}

export function readAddress(text: string): Result<Address> {
  const [, bracketed, host = bracketed, digits] = /^(?:\[([^\]]+)\]|([^\s:]+)):(\d+)$/.exec(text) ?? [];
  const port = Number(digits);
  return host && port >= 1 && port <= 65_535 ? ok({ host, port }) : refuse('An address looks like 127.0.0.1:2323.');
}

export const comDevice = (number: number): string =>
  process.platform === 'win32' ? `COM${number}` : `/dev/ttyS${number - 1}`;

function numberIn(file: string): number {
  try {
    return Number(readFileSync(file, 'ascii'));
  } catch {
    return 0;
  }
}

/** The serial device at a base address. Linux lists each address, with a `type` of 0 where no device answers. */
export function deviceAt(address: string, list = '/sys/class/tty'): Result<string> {
  const base = parseInt(address, 16);
  if (process.platform === 'win32' && STANDARD_ADDRESSES.includes(base)) {
    return ok(comDevice(STANDARD_ADDRESSES.indexOf(base) + 1));
  }
  const isThere = (name: string): boolean =>
    numberIn(join(list, name, 'port')) === base && numberIn(join(list, name, 'type')) > 0;
  const name = base > 0 ? namesIn(list).find(isThere) : undefined;
  if (name) return ok(`/dev/${name}`);
  return refuse(
    `This system has no serial device at ${address}. Name the device with --serial, or leave PORT out for standard I/O.`,
  );
}

export type LineOptions = {
  readonly port?: Port | undefined;
  readonly serial?: string;
  readonly baud?: number;
  readonly socketFd?: number;
  readonly connect?: Address;
};

export const DEFAULT_BAUD = 38_400;
const LAST_COM_PORT = 4;

function serialDevice({ port, serial }: LineOptions, comPort: number | undefined): Result<string> | undefined {
  if (serial === undefined) return port?.kind === 'address' ? deviceAt(port.address) : undefined;
  if (serial !== 'auto') return ok(serial);
  if (comPort !== undefined && comPort <= LAST_COM_PORT) return ok(comDevice(comPort));
  return refuse('The drop file names no port from COM1 to COM4. Name the device with --serial, in place of auto.');
}

/** A FOSSIL port is standard I/O on the hosts of today. `caller` is absent when the drop file could not be read. */
export async function openLine(options: LineOptions, caller: Caller | undefined): Promise<Result<StreamLine>> {
  const { socketFd, connect, baud = caller?.baud ?? DEFAULT_BAUD } = options;
  if (socketFd !== undefined) return (await import('./socket-line.ts')).inheritSocket(socketFd);
  if (connect) return (await import('./socket-line.ts')).connectTo(connect);
  const device = serialDevice(options, caller?.comPort);
  if (!device) return ok(new StdioLine());
  return device.ok ? (await import('./serial-line.ts')).openSerial(device.value, baud) : device;
}
