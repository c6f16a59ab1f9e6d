// Every gamepad plays for whoever is at the table, so two people can each hold their own.
import { useEffect, useRef } from 'preact/hooks';
import { isDialogOpen } from '../../ui/dialog.tsx';
import { axisOf, BUTTONS, connectedGamepads, pressureOn } from '../../input/gamepads.ts';
import type { Pixel } from '../draw/projection.ts';

type Button = keyof typeof BUTTONS;

/** Metres a second for a stick at full tilt and for the cross, and radii a second of spin. */
const STICK_SPEED = 0.8;
const CROSS_SPEED = 0.02;
const TRIGGER_SPEED = 0.5;
const SPIN_SPEED = 1;

const ALL_BUTTONS = Object.keys(BUTTONS) as Button[];

const heldButtons = (): Button[] =>
  ALL_BUTTONS.filter((button) => connectedGamepads().some((pad) => pressureOn(pad, button) > 0.5));

/** Calls `onPress` once each time that a button goes down. A button that is down already does not count. */
export function useGamepadButtons(onPress: (button: Button) => void): void {
  const latest = useRef(onPress);
  latest.current = onPress;
  useEffect(() => {
    let held = heldButtons();
    let request = requestAnimationFrame(function poll(): void {
      request = requestAnimationFrame(poll);
      const before = held;
      held = heldButtons();
      if (!isDialogOpen.peek()) for (const button of held) if (!before.includes(button)) latest.current(button);
    });
    return () => cancelAnimationFrame(request);
  }, []);
}

type Tilt = { readonly step: Pixel; readonly pull: number; readonly spin: Pixel };

/** What a pad's sticks and triggers ask for over `ms`. A stick is cubed, so that a small tilt is very fine. */
export function tiltOf(pad: Gamepad, ms: number): Tilt {
  const seconds = ms / 1000;
  const between = (less: Button, more: Button): number => pressureOn(pad, more) - pressureOn(pad, less);
  const stepOn = (axis: number, less: Button, more: Button): number =>
    (axisOf(pad, axis) ** 3 * STICK_SPEED + between(less, more) * CROSS_SPEED) * seconds;
  return {
    step: [stepOn(0, 'left', 'right'), stepOn(1, 'up', 'down')],
    pull: between('leftTrigger', 'rightTrigger') * TRIGGER_SPEED * seconds,
    spin: [axisOf(pad, 2) * SPIN_SPEED * seconds, axisOf(pad, 3) * SPIN_SPEED * seconds],
  };
}
