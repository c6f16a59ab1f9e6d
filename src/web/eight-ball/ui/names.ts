import { EIGHT_BALL_INFO } from '../../../games/eight-ball/info.ts';
// What each choice is called on the page.
import type { OpponentLevel } from '../../../games/eight-ball/opponent/levels.ts';
import type { Control, Graphics, Settings } from '../state/settings.ts';

export const LEVEL_NAMES: Record<OpponentLevel, string> = { easy: 'Easy', medium: 'Medium', hard: 'Hard' };

export const GRAPHICS_NAMES: Record<Graphics, string> = { modern: 'Modern', cga: 'CGA', ega: 'EGA', vga: 'VGA' };

export const CONTROL_NAMES: Record<Control, string> = { modern: 'Modern', classic: 'Classic' };

export const PACE_NAMES: Record<Settings['pace'], string> = { slow: 'Slow', normal: 'Normal', fast: 'Fast' };

export const CLOTH_NAMES: Record<Settings['cloth'], string> = { green: 'Green', blue: 'Blue', grey: 'Grey' };

export const choicesOf = <T extends string>(names: Record<T, string>): [T, string][] =>
  Object.entries(names) as [T, string][];

/** It begins a result that is shared. */
export const SHARED_TITLE: string = `Coverdisk ${EIGHT_BALL_INFO.title}`;
