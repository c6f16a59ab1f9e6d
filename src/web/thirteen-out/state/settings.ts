import type { Signal } from '@preact/signals';
import * as z from 'zod/mini';
import { oneOf, wholeNumber } from '../../../core/parse.ts';
import { DRAW_MODES } from '../../../games/patience/variant.ts';
import { RULE_SETS, thirteenOut, type RuleSet } from '../../../games/thirteen-out/game.ts';
import {
  CARD_BACK_COUNT,
  DRAG_MODES,
  THIRTEEN_OUT_DEFAULTS,
  type ThirteenOutSettings,
} from '../../../games/thirteen-out/ini.ts';
import { adoptIni, type ServerIni } from '../../storage/file-defaults.ts';
import { keptSignal } from '../../storage/storage.ts';

type Settings = ThirteenOutSettings & { readonly rules: RuleSet };

export const RULE_SET_NAMES: Readonly<Record<RuleSet, string>> = { manual: '13 Out', canfield: 'Canfield' };

const schema = z.object({
  rules: oneOf('rules', RULE_SETS),
  draw: oneOf('draw', DRAW_MODES),
  drag: oneOf('drag', DRAG_MODES),
  back: wholeNumber('back', 1, CARD_BACK_COUNT),
});

export const settings: Signal<Settings> = keptSignal<Settings>({
  key: '13out.options',
  label: '13 Out options',
  schema,
  fallback: { ...THIRTEEN_OUT_DEFAULTS, rules: 'manual' },
});

export function change(changes: Partial<Settings>): void {
  settings.value = { ...settings.value, ...changes };
}

/** Takes in the server's 13OUT.INI, if that has changed. */
export const adoptServerIni = (ini: ServerIni): Promise<void> => adoptIni(thirteenOut.id, ini, settings, schema);
