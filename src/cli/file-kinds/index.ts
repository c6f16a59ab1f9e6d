import { DOOR_FILES } from './door.ts';
import type { FileKind } from './file-kind.ts';
import { INI_FILES } from './ini.ts';
import { recordFile } from './record.ts';
import { levelFile } from './sheep.ts';

export const FILE_KINDS: readonly FileKind[] = [...DOOR_FILES, levelFile, ...INI_FILES, recordFile];
