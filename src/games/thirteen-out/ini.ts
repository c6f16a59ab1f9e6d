// 13OUT.INI. The manual names the file but not its settings, so these names are ours.
import {
  choiceSetting,
  readIni,
  wholeNumberSetting,
  type IniReading,
  type IniSchema,
  type IniSetting,
} from '../../core/text/ini.ts';
import type { Result } from '../../core/result.ts';
import { SWITCH_DEFAULTS, type TableSwitches } from '../patience/switches.ts';
import type { DrawMode } from '../patience/variant.ts';
import type { RuleSet } from './rule-sets.ts';

export const DRAG_MODES = ['full', 'outline'] as const;
type DragMode = (typeof DRAG_MODES)[number];
export const CARD_BACK_COUNT = 12;

export type ThirteenOutSettings = TableSwitches & {
  readonly draw: DrawMode;
  readonly drag: DragMode;
  /** From 1. */
  readonly back: number;
  readonly rules: RuleSet;
};

export const THIRTEEN_OUT_DEFAULTS: ThirteenOutSettings = {
  draw: 'straight3',
  drag: 'full',
  back: 1,
  rules: 'manual',
  ...SWITCH_DEFAULTS,
};

const SECTION = '13Out';

const switchSetting = (name: string): IniSetting<boolean> => choiceSetting(SECTION, name, { Yes: true, No: false });

const SCHEMA: IniSchema<ThirteenOutSettings> = {
  draw: choiceSetting<DrawMode>(SECTION, 'Draw', { Straight3: 'straight3', Reverse3: 'reverse3', Draw1: 'draw1' }),
  drag: choiceSetting<DragMode>(SECTION, 'Drag', { Full: 'full', Outline: 'outline' }),
  back: wholeNumberSetting(SECTION, 'Back', 1, CARD_BACK_COUNT),
  rules: choiceSetting<RuleSet>(SECTION, 'Rules', { Manual: 'manual', Canfield: 'canfield' }),
  flipsReserve: switchSetting('TurnUpPile'),
  sendsSafeCardsUp: switchSetting('SendSafeCardsUp'),
  finishes: switchSetting('Finish'),
  hasFourColours: switchSetting('FourColours'),
  dealsOnlyWinnable: switchSetting('OnlyWinnable'),
};

export const readThirteenOutIni = (bytes: Uint8Array): Result<IniReading<ThirteenOutSettings>> =>
  readIni(bytes, SCHEMA);

function spelling(value: string | number | boolean): string {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  return String(value).replace(/^./, (first) => first.toUpperCase());
}

/** With the line ends of the Windows that it comes from. */
export function writeThirteenOutIni(settings: ThirteenOutSettings): string {
  const keys = Object.keys(SCHEMA) as (keyof ThirteenOutSettings)[];
  return [`[${SECTION}]`, ...keys.map((key) => `${SCHEMA[key].name}=${spelling(settings[key])}`), ''].join('\r\n');
}
