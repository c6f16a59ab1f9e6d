// The points after an event. The screen shows everyone's, and a phone its own.
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { counted, ordinal } from '../../core/text/text.ts';
import { EVENT_TITLES, type PartyStanding } from '../../protocol/games/party.ts';
import type { SeatView } from '../../protocol/rooms/roster.ts';
import { buzz } from '../input/buzz.ts';
import { AnimalFace } from '../ui/animals.tsx';
import { CountUp } from '../ui/count-up.tsx';
import { ownSeatsIn, roleIn } from './party-link.ts';
import type { StageProps } from './party-room.tsx';
import { colourOf, Player } from './player.tsx';
import { playStandings } from './sounds.ts';
import { StageClock } from './stage-clock.tsx';

export type PlacedSeat = PartyStanding & { readonly seat: SeatView; readonly at: number };

export const inOrder = ({ roster, evening }: StageProps): PlacedSeat[] =>
  evening.standings
    .map((standing, at) => ({ ...standing, at, seat: roster.seats[at]! }))
    .toSorted((a, b) => a.place - b.place);

/** For a phone. */
export function OwnPlace(props: StageProps): VNode {
  const [own] = ownSeatsIn(props.roster);
  const placed = inOrder(props);
  const { seat, place, points, gained } = placed.find(({ at }) => at === own)!;
  const isShared = placed.filter((other) => other.place === place).length > 1;
  useEffect(() => (place === 1 ? buzz(60, 60, 60, 60, 200) : buzz()), [place]);
  return (
    <div class="party-place" style={colourOf(seat)}>
      <AnimalFace animal={seat.animal} />
      <h2>
        {isShared && <small>Equal </small>}
        {ordinal(place)}
      </h2>
      <p>
        {counted(points, 'point')}
        {gained > 0 && ` (+${gained})`}
      </p>
    </div>
  );
}

function Table(props: StageProps): VNode {
  const { events, event, isSkipped } = props.evening;
  const placed = inOrder(props);
  const most = Math.max(1, placed[0]!.points);
  useEffect(playStandings, []);
  return (
    <>
      <header>
        <h2 class="party-title">Standings</h2>
        <p>
          After {event + 1} of {counted(events.length, 'event')}
          {isSkipped && `. ${EVENT_TITLES[events[event]!]} was skipped.`}
        </p>
      </header>
      <ol class="party-table" style={{ '--rows': placed.length }}>
        {placed.map(({ at, seat, place, points, gained }) => (
          <li key={at} style={{ ...colourOf(seat), '--from': (points - gained) / most, '--to': points / most }}>
            <span>{ordinal(place)}</span>
            <Player seat={seat} />
            <i aria-hidden="true" />
            <small>{gained > 0 && `+${gained}`}</small>
            <b>
              <CountUp value={points} from={points - gained} />
            </b>
          </li>
        ))}
      </ol>
    </>
  );
}

export function StandingsStage(props: StageProps): VNode {
  const { events, event } = props.evening;
  return (
    <section class="layer party-stage">
      {roleIn(props.roster) === 'phone' ? <OwnPlace {...props} /> : <Table {...props} />}
      <StageClock {...props} next={EVENT_TITLES[events[event + 1]!]} />
    </section>
  );
}
