// 13OUT.INI. The manual names the file but not its settings, so these names are ours.
import { choiceSetting, readIni, wholeNumberSetting, type IniReading, type IniSchema } from '../../core/text/ini.ts';
import type { Result } from '../../core/result.ts';
import type { DrawMode } from '../patience/variant.ts';

export const DRAG_MODES = ['full', 'outline'] as const;
type DragMode = (typeof DRAG_MODES)[number];
export const CARD_BACK_COUNT = 12;

export type ThirteenOutSettings = {
  readonly draw: DrawMode;
  readonly drag: DragMode;
  /** From 1. */
  readonly back: number;
};

export const THIRTEEN_OUT_DEFAULTS: ThirteenOutSettings = { draw: 'straight3', drag: 'full', back: 1 };

const SECTION = '13Out';

const SCHEMA: IniSchema<ThirteenOutSettings> = {
  draw: choiceSetting<DrawMode>(SECTION, 'Draw', { Straight3: 'straight3', Reverse3: 'reverse3', Draw1: 'draw1' }),
  drag: choiceSetting<DragMode>(SECTION, 'Drag', { Full: 'full', Outline: 'outline' }),
  back: wholeNumberSetting(SECTION, 'Back', 1, CARD_BACK_COUNT),
};

export const readThirteenOutIni = (bytes: Uint8Array): Result<IniReading<ThirteenOutSettings>> =>
  readIni(bytes, SCHEMA);

/** With the line ends of the Windows that it comes from. */
export function writeThirteenOutIni({ draw, drag, back }: ThirteenOutSettings): string {
  const capital = (word: string): string => word[0]!.toUpperCase() + word.slice(1);
  return `[${SECTION}]\r\nDraw=${capital(draw)}\r\nDrag=${capital(drag)}\r\nBack=${back}\r\n`;
}
