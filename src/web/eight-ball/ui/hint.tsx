import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { needsHint, retireHint } from '../../ui/first-hint.ts';
import { settings, type Control } from '../state/settings.ts';
import type { TablePhase, TableState } from '../state/table-state.ts';

type Lines = Partial<Record<TablePhase['name'], string>>;

const BY_TOUCH: Record<Control, Lines> = {
  modern: { aiming: 'Drag to aim. Pull the bar down, and let go.' },
  classic: { aiming: 'Touch where the white should go.', timing: 'Tap again to shoot at the bar’s speed.' },
};
const BY_MOUSE: Record<Control, Lines> = {
  modern: { aiming: 'Point to aim. Press, pull back, and let go.', timing: 'Press Space again to shoot.' },
  classic: {
    aiming: 'Point where the white should go, then click or press Space.',
    timing: 'Watch the bar on the right. Click or press Space again to shoot.',
  },
};

/** Talks a newcomer through their first shot with each control. */
export function Hint({ state, instead }: { readonly state: TableState; readonly instead?: string }): VNode | null {
  const { name } = state.phase.value;
  const { control } = settings.value;
  const hint = `8ball-${control}`;
  const isOwnTurn = !state.isAutomatic(state.shown.value);
  useEffect(() => {
    if (name === 'watching' && isOwnTurn) retireHint(hint);
  }, [name]);
  const text = (matchMedia('(pointer: coarse)').matches ? BY_TOUCH : BY_MOUSE)[control][name];
  const shown = instead ?? (isOwnTurn && needsHint(hint) ? text : undefined);
  return shown ? <p class="hint-line pool-hint">{shown}</p> : null;
}
