import type { VNode } from 'preact';
import { List, ChoiceField } from '../../../ui/forms/fields.tsx';
import { CraftBadge, KeyCluster } from '../badges.tsx';
import { isTouchScreen } from '../../input/key-names.ts';
import { gamepadOfSeat, moveGamepadsUp } from '../../input/use-gamepads.ts';
import { PLAYER_COLOURS } from '../../draw/player-colours.ts';
import { changeOptions, options } from '../../state/options.ts';
import {
  isBot,
  keySetOf,
  KIND_NAMES,
  LONGEST_NAME,
  namesOf,
  peopleIn,
  SEAT_KINDS,
  seatOf,
  withoutSeat,
  withPeople,
  withSeat,
  type SheepSeat,
  type SeatKind,
} from '../../state/seats.ts';
import { playerName } from '../wording.ts';

const HEAD_COUNTS = PLAYER_COLOURS.map((_, player) => [player + 1, String(player + 1)] as const);

const BOT_NOTES = { easy: 'Slow and peaceable', medium: 'Keen, and shoves a little', hard: 'Fast, sure and ruthless' };

const setSeats = (seats: readonly SheepSeat[]): void => changeOptions({ seats });

function emptySeat(player: number): void {
  moveGamepadsUp(player);
  changeOptions(withoutSeat(options.peek(), player));
}

type SeatProps = { readonly seats: readonly SheepSeat[]; readonly player: number };

function steeringOf({ seats, player }: SeatProps): VNode | undefined {
  const kind = seats[player]?.kind;
  if (!kind) return undefined;
  if (kind === 'keys') return <KeyCluster keys={options.value.keys[keySetOf(seats, player)]!} />;
  if (isBot(kind)) return <p>{BOT_NOTES[kind]}</p>;
  if (kind === 'pointer') return <p>{isTouchScreen() ? 'Tap or hold' : 'Click or hold'}</p>;
  return <p>{gamepadOfSeat.value[player] === undefined ? 'Press one of its buttons' : 'Connected'}</p>;
}

export const HowToSteer = (props: SeatProps): VNode => <div class="sheep-seat-how">{steeringOf(props)}</div>;

export const kindChoices = <Kind extends SeatKind>(kinds: readonly Kind[]): [Kind, string][] =>
  kinds.map((kind) => [kind, kind === 'pointer' && isTouchScreen() ? 'Touch' : KIND_NAMES[kind]]);

type AssistProps = {
  readonly label: string;
  readonly seat: SheepSeat;
  readonly onChange: (change: Partial<SheepSeat>) => void;
};

export function AssistBox({ label, seat, onChange }: AssistProps): VNode {
  return (
    <label title="Only steer: thrust, and braking at edges, are done for you">
      <input
        type="checkbox"
        aria-label={`Assist ${label}`}
        checked={seat.isAssisted}
        onChange={({ currentTarget }) => onChange({ isAssisted: currentTarget.checked })}
      />
      Assist
    </label>
  );
}

function SeatCard({ player }: { readonly player: number }): VNode {
  const { seats } = options.value;
  const seat = seats[player];
  const label = playerName(player);
  const change = (to: Partial<SheepSeat>): void => setSeats(withSeat(seats, player, to));
  const choices: [SheepSeat['kind'] | '', string][] = kindChoices(SEAT_KINDS);
  if (seats.length > 1 || !seat) choices.push(['', 'Nobody']);
  function choose(kind: SheepSeat['kind'] | ''): void {
    if (!kind) emptySeat(player);
    else if (seat) change({ kind });
    else setSeats([...seats, seatOf(kind)]);
  }
  const isPerson = seat !== undefined && !isBot(seat.kind);
  return (
    <li style={{ '--player-colour': PLAYER_COLOURS[player]!.colour }} class={seat ? undefined : 'empty'}>
      <div class="sheep-seat-name">
        <CraftBadge player={player} />
        {isPerson ? (
          <input
            aria-label={`${label}'s name`}
            placeholder={label}
            maxLength={LONGEST_NAME}
            value={seat.name}
            onInput={({ currentTarget }) => change({ name: currentTarget.value })}
          />
        ) : (
          <span>{namesOf(seats)[player] ?? 'Empty'}</span>
        )}
      </div>
      <List aria-label={`Seat ${player + 1}`} value={seat?.kind ?? ''} choices={choices} onChange={choose} />
      <HowToSteer seats={seats} player={player} />
      {isPerson && <AssistBox label={label} seat={seat} onChange={change} />}
    </li>
  );
}

export function SeatPicker(): VNode {
  const { seats } = options.value;
  return (
    <div class="sheep-players">
      <ChoiceField
        label="People"
        value={peopleIn(seats).length}
        choices={HEAD_COUNTS}
        onChange={(count) => setSeats(withPeople(seats, count, isTouchScreen()))}
      />
      <ol class="sheep-seats">
        {PLAYER_COLOURS.slice(0, seats.length + 1).map((_, player) => (
          <SeatCard key={player} player={player} />
        ))}
      </ol>
    </div>
  );
}
