// What the protocol allows or demands, and ssh2 has no public way to do. Tests with real clients guard each.
import type { Connection, ServerChannel } from 'ssh2';

export const SOFTWARE = 'Coverdisk';

const DISCONNECT = 1;
const TOO_MANY_CONNECTIONS = 12;
const BLOCK = 8;
const LEAST_PACKET_BYTES = 1024;

/** A greeting, and at once a goodbye in clear (RFC 4253, 6 and 11.1). It costs no key exchange. */
export function turnAway(why: string): Uint8Array {
  const text = Buffer.from(why);
  const used = 4 + 1 + 1 + 4 + 4 + text.length + 4;
  const padding = BLOCK + ((BLOCK - (used % BLOCK)) % BLOCK);
  const packet = Buffer.alloc(used + padding);
  packet.writeUInt32BE(packet.length - 4, 0);
  packet.set([padding, DISCONNECT], 4);
  packet.writeUInt32BE(TOO_MANY_CONNECTIONS, 6);
  packet.writeUInt32BE(text.length, 10);
  packet.set(text, 14);
  return Buffer.concat([Buffer.from(`SSH-2.0-${SOFTWARE}\r\n`), packet]);
}

type Innards = { readonly _protocol: { channelOpenFail(channel: number, reason: number, why?: string): void } };

/** ssh2 refuses a channel with an empty sentence. */
export function explainRefusedChannels(client: Connection, why: string): void {
  const protocol = (client as unknown as Innards)._protocol;
  const fail = protocol.channelOpenFail.bind(protocol);
  protocol.channelOpenFail = (channel, reason) => fail(channel, reason, why);
}

/** ssh2 cuts output to the size that the client names, however small, and with 0 it would never return. */
export const takesWholePackets = ({ outgoing }: ServerChannel): boolean =>
  (outgoing as { readonly packetSize: number }).packetSize >= LEAST_PACKET_BYTES;
