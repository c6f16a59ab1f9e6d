// The page's part in linking a device. protocol/device-link.ts has the steps.
import { MEBIBYTE } from '../../../core/limits.ts';
import { DONE, ok, refuse, type Result } from '../../../core/result.ts';
import { writeSavesFile } from '../../../core/storage/saves-file.ts';
import { isNameless } from '../../../core/text/names.ts';
import { MOST_SAVES_BYTES, type LinkGrant, type LinkOffer, type LinkProgress } from '../../../protocol/device-link.ts';
import { askServer } from '../../app/server.ts';
import { adoptToken, identity } from '../../online/identity.ts';
import { mergeSaves } from '../../storage/merge-saves.ts';
import { safeStore } from '../../storage/storage.ts';
import { packText, unpackText } from '../../share/links.ts';
import { playerName } from '../../ui/forms/player-name.tsx';
import { awaitedLink } from './awaited-link.ts';

/** Tokens, also those that are set aside, must not lie in the server's database. The name is the server's to give. */
const STAYS_HERE = /^(player|cards\.player|link)(\.|$)/;
const LARGEST_UNPACKED = 32 * MEBIBYTE;

const TOO_LARGE = refuse(
  'This device has too many saves to send. Under “Your saves”, delete what is set aside, or use Export.',
);
const SET_ASIDE = ' Where the two differed and could not be merged, the other copy is under “Your saves”.';

/** Empty if there are none. */
async function packedSaves(): Promise<Result<string>> {
  const texts = new Map([...safeStore.readAll()].filter(([key]) => !STAYS_HERE.test(key)));
  const packed = texts.size > 0 ? await packText(writeSavesFile(texts, new Date().toISOString())) : '';
  return packed.length <= MOST_SAVES_BYTES ? ok(packed) : TOO_LARGE;
}

/** Gives the end of a sentence for the player. */
async function merge(packed: string): Promise<Result<string>> {
  if (packed === '') return ok('');
  const text = await unpackText(packed, LARGEST_UNPACKED);
  const merged = text.ok ? await mergeSaves(text.value, () => false) : text;
  if (!merged.ok)
    return refuse(`The devices are one player now, but the other's saves could not be taken in. ${merged.why}`);
  return ok(merged.value.hasSetAside || merged.value.faults.length > 0 ? SET_ASIDE : '');
}

const asPlayer = (): { token: string; name: string } => ({ token: identity().token, name: playerName.peek() });

let collecting: Promise<Result<string | undefined>> | undefined;

/** Merges the other device's saves if they have come, and then gives a sentence for the player. */
export function collectSaves(): Promise<Result<string | undefined>> {
  return (collecting ??= collect().finally(() => (collecting = undefined)));
}

async function collect(): Promise<Result<string | undefined>> {
  const id = awaitedLink.peek();
  const progress = id === null ? undefined : await askServer<LinkProgress>('link/collect', { id });
  if (!progress?.ok) return ok(undefined);
  const { isOver, saves } = progress.value;
  const merged = saves === null ? undefined : await merge(saves);
  if ((isOver || merged?.ok) && awaitedLink.peek() === id) awaitedLink.value = null;
  if (!merged?.ok) return merged ?? ok(undefined);
  await askServer('link/done', { id });
  return ok(`The other device is linked, and both have the same saves.${merged.value}`);
}

export async function offerLink(): Promise<Result<string>> {
  // Saves that an earlier code has brought would otherwise be forgotten.
  const earlier = await collectSaves();
  const saves = earlier.ok ? await packedSaves() : earlier;
  const offer = saves.ok ? await askServer<LinkOffer>('link/offer', { ...asPlayer(), saves: saves.value }) : saves;
  if (!offer.ok) return offer;
  awaitedLink.value = offer.value.id;
  return ok(offer.value.code);
}

async function reply(id: string): Promise<Result<void>> {
  const saves = await packedSaves();
  const sent = saves.ok ? await askServer('link/reply', { id, saves: saves.value }) : saves;
  return sent.ok ? DONE : refuse(`This device is linked, but its saves did not reach the other. ${sent.why}`);
}

/** Gives a sentence for the player. After a refusal the same code may be tried again. */
export async function linkWith(code: string): Promise<Result<string>> {
  const own = await packedSaves();
  const granted = own.ok ? await askServer<LinkGrant>('link/use', { ...asPlayer(), code }) : own;
  if (!granted.ok) return granted;
  const { id, token, name, saves } = granted.value;
  if (!isNameless(name)) playerName.value = name;
  const merged = await merge(saves);
  const sent = await reply(id);
  if (!merged.ok) return merged;
  if (!sent.ok) return sent;
  // Last, since only the token that used the code may use it again. The server takes either for the same player.
  adoptToken(token);
  return ok(`This device is now ${name}, and has the saves of both.${merged.value}`);
}
