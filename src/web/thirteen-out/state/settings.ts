import { batch, signal, type Signal } from '@preact/signals';
import * as z from 'zod/mini';
import { oneOf, wholeNumber } from '../../../core/parse.ts';
import type { TableSwitches } from '../../../games/patience/switches.ts';
import { DRAW_MODES } from '../../../games/patience/variant.ts';
import { thirteenOut } from '../../../games/thirteen-out/game.ts';
import { RULE_SETS, type RuleSet } from '../../../games/thirteen-out/rule-sets.ts';
import {
  CARD_BACK_COUNT,
  DRAG_MODES,
  THIRTEEN_OUT_DEFAULTS,
  type ThirteenOutSettings,
} from '../../../games/thirteen-out/ini.ts';
import { switchesSchema, tableOptions } from '../../card-table/ui/table-options.tsx';
import { adoptIni, type ServerIni } from '../../storage/file-defaults.ts';
import { keptSignal } from '../../storage/storage.ts';

/** The switches are kept apart, since Peanuts! has them too. */
type Settings = Omit<ThirteenOutSettings, keyof TableSwitches>;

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
  fallback: schema.parse(THIRTEEN_OUT_DEFAULTS),
});

export function change(changes: Partial<Settings>): void {
  settings.value = { ...settings.value, ...changes };
}

export const allSettings = (): ThirteenOutSettings => ({ ...settings.value, ...tableOptions.value });

export function changeAll(to: ThirteenOutSettings): void {
  batch(() => {
    settings.value = schema.parse(to);
    tableOptions.value = switchesSchema.parse(to);
  });
}

/** Takes in the server's 13OUT.INI, if that has changed. */
export async function adoptServerIni(ini: ServerIni): Promise<void> {
  if (!(await ini)) return;
  const before = allSettings();
  const all = signal(before);
  await adoptIni(thirteenOut.id, ini, all, z.intersection(schema, switchesSchema));
  if (all.value !== before) changeAll(all.value);
}
