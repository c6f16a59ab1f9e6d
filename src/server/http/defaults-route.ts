// GET /api/defaults: the settings in the data folder's INI files.
import { createHash } from 'node:crypto';
import { LIMITS } from '../../core/limits.ts';
import { explain } from '../../core/result.ts';
import type { Game } from '../../core/rules/game.ts';
import { GAMES } from '../../games/index.ts';
import { findAnyCase, readLimited } from '../../host/files.ts';
import type { FileDefaults } from '../../protocol/defaults.ts';
import { jsonAnswer, type HttpRoute, type Site } from './route.ts';

function defaultsIn({ dataFolder, warn }: Site, { iniName, ini }: Game): FileDefaults | undefined {
  if (!iniName || !ini) return undefined;
  const path = findAnyCase(dataFolder, iniName);
  if (path === undefined) return undefined;
  const bytes = readLimited(path, LIMITS.otherFileBytes);
  const reading = bytes.ok ? ini.read(bytes.value) : bytes;
  const { values, warnings } = reading.ok ? reading.value : { values: {}, warnings: [explain(reading)] };
  for (const warning of warnings) warn(`${path}: ${warning}`);
  const stamp = createHash('sha256')
    .update(JSON.stringify([values, warnings]))
    .digest('hex')
    .slice(0, 16);
  return { file: iniName, stamp, settings: { ...values }, warnings: [...warnings] };
}

export function defaultsRoute(site: Site): HttpRoute {
  return {
    path: /^\/api\/defaults$/,
    answer: () => jsonAnswer(Object.fromEntries(GAMES.map((game) => [game.id, defaultsIn(site, game)]))),
  };
}
