// GET /api/defaults: the settings in the data folder's INI files.
import { createHash } from 'node:crypto';
import { LIMITS } from '../../core/limits.ts';
import { explain, type Result } from '../../core/result.ts';
import { readSheepIni } from '../../games/sheep/ini.ts';
import { readThirteenOutIni } from '../../games/thirteen-out/ini.ts';
import { findAnyCase, readLimited } from '../../host/files.ts';
import type { FileDefaults } from '../../protocol/defaults.ts';
import { jsonAnswer, type HttpRoute, type Site } from './route.ts';

type IniFile = {
  readonly game: string;
  readonly name: string;
  readonly read: (bytes: Uint8Array) => Result<{ readonly values: object; readonly warnings: readonly string[] }>;
};

const INI_FILES: readonly IniFile[] = [
  { game: '13out', name: '13OUT.INI', read: readThirteenOutIni },
  { game: 'sheep', name: 'sheep.ini', read: readSheepIni },
];

function defaultsIn({ dataFolder, warn }: Site, { name, read }: IniFile): FileDefaults | undefined {
  const path = findAnyCase(dataFolder, name);
  if (path === undefined) return undefined;
  const bytes = readLimited(path, LIMITS.otherFileBytes);
  const reading = bytes.ok ? read(bytes.value) : bytes;
  const { values, warnings } = reading.ok ? reading.value : { values: {}, warnings: [explain(reading)] };
  for (const warning of warnings) warn(`${path}: ${warning}`);
  const stamp = createHash('sha256')
    .update(JSON.stringify([values, warnings]))
    .digest('hex')
    .slice(0, 16);
  return { file: name, stamp, settings: { ...values }, warnings: [...warnings] };
}

export function defaultsRoute(site: Site): HttpRoute {
  return {
    path: /^\/api\/defaults$/,
    answer: () => jsonAnswer(Object.fromEntries(INI_FILES.map((file) => [file.game, defaultsIn(site, file)]))),
  };
}
