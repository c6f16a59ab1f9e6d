// The kinds of file that `check` can read.
import { LIMITS } from '../core/limits.ts';
import { ok, type Result } from '../core/result.ts';
import { replay } from '../core/rules/replay.ts';
import { parseJsonFile } from '../core/text/decode.ts';
import { counted } from '../core/text/text.ts';
import { DROPFILE_FORMATS, readDropfile } from '../door/dropfile.ts';
import { readGameCfg } from '../door/game-cfg.ts';
import { GAMES, identifyRecord } from '../games/index.ts';
import { GRID, readLevel, rowsOf, type Level } from '../games/sheep/level.ts';
import { spawnAreaOf } from '../games/sheep/spawn-area.ts';

type Reading = {
  /** What `check --json` prints beside `ok` and `kind`. */
  readonly fields: Readonly<Record<string, unknown>>;
  readonly warnings?: readonly string[];
};

type FileKind = {
  readonly kind: string;
  /** Completes "It is read as …". */
  readonly title: string;
  readonly names: RegExp;
  /** In bytes, if it is not `LIMITS.otherFileBytes`. */
  readonly limit?: number;
  readonly read: (bytes: Uint8Array, name: string) => Result<Reading>;
};

const dropfile: FileKind = {
  kind: 'dropfile',
  title: 'a drop file',
  names: new RegExp(DROPFILE_FORMATS.map(({ names }) => names.source).join('|'), 'i'),
  read(bytes, fileName) {
    const caller = readDropfile(bytes, fileName);
    if (!caller.ok) return caller;
    const { format, name, minutesLeft, ansi } = caller.value;
    return ok({ fields: { format, name, minutesLeft, ansi } });
  },
};

const gameCfg: FileKind = {
  kind: 'game-cfg',
  title: "the door's configuration",
  names: /\.cfg$/i,
  read(bytes) {
    const config = readGameCfg(bytes);
    return config.ok ? ok({ fields: config.value }) : config;
  },
};

function warningsAbout(level: Level): string[] {
  const cutOff = level.cells.filter((cell) => cell === GRID).length - spawnAreaOf(level).size;
  if (cutOff === 0) return [];
  return [`No craft or bubble will appear on ${counted(cutOff, 'grid square')} cut off from the largest stretch.`];
}

const levelFile: FileKind = {
  kind: 'level',
  title: 'a Sheep level',
  names: /\.lvl$/i,
  limit: LIMITS.levelBytes,
  read(bytes) {
    const level = readLevel(bytes);
    if (!level.ok) return level;
    const { width, height, bubbles } = level.value;
    return ok({ fields: { width, height, bubbles, rows: rowsOf(level.value) }, warnings: warningsAbout(level.value) });
  },
};

const INI_FILES: readonly FileKind[] = GAMES.flatMap(({ id, title, iniName, ini }): FileKind[] => {
  if (!iniName || !ini) return [];
  const read: FileKind['read'] = (bytes) => {
    const file = ini.read(bytes);
    return file.ok ? ok({ fields: { ...ini.defaults, ...file.value.values }, warnings: file.value.warnings }) : file;
  };
  const names = new RegExp(`^${iniName.replace(/\W/g, '\\$&')}$`, 'i');
  return [{ kind: `${id}-ini`, title: `${title}'s options`, names, read }];
});

const recordFile: FileKind = {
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

export const FILE_KINDS: readonly FileKind[] = [dropfile, gameCfg, levelFile, ...INI_FILES, recordFile];
