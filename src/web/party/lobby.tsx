// Before the evening. The screen shows how to join and who has, and a phone lets its player choose.
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { MOST_SEATS, type Roster } from '../../protocol/rooms/roster.ts';
import { askRoom } from '../online/ask-room.ts';
import { LoopbackNote, QrCode, useRoomAddress } from '../online/invitation.tsx';
import type { RoomLink } from '../online/room-link.ts';
import { MOST_KEY_SETS, sofaDevices, type SofaDevice } from '../online/sofa.ts';
import { AnimalFace } from '../ui/animals.tsx';
import { Icon } from '../ui/icons.tsx';
import { fillScreen } from './display.ts';
import { OwnFields } from './own-fields.tsx';
import { ownSeatsIn } from './party-link.ts';
import { colourOf, isBot, Player } from './player.tsx';
import { removePlayer } from './room-sheet.tsx';
import { changeSofa, takeNextAnimal, useGamepadSeats } from './sofa-seats.ts';
import { playArrival } from './sounds.ts';

type Props = { readonly link: RoomLink; readonly roster: Roster; readonly onChange: () => void };

const peopleIn = ({ seats }: Roster): number => seats.filter((seat) => !isBot(seat)).length;

const nameOf = (device: SofaDevice): string =>
  device.kind === 'gamepad' ? `Gamepad ${device.pad + 1}` : `Keys ${device.set + 1}`;

function start(link: RoomLink): void {
  fillScreen();
  askRoom(link, { type: 'start' });
}

function Start({ link, roster, onChange }: Props): VNode {
  return (
    <div class="party-actions">
      <p>{roster.about}</p>
      {roster.isHost ? (
        <div class="buttons">
          <button class="button" onClick={onChange}>
            Change
          </button>
          <button class="button primary" disabled={peopleIn(roster) === 0} onClick={() => start(link)}>
            Start the party
          </button>
        </div>
      ) : (
        <p>The host starts it.</p>
      )}
    </div>
  );
}

function SeatCard({ link, roster, at }: Omit<Props, 'onChange'> & { readonly at: number }): VNode {
  const seat = roster.seats[at];
  if (!seat || isBot(seat)) return <li class="free">{seat ? 'A friend or a bot' : 'Free'}</li>;
  const place = ownSeatsIn(roster).indexOf(at);
  const device = sofaDevices(roster.seatsWanted)[place];
  const remove = (): void =>
    device ? changeSofa(link, (devices) => devices.toSpliced(place, 1)) : void removePlayer(link, at, seat.name);
  return (
    <li class={seat.state} style={colourOf(seat)}>
      {device ? (
        <button aria-label={`Another animal for ${seat.name}`} onClick={() => takeNextAnimal(link, roster, at, 1)}>
          <Player seat={seat} />
        </button>
      ) : (
        <Player seat={seat} />
      )}
      <small>{device ? nameOf(device) : seat.state === 'away' && 'away'}</small>
      <button class="tool" aria-label={`Remove ${seat.name}`} onClick={remove}>
        <Icon name="close" />
      </button>
    </li>
  );
}

export function ScreenLobby(props: Props): VNode {
  const { link, roster } = props;
  const address = useRoomAddress(roster.code);
  const people = peopleIn(roster);
  const keySets = sofaDevices(roster.seatsWanted).filter(({ kind }) => kind === 'keys').length;
  useGamepadSeats(link, roster, () => start(link));
  useEffect(() => (people > 0 ? playArrival() : undefined), [people]);
  return (
    <section class="layer party-stage party-lobby" aria-label="Before the party">
      <p class="party-small-screen">
        This phone is the screen that everyone watches. To play too, open Party on a TV or a laptop, and join it from
        here.
      </p>
      <div class="party-invitation paper">
        <h2>
          {roster.isLocked ? 'The room is locked' : address === null ? 'No phone can join' : 'Join on your phone'}
        </h2>
        {address && <QrCode text={address} />}
        <strong class="room-code">{roster.code}</strong>
        {address && (
          <p>
            Scan this, or go to <b>{address.replace(/^https?:\/\/|\/?#.*/g, '')}</b> and press Join a friend.
          </p>
        )}
        {address === null && <LoopbackNote />}
      </div>
      <div class="party-guests">
        <ul class="party-seats" aria-label="Players" aria-live="polite">
          {Array.from({ length: MOST_SEATS }, (_, at) => (
            <SeatCard key={at} link={link} roster={roster} at={at} />
          ))}
        </ul>
        <p class="party-sofa">
          No phone? Press a gamepad’s button, or
          <button
            class="button"
            disabled={keySets === MOST_KEY_SETS || people === MOST_SEATS}
            onClick={() => changeSofa(link, (devices) => [...devices, { kind: 'keys', set: keySets }])}
          >
            Join with the keyboard
          </button>
        </p>
        <Start {...props} />
      </div>
    </section>
  );
}

export function PhoneLobby(props: Props): VNode {
  const { link, roster } = props;
  const own = roster.seats[ownSeatsIn(roster)[0] ?? -1];
  return (
    <section class="layer party-stage party-own" aria-label="Before the party">
      <div class="party-scroll">
        <h2 class="party-title">
          {own && <AnimalFace animal={own.animal} />}
          {own ? 'You are in!' : 'You are watching'}
        </h2>
        {!own && <p>All {MOST_SEATS} seats are taken. You get the next one that is free.</p>}
        <OwnFields link={link} roster={roster} />
      </div>
      <Start {...props} />
    </section>
  );
}
