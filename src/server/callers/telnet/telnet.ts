import type { WindowSize } from '../../../terminal/menu/screens/draw.ts';
import { PacedLine } from '../paced-line.ts';
import { lookFor, type Protocol, type Welcome } from '../protocol.ts';
import { TelnetNegotiation } from './telnet-negotiation.ts';
import type { Wire } from '../connection.ts';

/** Some clients negotiate nothing. */
const TERMINAL_TYPE_MS = 1000;

const asLine = (text: string): string => `${text}\r\n`;

function answer(wire: Wire, welcome: Welcome): void {
  const { socket, timers } = wire;
  const line = new PacedLine(wire, socket);
  let size: WindowSize | undefined;
  let resize: ReturnType<Welcome> | undefined;

  function arrive(terminalType: string): void {
    cancelWait();
    if (resize || wire.isEnding) return;
    const hangUp = (): void => wire.hangUp(asLine(''));
    resize = welcome({ line, look: lookFor(terminalType), size, name: undefined, player: undefined, hangUp });
  }
  const cancelWait = timers.after(TERMINAL_TYPE_MS, () => arrive(''));
  const negotiation = new TelnetNegotiation({
    send: (bytes) => socket.writable && socket.write(bytes),
    onTerminalType: arrive,
    onResize(given) {
      size = given;
      resize?.(given);
    },
  });

  wire.tell = (why) => wire.hangUp(asLine(why));
  socket.on('data', (bytes: Uint8Array) => wire.isEnding || line.receive(negotiation.keysIn(bytes)));
  socket.on('end', () => wire.hangUp()).on('close', cancelWait);
  negotiation.open();
}

export const telnet: Protocol = { refusal: asLine, answer };
