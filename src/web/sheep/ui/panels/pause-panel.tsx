import type { ComponentChildren, VNode } from 'preact';
import { useShortcuts } from '../../../input/keys.ts';
import { gamepadOfSeat } from '../../input/use-gamepads.ts';
import { namesOf, type SheepSeat } from '../../state/seats.ts';
import { Panel } from '../../../ui/panel.tsx';

type PauseProps = {
  readonly seats: readonly SheepSeat[];
  readonly onResume: () => void;
  /** The other buttons. */
  readonly children: ComponentChildren;
};

export function PausePanel({ seats, onResume, children }: PauseProps): VNode {
  useShortcuts({ ENTER: onResume });
  const stranded = namesOf(seats).filter(
    (_, player) => seats[player]!.kind === 'gamepad' && gamepadOfSeat.value[player] === undefined,
  );
  return (
    <Panel title="Paused" kind="sheep-overlay">
      {stranded.map((name) => (
        <p key={name} role="alert">
          {name}'s gamepad is not connected. Plug it in and press a button, or use the keys.
        </p>
      ))}
      <div class="buttons">
        {children}
        <button class="button primary" onClick={onResume}>
          Resume <span class="sheep-key-tip">(Esc)</span>
        </button>
      </div>
    </Panel>
  );
}
