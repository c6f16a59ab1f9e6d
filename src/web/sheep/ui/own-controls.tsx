// The craft that this page flies, and what steers each.
import type { VNode } from 'preact';
import { CraftBadge } from './badges.tsx';
import { PLAYER_COLOURS } from '../draw/player-colours.ts';
import { AssistBox, HowToSteer, kindChoices } from './panels/seat-picker.tsx';
import { CONTROLLERS, keySetOf, peopleIn, type SheepSeat } from '../state/seats.ts';
import { changeOwnSeat } from '../state/own-seats.ts';
import { List } from '../../ui/forms/fields.tsx';

type Props = { readonly seats: readonly SheepSeat[] };

export function OwnControls({ seats }: Props): VNode {
  return (
    <ol class="sheep-seats sheep-own-seats" aria-label="Your controls">
      {peopleIn(seats).map((player) => {
        const seat = seats[player]!;
        const change = (to: Partial<SheepSeat>): void => changeOwnSeat(keySetOf(seats, player), to);
        return (
          <li key={player} style={{ '--player-colour': PLAYER_COLOURS[player]!.colour }}>
            <div class="sheep-seat-name">
              <CraftBadge player={player} />
              <span>{seat.name}</span>
            </div>
            <List
              aria-label={`Controls of ${seat.name}`}
              value={seat.kind}
              choices={kindChoices(CONTROLLERS)}
              onChange={(kind) => change({ kind })}
            />
            <HowToSteer seats={seats} player={player} />
            <AssistBox label={seat.name} seat={seat} onChange={change} />
          </li>
        );
      })}
    </ol>
  );
}

/** For the countdown. */
export function ControlsReminder({ seats }: Props): VNode {
  return (
    <ol class="buttons sheep-reminder" aria-label="Your craft">
      {peopleIn(seats).map((player) => (
        <li key={player} style={{ '--player-colour': PLAYER_COLOURS[player]!.colour }}>
          <CraftBadge player={player} />
          <HowToSteer seats={seats} player={player} />
        </li>
      ))}
    </ol>
  );
}
