import type { ComponentChildren, VNode } from 'preact';
import { needsCall } from '../../../../games/eight-ball/calls.ts';
import { isShot } from '../../../../games/eight-ball/moves.ts';
import { useShortcuts } from '../../../input/keys.ts';
import { useGamepadButtons } from '../../../input/gamepads.ts';
import { settings } from '../../state/settings.ts';
import { PocketTool } from './pocket-tool.tsx';
import { SpinPicker } from './spin-picker.tsx';
import type { TableState } from '../../state/table-state.ts';
import { IconButton } from '../../../ui/icon-button.tsx';

type ToolbarProps = {
  readonly state: TableState;
  readonly isActive: boolean;
  /** Left out where only the result is shared. */
  readonly onShare: (() => void) | undefined;
  /** The tools of this kind of game. */
  readonly children: ComponentChildren;
  /** It gives way to Re-aim while the speed bar runs. */
  readonly last: ComponentChildren;
};

export function Toolbar({ state, isActive, onShare, children, last }: ToolbarProps): VNode {
  const [frame, phase] = [state.shown.value, state.phase.value];
  const isMoving = phase.name === 'watching' || phase.name === 'waiting';
  const move = 'move' in phase ? phase.move : phase.name === 'watching' ? phase.animation.shot : undefined;

  useShortcuts({ V: () => state.replay() }, isActive);
  useGamepadButtons((button) => isActive && button === 'north' && state.replay());

  return (
    <div class="pool-tools" role="group" aria-label="Table">
      {settings.value.control === 'modern' && (
        <SpinPicker
          state={state}
          shown={move && isShot(move) ? move.spin : state.aim.spin.value}
          isEnabled={state.canAim}
        />
      )}
      {children}
      <IconButton
        icon="replay"
        label="Replay"
        isEnabled={state.lastShot.value !== undefined && !isMoving}
        onPress={() => state.replay()}
      />
      {needsCall(frame) && !state.isAutomatic(frame) ? (
        <PocketTool state={state} isActive={isActive} />
      ) : (
        onShare && <IconButton icon="share" label="Share" onPress={onShare} />
      )}
      {phase.name === 'timing' ? <IconButton icon="close" label="Re-aim" onPress={() => state.aimAgain()} /> : last}
    </div>
  );
}
