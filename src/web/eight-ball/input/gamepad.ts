// Every gamepad plays for whoever is at the table, so two people can each hold their own.
import { axisOf, pressureOn, type PadButton } from '../../input/gamepads.ts';
import type { Pixel } from '../draw/projection.ts';

/** Metres a second for a stick at full tilt and for the cross, and radii a second of spin. */
const STICK_SPEED = 0.8;
const CROSS_SPEED = 0.02;
const TRIGGER_SPEED = 0.5;
const SPIN_SPEED = 1;

type Tilt = { readonly step: Pixel; readonly pull: number; readonly spin: Pixel };

/** What a pad's sticks and triggers ask for over `ms`. A stick is cubed, so that a small tilt is very fine. */
export function tiltOf(pad: Gamepad, ms: number): Tilt {
  const seconds = ms / 1000;
  const between = (less: PadButton, more: PadButton): number => pressureOn(pad, more) - pressureOn(pad, less);
  const stepOn = (axis: number, less: PadButton, more: PadButton): number =>
    (axisOf(pad, axis) ** 3 * STICK_SPEED + between(less, more) * CROSS_SPEED) * seconds;
  return {
    step: [stepOn(0, 'left', 'right'), stepOn(1, 'up', 'down')],
    pull: between('leftTrigger', 'rightTrigger') * TRIGGER_SPEED * seconds,
    spin: [axisOf(pad, 2) * SPIN_SPEED * seconds, axisOf(pad, 3) * SPIN_SPEED * seconds],
  };
}
