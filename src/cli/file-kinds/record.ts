import { parseJsonFile } from '../../core/text/decode.ts';
import { LIMITS } from '../../core/limits.ts';
import { replay } from '../../core/rules/replay.ts';
import { ok } from '../../core/result.ts';
import { identifyRecord } from '../../games/index.ts';
import type { FileKind } from './file-kind.ts';

export const recordFile: FileKind = {
  kind: 'record',
  title: 'a record',
  names: /\.json$/i,
  limit: LIMITS.recordBytes,
  read(bytes) {
    const raw = parseJsonFile(bytes);
    const found = raw.ok ? identifyRecord(raw.value) : raw;
    if (!found.ok) return found;
    const { game, record } = found.value;
    const replayed = replay(game, record);
    return replayed.ok ? ok({ fields: { game: game.id, moves: record.moves.length } }) : replayed;
  },
};
