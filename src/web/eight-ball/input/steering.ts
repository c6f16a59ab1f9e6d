// What the arrow keys and a gamepad do, which depends on the control and on what the player holds.
import { onTable } from '../state/aim.ts';
import { alongTable, type Pixel } from '../draw/projection.ts';
import type { Control } from '../state/settings.ts';
import type { TableState } from '../state/table-state.ts';

/** Under the modern control, a step of a metre turns the cue by this many radians, or draws it back by this share. */
const TURN_RATE = 1.5;
const POWER_RATE = 1.25;

/** `step` is in metres, right and down the screen. */
export function steer(state: TableState, control: Control, isUpright: boolean, step: Pixel): void {
  const [dx, dy] = alongTable(isUpright, step);
  const { aim, hand } = state;
  if (state.phase.peek().name === 'carrying') {
    state.hand = onTable([hand[0] + dx, hand[1] + dy]);
  } else if (control === 'classic') {
    state.moveCursor([aim.cursor[0] + dx, aim.cursor[1] + dy]);
  } else if (state.canAim) {
    if (step[0] !== 0) aim.turn(state.shown.peek().balls.white, -TURN_RATE * step[0]);
    aim.drawBack(aim.power + POWER_RATE * step[1]);
  }
}

/** Picks the white up if the rules allow that, or puts down what is held. */
export function takeOrPlaceWhite(state: TableState): void {
  if (state.canAim) state.carry('white', state.shown.peek().balls.white);
  else state.putDown();
}

export function nudgeSpin({ aim, canAim }: TableState, [right, down]: Pixel): void {
  const [side, height] = aim.spin.peek();
  if (canAim) aim.setSpin([side + right, height - down]);
}
