import type { VNode } from 'preact';
import { useShortcuts } from '../../../input/keys.ts';
import { gamepadOfSeat } from '../../input/use-gamepads.ts';
import { FriendsButton } from '../../online/ui/friends-button.tsx';
import { namesOf, type SheepSeat } from '../../state/seats.ts';
import { Panel } from '../../../ui/panel.tsx';

export type Exit = { readonly label: string; readonly run: () => void };

type PauseProps = { readonly seats: readonly SheepSeat[]; readonly onResume: () => void; readonly leave: Exit };

export function PausePanel({ seats, onResume, leave }: PauseProps): VNode {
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
        <button class="button" onClick={leave.run}>
          {leave.label}
        </button>
        <FriendsButton />
        <button class="button primary" onClick={onResume}>
          Resume <span class="sheep-key-tip">(Esc)</span>
        </button>
      </div>
    </Panel>
  );
}
