import type { WindowSize } from '../../../terminal/menu/screens/draw.ts';
import { PacedLine } from '../paced-line.ts';
import { lookFor, type Protocol, type Welcome, type Connection } from '../connection.ts';
import { TelnetNegotiation } from './telnet-negotiation.ts';

/** Some clients negotiate nothing. */
const TERMINAL_TYPE_MS = 1000;

const asLine = (text: string): string => `${text}\r\n`;

function answer(connection: Connection, welcome: Welcome): void {
  const { socket, timers } = connection;
  const line = new PacedLine(connection, socket);
  let size: WindowSize | undefined;
  let resize: ReturnType<Welcome> | undefined;

  function arrive(terminalType: string): void {
    cancelWait();
    if (resize || connection.isEnding) return;
    const hangUp = (): void => connection.hangUp(asLine(''));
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

  connection.tell = (why) => connection.hangUp(asLine(why));
  socket.on('data', (bytes: Uint8Array) => connection.isEnding || line.receive(negotiation.keysIn(bytes)));
  socket.on('end', () => connection.hangUp()).on('close', cancelWait);
  negotiation.open();
}

export const telnet: Protocol = { refusal: asLine, answer };
