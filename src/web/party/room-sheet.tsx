// The dialog behind the room's code, which is there all evening.
import type { VNode } from 'preact';
import { EVENT_TITLES } from '../../protocol/games/party.ts';
import type { Roster } from '../../protocol/rooms/roster.ts';
import { askRoom } from '../online/ask-room.ts';
import { Invitation } from '../online/invitation.tsx';
import type { RoomLink } from '../online/room-link.ts';
import { SwitchField } from '../ui/forms/fields.tsx';
import { ask } from '../ui/question.tsx';
import { HostFields } from './host-fields.tsx';
import { OwnFields } from './own-fields.tsx';
import { askParty, type Evening } from './party-link.ts';
import { isBot, Player } from './player.tsx';
import { Records } from './records.tsx';

type Props = {
  readonly link: RoomLink<unknown>;
  readonly roster: Roster;
  readonly evening: Evening | undefined;
  readonly onDone: () => void;
};

export async function removePlayer(link: RoomLink, at: number, name: string): Promise<void> {
  if (!(await ask({ title: `Remove ${name}?`, text: 'They cannot come back to this room.', yes: 'Remove' }))) return;
  // Seats move up when somebody leaves while the question is open.
  const { seats } = link.roster.peek()!;
  const seat = seats[at]?.name === name ? at : seats.findIndex((each) => each.name === name);
  if (seat >= 0) askRoom(link, { type: 'remove', seat });
}

export function RoomSheet({ link, roster, evening, onDone }: Props): VNode {
  const { isHost, isScreen, isLocked, phase, seats, code } = roster;
  const isInEvent = phase === 'playing' && (evening?.stage === 'lesson' || evening?.stage === 'play');

  async function skip(now: Evening): Promise<void> {
    const title = `Skip ${EVENT_TITLES[now.events[now.event]!]}?`;
    if (!(await ask({ title, text: 'Nobody gets points for it.', yes: 'Skip' }))) return;
    askParty(link, now, 'skip');
    onDone();
  }

  async function leave(): Promise<void> {
    const question = { title: 'Leave the party?', text: 'A bot takes your place and your points.', yes: 'Leave' };
    if (phase === 'playing' && !(await ask(question))) return;
    await link.askRoom({ type: 'leave' });
    location.hash = '#/';
  }

  return (
    <div class="room-column party-sheet">
      {isHost && phase !== 'playing' && <HostFields link={link} roster={roster} />}
      <Invitation code={code} />
      {!isScreen && phase !== 'waiting' && <OwnFields link={link} roster={roster} />}
      <ul class="party-list" aria-label="Players">
        {seats.map((seat, at) => (
          <li key={at} hidden={seat.state === 'open'}>
            <Player seat={seat} />
            <small>{seat.isYours ? (isScreen ? 'at this screen' : 'you') : seat.state === 'away' && 'away'}</small>
            {isHost && !seat.isYours && !isBot(seat) && (
              <button
                class="button"
                aria-label={`Remove ${seat.name}`}
                onClick={() => void removePlayer(link, at, seat.name)}
              >
                Remove
              </button>
            )}
          </li>
        ))}
      </ul>
      {isHost && (
        <SwitchField
          label="Lock the room"
          note="Nobody new can come in. Those who have a seat can still come back."
          value={isLocked}
          onChange={(to) => askRoom(link, { type: 'lock', isLocked: to })}
        />
      )}
      <Records code={code} />
      <div class="buttons">
        {isHost && isInEvent && (
          <button class="button" onClick={() => void skip(evening)}>
            Skip this event
          </button>
        )}
        {!isScreen && (
          <button class="button" onClick={() => void leave()}>
            Leave the party
          </button>
        )}
      </div>
    </div>
  );
}
