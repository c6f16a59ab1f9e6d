// Which gamepad flies which craft. They may come and go at any time.
import { signal, type ReadonlySignal } from '@preact/signals';
import { IDLE, type Controls } from '../../../games/sheep/craft.ts';
import {
  axisOf,
  buttonsHeldOn,
  connectedGamepads,
  pressureOn,
  useGamepadPoll,
  type PadButton,
} from '../../input/gamepads.ts';
import type { SheepSeat } from '../state/seats.ts';

const claims = signal<readonly (number | undefined)[]>([]);

/** By player, the browser's index of the gamepad in that seat. */
export const gamepadOfSeat: ReadonlySignal<readonly (number | undefined)[]> = claims;

/** Keeps each gamepad with its player when an earlier seat is emptied. */
export function moveGamepadsUp(emptied: number): void {
  claims.value = claims.peek().toSpliced(emptied, 1);
}

export function gamepadControls(player: number): Controls {
  const index = claims.peek()[player];
  const pad = index === undefined ? undefined : connectedGamepads().find((each) => each.index === index);
  if (!pad) return IDLE;
  const most = (...buttons: PadButton[]): number => Math.max(...buttons.map((button) => pressureOn(pad, button)));
  const buttons = most('south', 'rightTrigger', 'up') - most('east', 'west', 'leftTrigger', 'down');
  // A stick that is pushed sideways strays a little up or down, which must not count as thrust.
  const stick = Math.abs(axisOf(pad, 1)) > 0.35 ? -axisOf(pad, 1) : 0;
  return { steer: axisOf(pad, 0) + most('right') - most('left'), thrust: buttons || stick };
}

type Listener = {
  readonly seats: readonly SheepSeat[];
  /** A button was pressed on a gamepad that has no seat. A seat that is then made a gamepad's gets it. */
  readonly onJoin: () => void;
  readonly onLeave: () => void;
  readonly onStart: () => void;
};

/** Each gamepad seat keeps its gamepad, and one without takes any that is free. */
function seated(seats: readonly SheepSeat[], indices: readonly number[]): (number | undefined)[] {
  const kept = seats.map(({ kind }, player) =>
    indices.find((index) => kind === 'gamepad' && index === claims.peek()[player]),
  );
  const free = indices.filter((index) => !kept.includes(index));
  return seats.map(({ kind }, player) => kept[player] ?? (kind === 'gamepad' ? free.shift() : undefined));
}

export function useGamepads({ seats, onJoin, onLeave, onStart }: Listener): void {
  useGamepadPoll((presses) => {
    // The one whose button is down goes first, so that it gets the seat that it asked for.
    const pads = connectedGamepads().sort((a, b) => buttonsHeldOn(b).length - buttonsHeldOn(a).length);
    const indices = pads.map(({ index }) => index);
    if (claims.peek().some((index) => index !== undefined && !indices.includes(index))) onLeave();
    const next = seated(seats, indices);
    if (next.join() !== claims.peek().join()) claims.value = next;
    if (presses.some(({ pad }) => !next.includes(pad))) onJoin();
    else if (presses.some(({ button }) => button === 'start')) onStart();
  });
}
