/** A worn stick rests a little off its centre. */
const DEAD_ZONE = 0.15;

/** Buttons by their place in the standard layout. */
export const BUTTONS = {
  south: 0,
  east: 1,
  west: 2,
  north: 3,
  leftBumper: 4,
  rightBumper: 5,
  leftTrigger: 6,
  rightTrigger: 7,
  start: 9,
  up: 12,
  down: 13,
  left: 14,
  right: 15,
} as const;

/** None where the browser keeps gamepads from a plain HTTP page. */
export function connectedGamepads(): Gamepad[] {
  if (!('getGamepads' in navigator)) return [];
  return navigator.getGamepads().filter((pad): pad is Gamepad => pad?.connected === true);
}

/** From -1 to 1. Axes 0 and 1 are the left stick, right and down, and 2 and 3 the right stick. */
export function axisOf(pad: Gamepad, axis: number): number {
  const tilt = pad.axes[axis] ?? 0;
  return (Math.sign(tilt) * Math.max(0, Math.abs(tilt) - DEAD_ZONE)) / (1 - DEAD_ZONE);
}

/** From 0 to 1. */
export const pressureOn = (pad: Gamepad, button: keyof typeof BUTTONS): number =>
  pad.buttons[BUTTONS[button]]?.value ?? 0;
