// sheep.ini. The manual names the file but not its settings, so these names are ours.
import {
  choiceSetting,
  readIni,
  wholeNumberSetting,
  type IniReading,
  type IniSchema,
  type IniSetting,
} from '../../core/text/ini.ts';
import { ok, type Result } from '../../core/result.ts';
import { listOf } from '../../core/text/text.ts';
import { ACTIONS, DEFAULT_KEYS, keyCodeIn, withKey, type Action, type KeySet } from './keys.ts';
import { SHEEP_NUMBER, SHEEP_TIME, type Range, type Scoring } from './scoring.ts';

export const STARS: Range = { least: 0, most: 20_000, usual: 1000 };

/** A side of null is the window's own. */
export type ScreenMode = { readonly width: number | null; readonly height: number | null; readonly depth: number };

export const CAMERAS = ['chase', 'overhead'] as const;
export type CameraName = (typeof CAMERAS)[number];

type SheepSettings = ScreenMode & Scoring & { readonly stars: number; readonly keys: readonly KeySet[] };

/** All of the Options dialog. */
type SheepIni = SheepSettings & { readonly camera: CameraName; readonly hasMusic: boolean };

export const SHEEP_DEFAULTS: SheepSettings = {
  width: null,
  height: null,
  depth: 32,
  stars: STARS.usual,
  sheepTime: SHEEP_TIME.usual,
  sheepNumber: SHEEP_NUMBER.usual,
  keys: DEFAULT_KEYS,
};

/** The 2001 manual, "Options": the smallest mode, and the one that the game reverts to. */
export const FALLBACK_MODE = { width: 320, height: 200, depth: 8 } as const;
export const LARGEST_SIDE = 8192;
export const DEPTHS: readonly number[] = [8, 15, 16, 24, 32];

type KeySlot = `${Action}${number}`;
type Written = Omit<SheepIni, 'keys'> & Record<KeySlot, string>;
type Part = { readonly values: Partial<SheepIni>; readonly warnings: readonly string[] };

const KEY_SLOTS = DEFAULT_KEYS.flatMap((_, player) =>
  ACTIONS.map((action) => ({ player, action, section: `player${player + 1}`, slot: `${action}${player}` as const })),
);

/** Any number is read, since one that cannot be used has a rule of its own. */
const modeSetting = (name: string): IniSetting<number> => ({
  section: 'graphics',
  name,
  expects: 'a whole number',
  read: (text) => (/^[+-]?\d+(\.0+)?$/.test(text) ? Number(text) : undefined),
});

const OWN_SIZE = 'window';

const sideSetting = (name: string): IniSetting<number | null> => ({
  ...modeSetting(name),
  expects: `a whole number or "${OWN_SIZE}"`,
  read: (text) => (text.toLowerCase() === OWN_SIZE ? null : modeSetting(name).read(text)),
});

const keySetting = (section: string, name: string): IniSetting<string> => ({
  section,
  name,
  expects: 'a key such as KeyW, ArrowUp, Numpad8 or Space',
  read: keyCodeIn,
});

const SCHEMA: IniSchema<Written> = {
  width: sideSetting('width'),
  height: sideSetting('height'),
  depth: modeSetting('depth'),
  stars: wholeNumberSetting('graphics', 'stars', STARS.least, STARS.most),
  camera: choiceSetting<CameraName>('graphics', 'view', { chase: 'chase', overhead: 'overhead' }),
  hasMusic: choiceSetting('game', 'music', { on: true, off: false }),
  sheepTime: wholeNumberSetting('game', 'sheep_time', SHEEP_TIME.least, SHEEP_TIME.most),
  sheepNumber: wholeNumberSetting('game', 'sheep_number', SHEEP_NUMBER.least, SHEEP_NUMBER.most),
  ...Object.fromEntries(KEY_SLOTS.map(({ slot, section, action }) => [slot, keySetting(section, action)])),
};

function fallbackIn({ values, lines }: IniReading<Written>): Part {
  const warnings = (['width', 'height', 'depth'] as const).flatMap((name) => {
    const value = values[name];
    if (value === undefined || value === null) return [];
    const isUsable = name === 'depth' ? DEPTHS.includes(value) : value >= FALLBACK_MODE[name] && value <= LARGEST_SIDE;
    const usable = name === 'depth' ? listOf(DEPTHS.map(String)) : `from ${FALLBACK_MODE[name]} to ${LARGEST_SIDE}`;
    return isUsable ? [] : [`Line ${lines[name]}: ${name} must be ${usable}, so the screen mode is 320x200x8.`];
  });
  return { values: warnings.length > 0 ? FALLBACK_MODE : {}, warnings };
}

function keysIn({ values, lines }: IniReading<Written>): Part {
  const written = KEY_SLOTS.filter(({ slot }) => slot in values).sort((a, b) => lines[a.slot]! - lines[b.slot]!);
  const warnings: string[] = [];
  const claims = new Map<string, number>();
  let keys = DEFAULT_KEYS;
  for (const { player, action, slot } of written) {
    const [code, line] = [values[slot]!, lines[slot]!];
    if (claims.has(code)) {
      warnings.push(`Line ${line}: ${code} already has a job on line ${claims.get(code)}, so this line is not used.`);
      continue;
    }
    claims.set(code, line);
    keys = withKey(keys, player, action, code);
  }
  for (const { player, action, slot, section } of KEY_SLOTS) {
    const [usual, code] = [DEFAULT_KEYS[player]![action], keys[player]![action]];
    if (code === usual || slot in values) continue;
    warnings.push(`Line ${claims.get(usual)}: ${usual} was "${action}" for [${section}], which now has ${code}.`);
  }
  return { values: written.length > 0 ? { keys } : {}, warnings };
}

/** `values` holds only what the file sets. If it sets any key, `keys` holds all four sets. */
export function readSheepIni(bytes: Uint8Array): Result<Part> {
  const ini = readIni(bytes, SCHEMA);
  if (!ini.ok) return ini;
  const isKey = (name: string): boolean => KEY_SLOTS.some(({ slot }) => slot === name);
  const plain = Object.fromEntries(Object.entries(ini.value.values).filter(([name]) => !isKey(name)));
  const [fallback, keys] = [fallbackIn(ini.value), keysIn(ini.value)];
  return ok({
    values: { ...plain, ...fallback.values, ...keys.values },
    warnings: [...ini.value.warnings, ...fallback.warnings, ...keys.warnings],
  });
}

export function writeSheepIni(settings: SheepIni): string {
  const { sheepTime, sheepNumber, hasMusic, camera, stars, width, height, depth, keys } = settings;
  return [
    '[game]',
    `sheep_time = ${sheepTime}`,
    `sheep_number = ${sheepNumber}`,
    `music = ${hasMusic ? 'on' : 'off'}`,
    '',
    '[graphics]',
    `; The size is from ${FALLBACK_MODE.width}x${FALLBACK_MODE.height} to ${LARGEST_SIDE} a side, or "${OWN_SIZE}".`,
    `width = ${width ?? OWN_SIZE}`,
    `height = ${height ?? OWN_SIZE}`,
    `depth = ${depth}`,
    `stars = ${stars}`,
    `view = ${camera}`,
    '',
    ...keys.flatMap((set, player) => [
      `[player${player + 1}]`,
      ...ACTIONS.map((action) => `${action} = ${set[action]}`),
      '',
    ]),
  ].join('\r\n');
}
