import { LIMITS } from '../../core/limits.ts';
import { ok } from '../../core/result.ts';
import { GAMES } from '../../games/index.ts';
import type { FileKind } from './file-kind.ts';

export const INI_FILES: readonly FileKind[] = GAMES.flatMap(({ id, title, iniName, ini }): FileKind[] => {
  if (!iniName || !ini) return [];
  const read: FileKind['read'] = (bytes) => {
    const file = ini.read(bytes);
    return file.ok ? ok({ fields: { ...ini.defaults, ...file.value.values }, warnings: file.value.warnings }) : file;
  };
  const names = new RegExp(`^${iniName.replace(/\W/g, '\\$&')}$`, 'i');
  return [{ kind: `${id}-ini`, title: `${title}'s options`, names, limit: LIMITS.otherFileBytes, read }];
});
