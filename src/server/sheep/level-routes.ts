// Sheep's levels: the built-in ones, and the `.lvl` files that are in the data folder at the time of asking.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText } from '../../core/text/decode.ts';
import { LIMITS } from '../../core/limits.ts';
import { explain, ok, refuse, unwrap, type Result } from '../../core/result.ts';
import { quote } from '../../core/text/text.ts';
import { BUILT_IN_LEVELS } from '../../games/sheep/built-in-levels.ts';
import { parseLevel } from '../../games/sheep/level.ts';
import { namesIn, readLimited } from '../../host/files.ts';
import { fileFault } from '../../host/system-error.ts';
import type { LevelEntry, LevelFolder } from '../../protocol/levels.ts';
import { jsonAnswer, refusalAnswer, textAnswer, type HttpAnswer, type HttpRoute, type Site } from '../http/route.ts';

/** Hidden files are passed over: macOS and editors leave them beside the real ones. */
const LEVEL_FILE = /^([^.].*)\.lvl$/is;

type Offer = { readonly entry: LevelEntry; readonly text: () => Result<string> };
type Stock = { readonly offers: readonly Offer[]; readonly faults: readonly string[] };

function offerOf(name: string, builtIn: boolean, text: Offer['text']): Result<Offer> {
  const read = text();
  const level = read.ok ? parseLevel(read.value) : read;
  if (!level.ok) return level;
  const { width, height, bubbles } = level.value;
  return ok({ entry: { name, width, height, bubbles, builtIn }, text });
}

function textOf(path: string): Result<string> {
  const bytes = readLimited(path, LIMITS.levelBytes);
  return bytes.ok ? ok(decodeText(bytes.value)) : bytes;
}

/** Differs after any change to the file. */
function stampOf(path: string): Result<string> {
  try {
    const stats = statSync(path);
    // Reading a pipe would hold up the whole server.
    if (!stats.isFile()) return refuse('This is not a plain file.');
    return ok([stats.ino, stats.size, stats.mtimeMs, stats.ctimeMs].join());
  } catch (error) {
    return refuse(fileFault(error));
  }
}

/** Gives a function that lists the levels. It parses only the files that have changed since its last call. */
function stockTaker({ dataFolder, warn }: Site): () => Stock {
  const builtIn = BUILT_IN_LEVELS.map(({ name, text }) => unwrap(offerOf(name, true, () => ok(text))));
  const parsed = new Map<string, { readonly stamp: string; readonly offer: Result<Offer> }>();

  function offerIn(file: string): Result<Offer> {
    const path = join(dataFolder, file);
    const stamp = stampOf(path);
    if (!stamp.ok) return stamp;
    if (parsed.get(file)?.stamp !== stamp.value) {
      const offer = offerOf(file.replace(LEVEL_FILE, '$1'), false, () => textOf(path));
      parsed.set(file, { stamp: stamp.value, offer });
    }
    return parsed.get(file)!.offer;
  }

  return () => {
    const files = new Set(namesIn(dataFolder).filter((file) => LEVEL_FILE.test(file)));
    for (const file of parsed.keys()) if (!files.has(file)) parsed.delete(file);
    const offers = new Map(builtIn.map((offer) => [offer.entry.name, offer]));
    const faults: string[] = [];
    for (const file of files) {
      const found = offerIn(file);
      const isTaken = found.ok && offers.get(found.value.entry.name)?.entry.builtIn === false;
      const offer = isTaken ? refuse('Another level here has the same name. Rename one of them.') : found;
      if (offer.ok) {
        offers.set(offer.value.entry.name, offer.value);
      } else {
        warn(explain(offer, join(dataFolder, file)));
        faults.push(explain(offer, file));
      }
    }
    return { offers: [...offers.values()], faults };
  };
}

function levelAnswer({ offers }: Stock, name: string): HttpAnswer {
  const offer =
    offers.find(({ entry }) => entry.name === name) ??
    offers.find(({ entry }) => entry.name.toLowerCase() === name.toLowerCase());
  const text = offer?.text();
  return text?.ok ? textAnswer(text.value) : refusalAnswer(404, `There is no level ${quote(name)}.`);
}

export function levelRoutes(site: Site): HttpRoute[] {
  const takeStock = stockTaker(site);
  const folderFor = (isFromThisMachine: boolean): LevelFolder =>
    isFromThisMachine ? { folder: site.dataFolder, faults: takeStock().faults } : { folder: null, faults: [] };
  return [
    { path: /^\/api\/levels$/, answer: () => jsonAnswer(takeStock().offers.map(({ entry }) => entry)) },
    { path: /^\/api\/levels\/([^/]+)$/, answer: ({ parts }) => levelAnswer(takeStock(), parts[0]!) },
    { path: /^\/api\/level-folder$/, answer: ({ isFromThisMachine }) => jsonAnswer(folderFor(isFromThisMachine)) },
  ];
}
