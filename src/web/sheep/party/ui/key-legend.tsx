import type { VNode } from 'preact';
import { ANIMAL_NAMES } from '../../../../core/animals.ts';
import { TICKS_PER_SECOND } from '../../../../core/rules/ticks.ts';
import { ACTIONS } from '../../../../games/sheep/keys.ts';
import { POWERS } from '../../../../games/sheep/party/powers.ts';
import { AnimalFace } from '../../../ui/animals.tsx';
import { keyName } from '../../input/key-names.ts';
import { options } from '../../state/options.ts';
import { BUTTON_KEYS, LONE_KEYS, type Device } from '../input/devices.ts';
import type { SteeredSeat } from '../input/use-steering.ts';
import { useRound, type ShownRound } from '../shown-round.ts';

/** Until a little after the first power is ready. */
const SHOWN_TICKS = 8 * TICKS_PER_SECOND;

/** The names of the controls that fly, dash and use the power. */
export function controlNames(device: Device): readonly [fly: string, dash: string, power: string] {
  if (device.kind === 'gamepad') return ['Stick', 'A', 'B'];
  const set = device.kind === 'keys' ? device.set : undefined;
  const { dash, power } = set === undefined ? LONE_KEYS : BUTTON_KEYS[set]!;
  const fly = ACTIONS.map((action) => keyName(options.value.keys[set ?? 1]![action])).join(' ');
  return [fly, keyName(dash), keyName(power)];
}

/** Tells those with keys or a gamepad what to press, as a round begins. */
export function KeyLegend({
  round,
  pilots,
}: {
  readonly round: ShownRound;
  readonly pilots: readonly SteeredSeat[];
}): VNode | null {
  if (useRound(round).view.tick >= SHOWN_TICKS || pilots.length === 0) return null;
  return (
    <ul class="sheep-legend" aria-label="Controls">
      {pilots.map(({ player, device }) => {
        const [[fly, dash, power], animal] = [controlNames(device), round.animals[player]!];
        const { name, does } = POWERS[ANIMAL_NAMES[animal]!];
        return (
          <li key={player}>
            <AnimalFace animal={animal} /> <kbd>{fly}</kbd> Fly <kbd>{dash}</kbd> Dash <kbd>{power}</kbd>{' '}
            {pilots.length > 1 ? name : `${name}: ${does.toLowerCase()}`}
          </li>
        );
      })}
    </ul>
  );
}
