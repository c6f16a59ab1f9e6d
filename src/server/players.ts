import { createHash } from 'node:crypto';
import { refuse, type Refusal } from '../core/result.ts';

export const BANNED: Refusal = refuse('The host of this server has banned you, so you cannot play online here.');

/** The key of a player in the score tables. It is a hash, so a copy of the database lets nobody play as another. */
export const playerKey = (kind: 'web' | 'ssh', secret: string | Uint8Array): string =>
  `${kind}:${createHash('sha256').update(secret).digest('hex').slice(0, 32)}`;

// A guest is only a name, which anyone can type. The prefix keeps their rows apart from those of every other player.

const PREFIX = 'telnet:';

export const guestKey = (name: string): string => PREFIX + name.normalize().toLowerCase();

export const isGuestKey = (player: string): boolean => player.startsWith(PREFIX);
