import type { VNode } from 'preact';
import { ANIMAL_NAMES } from '../../../../core/animals.ts';
import { CUP_ROUNDS } from '../../../../games/sheep/info.ts';
import { POWERS } from '../../../../games/sheep/party/powers.ts';
import { PARTY_PLAYERS } from '../../../../games/sheep/party/setup.ts';
import { SHEEP_PARTY_ROOM } from '../../../../protocol/games/sheep/party/messages.ts';
import { connectedGamepads, useGamepadPoll } from '../../../input/gamepads.ts';
import { useShortcuts } from '../../../input/keys.ts';
import { playAFriend } from '../../../online/play-a-friend.ts';
import { AnimalFace, ANIMALS } from '../../../ui/animals.tsx';
import { List } from '../../../ui/forms/fields.tsx';
import { Panel } from '../../../ui/panel.tsx';
import { KIND_NAMES, LONGEST_NAME } from '../../state/seats.ts';
import { controlNames } from '../ui/key-legend.tsx';
import { keptCup, seatPlayers } from './cup.ts';
import {
  botLevelOf,
  canTake,
  CUP_KINDS,
  pilotsIn,
  withAnimal,
  withKind,
  withOneMore,
  withPad,
  type CupKind,
  type CupSeat,
} from './seats.ts';

const ANIMAL_CHOICES = ANIMALS.map(({ name }, animal) => [animal, name] as const);

function SeatCard({ seats, player }: { readonly seats: readonly CupSeat[]; readonly player: number }): VNode {
  const seat = seats[player]!;
  const [label, power] = [`Seat ${player + 1}`, POWERS[ANIMAL_NAMES[seat.animal]!]];
  const kinds = CUP_KINDS.filter((kind) => canTake(seats, player, kind)).map((kind): [CupKind | '', string] => [
    kind,
    kind === 'touch' ? 'Touch' : KIND_NAMES[kind],
  ]);
  if (seats.length > PARTY_PLAYERS.least) kinds.push(['', 'Nobody']);
  const device = pilotsIn(seats).find((pilot) => pilot.player === player)?.device;
  return (
    <li style={{ '--player-colour': ANIMALS[seat.animal]!.colour }}>
      <div class="sheep-seat-name">
        <AnimalFace animal={seat.animal} />
        {botLevelOf(seat) ? (
          <span>{ANIMALS[seat.animal]!.name}</span>
        ) : (
          <input
            aria-label={`${label}'s name`}
            placeholder="Name"
            maxLength={LONGEST_NAME}
            value={seat.name}
            onInput={({ currentTarget }) => seatPlayers(seats.with(player, { ...seat, name: currentTarget.value }))}
          />
        )}
      </div>
      <List
        aria-label={label}
        value={seat.kind}
        choices={kinds}
        onChange={(kind) => seatPlayers(kind ? withKind(seats, player, kind) : seats.toSpliced(player, 1))}
      />
      <List
        aria-label={`${label}'s animal`}
        value={seat.animal}
        choices={ANIMAL_CHOICES}
        onChange={(animal) => seatPlayers(withAnimal(seats, player, animal))}
      />
      <p class="field-note">{power.does}</p>
      {device && seat.kind === 'keys' && <kbd>{controlNames(device)[0]}</kbd>}
      {seat.kind === 'gamepad' && <kbd>Gamepad {seat.pad + 1}</kbd>}
    </li>
  );
}

export function SetupPanel({ onStart }: { readonly onStart: () => void }): VNode {
  const seats = keptCup.value.players;
  useShortcuts({ ENTER: onStart });
  useGamepadPoll(([press]) => {
    if (!press) return;
    const joined = withPad(
      seats,
      press.pad,
      connectedGamepads().map(({ index }) => index),
    );
    if (joined !== seats) seatPlayers(joined);
    else if (press.button === 'start') onStart();
  });
  return (
    <Panel label="New cup" kind="sheep-overlay sheep-start sheep-cup">
      <div>
        <h2>Party cup</h2>
        <p>{CUP_ROUNDS} short rounds, with a power for each animal. A gamepad joins with any button.</p>
      </div>
      <ol class="sheep-seats">
        {seats.map((_, player) => (
          <SeatCard key={player} seats={seats} player={player} />
        ))}
      </ol>
      <div class="buttons sheep-go">
        <a class="button" href="#/sheep?setup">
          The 2001 game
        </a>
        <button class="button" onClick={() => void playAFriend(SHEEP_PARTY_ROOM, {})}>
          Play with friends
        </button>
        <button
          class="button"
          disabled={seats.length >= PARTY_PLAYERS.most}
          onClick={() => seatPlayers(withOneMore(seats))}
        >
          Add a player
        </button>
        <button class="button primary" onClick={onStart}>
          Start
        </button>
      </div>
    </Panel>
  );
}
