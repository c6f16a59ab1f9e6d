// The command line alone picks the caller's line: what a drop file says of ports and sockets is often untrue.
import { ok, refuse, type Result } from '../../core/result.ts';
import type { Caller } from '../dropfile.ts';
import { comDevice, deviceAt, type Address, type Port } from '../port.ts';
import { StdioLine, type StreamLine } from './stream-line.ts';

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
