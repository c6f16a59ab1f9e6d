// What each choice is called on the page.
import type { OpponentLevel } from '../../../games/eight-ball/opponent/levels.ts';
import type { Control, Graphics } from '../state/settings.ts';

export const LEVEL_NAMES: Record<OpponentLevel, string> = { easy: 'Easy', medium: 'Medium', hard: 'Hard' };

export const GRAPHICS_NAMES: Record<Graphics, string> = { modern: 'Modern', cga: 'CGA', ega: 'EGA', vga: 'VGA' };

export const CONTROL_NAMES: Record<Control, string> = { modern: 'Modern', classic: 'Classic' };

export const choicesOf = <T extends string>(names: Record<T, string>): [T, string][] =>
  Object.entries(names) as [T, string][];
