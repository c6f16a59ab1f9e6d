// A browser that does not know a gamepad gives its axes and buttons in the device's own order.

/** The sticks and the buttons' pressures, in the order of the standard layout. */
export type PadReading = { readonly axes: readonly number[]; readonly buttons: readonly number[] };

/** The gamepads that have shown triggers on axes 2 and 5, as Linux has them. */
const withTriggerAxes = new Set<string>();

function hasTriggerAxes({ index, id, axes, buttons }: Gamepad): boolean {
  const [, , left = 0, across = 0, down = 0, right = 0] = axes;
  const isAtRest = axes.length <= 8 && Math.max(left, right) < -0.95 && Math.hypot(across, down) < 0.3;
  if (isAtRest) withTriggerAxes.add(`${index} ${id}`);
  const isXboxPad = axes.length === 8 && buttons.length === 11;
  return isXboxPad || withTriggerAxes.has(`${index} ${id}`);
}

/** It runs from -1 to 1, but may read exactly 0 until it is first touched. */
const triggerAt = (axis = 0): number => (axis === 0 ? 0 : (axis + 1) / 2);

/** Up, down, left and right. */
function crossOf(axes: readonly number[]): boolean[] {
  const hat = axes[9];
  if (hat === undefined) {
    const [across = 0, down = 0] = axes.length === 8 ? axes.slice(6) : [];
    return [down < -0.5, down > 0.5, across < -0.5, across > 0.5];
  }
  // Eight directions, clockwise from -1 for up. At rest it is past 1, or 0 until it is first touched.
  const eighth = hat === 0 || Math.abs(hat) > 1.1 ? NaN : Math.round((hat + 1) * 3.5);
  return [0, 4, 6, 2].map((straight) => [7, 0, 1].includes((eighth - straight + 8) % 8));
}

/** An axis whose purpose is unknown is left out, since it may rest anywhere. */
export function readingOf(pad: Gamepad): PadReading {
  const { axes } = pad;
  const buttons = pad.buttons.map(({ value }) => value);
  if (pad.mapping !== '') return { axes, buttons };
  const pick = (...places: number[]): number[] => places.map((place) => buttons[place] ?? 0);
  const [front, cross] = [pick(0, 1, 2, 3, 4, 5), crossOf(axes).map(Number)];
  if (!hasTriggerAxes(pad)) {
    return { axes: axes.slice(0, 2), buttons: [...front, ...pick(6, 7, 8, 9, 10, 11), ...cross] };
  }
  // A PlayStation pad has its triggers among them too, before Select and Start.
  const middle = buttons.length === 13 ? pick(8, 9, 11, 12) : pick(6, 7, 9, 10);
  return {
    axes: [0, 1, 3, 4].map((axis) => axes[axis]!),
    buttons: [...front, triggerAt(axes[2]), triggerAt(axes[5]), ...middle, ...cross],
  };
}
