// What the host chooses between evenings.
import type { VNode } from 'preact';
import {
  describeParty,
  EVENT_TITLES,
  MOST_EVENTS,
  PARTY_EVENTS,
  type PartyOptions,
} from '../../protocol/games/party.ts';
import { MOST_SEATS, type Roster } from '../../protocol/rooms/roster.ts';
import { BotChoice } from '../online/lobby.tsx';
import type { RoomLink } from '../online/room-link.ts';
import { useRoomOptions } from '../online/use-room.ts';
import { ChoiceField } from '../ui/forms/fields.tsx';
import { Icon } from '../ui/icons.tsx';
import { notifyIfRefused } from '../ui/notices.tsx';

const COUNTS = Array.from({ length: MOST_SEATS - 1 }, (_, at) => [at + 2, `${at + 2}`] as const);

export function HostFields({ link, roster }: { readonly link: RoomLink; readonly roster: Roster }): VNode {
  const [options, send] = useRoomOptions<PartyOptions>(link);
  const { events, players } = options;
  const change = (part: Partial<PartyOptions>): void => void notifyIfRefused(send({ ...options, ...part }));
  return (
    <>
      <fieldset class="field">
        <legend>The evening: {describeParty(options)}</legend>
        <ol class="choices">
          {events.map((event, at) => (
            <li key={at}>
              <button
                class="button"
                aria-label={`Remove event ${at + 1}, ${EVENT_TITLES[event]}`}
                disabled={events.length === 1}
                onClick={() => change({ events: events.toSpliced(at, 1) })}
              >
                {at + 1}. {EVENT_TITLES[event]} <Icon name="close" />
              </button>
            </li>
          ))}
        </ol>
      </fieldset>
      <fieldset class="field">
        <legend>Add an event</legend>
        <div class="choices">
          {PARTY_EVENTS.map((event) => (
            <button
              key={event}
              class="button"
              disabled={events.length === MOST_EVENTS}
              onClick={() => change({ events: [...events, event] })}
            >
              <Icon name="new" /> {EVENT_TITLES[event]}
            </button>
          ))}
        </div>
      </fieldset>
      <ChoiceField
        label="Players, counting bots"
        value={players}
        choices={COUNTS}
        onChange={(count) => change({ players: count })}
      />
      <BotChoice link={link} roster={roster} />
    </>
  );
}
