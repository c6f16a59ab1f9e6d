// The end of an evening.
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { counted, listOf, ordinal } from '../../core/text/text.ts';
import type { PartyAward } from '../../protocol/games/party.ts';
import type { Roster } from '../../protocol/rooms/roster.ts';
import { askRoom } from '../online/ask-room.ts';
import { ShareButton } from '../share/share-button.tsx';
import { AnimalFace } from '../ui/animals.tsx';
import { Confetti } from '../ui/confetti.tsx';
import { ownSeatsIn, roleIn } from './party-link.ts';
import type { StageProps } from './party-room.tsx';
import { colourOf, Player } from './player.tsx';
import { playFanfare } from './sounds.ts';
import { inOrder, OwnPlace } from './standings.tsx';

const STEPS = 3;

function Awards({ awards, roster }: { readonly awards: readonly PartyAward[]; readonly roster: Roster }): VNode | null {
  if (awards.length === 0) return null;
  return (
    <ul class="party-awards" aria-label="Awards">
      {awards.map(({ title, seat, why }) => (
        <li key={title} class="paper">
          <AnimalFace animal={roster.seats[seat]!.animal} />
          <h3>{title}</h3>
          <p>
            <bdi>{roster.seats[seat]!.name}</bdi> {why}.
          </p>
        </li>
      ))}
    </ul>
  );
}

function Steps(props: StageProps): VNode {
  const placed = inOrder(props);
  const winners = placed.filter(({ place }) => place === 1).map(({ seat }) => seat.name);
  useEffect(playFanfare, []);
  return (
    <>
      <h2 class="party-title">
        {winners.length > STEPS ? 'A dead heat!' : `${listOf(winners, 'and')} ${winners.length > 1 ? 'win' : 'wins'}!`}
      </h2>
      <Confetti />
      <ol class="party-podium">
        {placed.slice(0, STEPS).map(({ at, seat, place, points }) => (
          <li key={at} style={{ ...colourOf(seat), '--place': place }}>
            <Player seat={seat} />
            <p>
              <b>{ordinal(place)}</b> {counted(points, 'point')}
            </p>
          </li>
        ))}
      </ol>
      {placed.length > STEPS && (
        <ol class="party-ready" start={STEPS + 1}>
          {placed.slice(STEPS).map(({ at, seat, place, points }) => (
            <li key={at} style={colourOf(seat)}>
              {ordinal(place)} <Player seat={seat} /> {points}
            </li>
          ))}
        </ol>
      )}
    </>
  );
}

function linesOfEvening(props: StageProps): string[] {
  const places = inOrder(props).map(
    ({ seat, place, points }) => `${ordinal(place)} ${seat.name}: ${counted(points, 'point')}`,
  );
  return [`A Coverdisk party of ${counted(props.evening.events.length, 'event')}`, ...places];
}

export function Podium(props: StageProps): VNode {
  const { link, roster, evening } = props;
  const isPhone = roleIn(roster) === 'phone';
  const awards = evening.awards.filter(({ seat }) => !isPhone || ownSeatsIn(roster).includes(seat));
  return (
    <section class="layer party-stage">
      <div class="party-scroll party-end" tabIndex={0}>
        {isPhone ? <OwnPlace {...props} /> : <Steps {...props} />}
        <Awards awards={awards} roster={roster} />
      </div>
      <div class="party-actions">
        {!roster.isHost && <p>The host can start another evening.</p>}
        <div class="buttons">
          {/* The party's own address would open a new room. */}
          <ShareButton lines={linesOfEvening(props)} link={new URL('#/', location.href).href} />
          {roster.isHost && (
            <button class="button primary" onClick={() => askRoom(link, { type: 'start' })}>
              Play again
            </button>
          )}
        </div>
      </div>
    </section>
  );
}
