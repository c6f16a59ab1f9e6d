// What a page tells the server about itself.
import * as z from 'zod/mini';
import { tokenSchema } from '../../protocol/player.ts';
import { versionOfScript } from '../../protocol/rooms/messages.ts';
import { keptSignal } from '../storage/storage.ts';

const token = keptSignal({
  key: 'player',
  label: 'online identity',
  schema: z.nullable(tokenSchema),
  fallback: null,
  isBlank: (secret) => secret === null,
});

/** Plain HTTP has no `crypto.randomUUID`. */
const drawToken = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');

export function identity(): { readonly version: string; readonly token: string } {
  const script = document.querySelector<HTMLScriptElement>('script[type="module"][src]');
  return { version: versionOfScript(script?.src ?? ''), token: (token.value = token.peek() ?? drawToken()) };
}

/** Null until this browser has played online. */
export const knownToken = (): string | null => token.peek();

/** Makes this browser the player of another device. */
export const adoptToken = (secret: string): void => void (token.value = secret);

/** A player may stay nameless. The browser's history remembers that through a reload of this one address. */
export const skipNaming = (): void => history.replaceState('named', '');
export const isNamingSkipped = (): boolean => history.state === 'named';
