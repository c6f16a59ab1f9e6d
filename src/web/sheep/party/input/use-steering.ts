import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { roundAxis } from '../../../../core/session/input-sampler.ts';
import type { GridPoint } from '../../../../games/sheep/level.ts';
import type { PartySteering } from '../../../../games/sheep/party/setup.ts';
import { pageTimers } from '../../../app/timers.ts';
import { useGamepadPoll } from '../../../input/gamepads.ts';
import { useGameKeys } from '../../../input/keys.ts';
import { unturned } from '../../draw/overhead/lens.ts';
import { useKeyReleases } from '../../input/use-key-releases.ts';
import { options } from '../../state/options.ts';
import { Devices, type Button, type Device } from './devices.ts';

/** A person at this page. */
export type SteeredSeat = { readonly player: number; readonly device: Device };

/** What the controls on a touch screen call. */
export type Touches = {
  readonly tilt: (stick: GridPoint) => void;
  readonly press: (button: Button) => void;
  readonly release: (button: Button) => void;
};

type Steering = {
  readonly pilots: readonly SteeredSeat[];
  /** Otherwise the keys are left to the menus. */
  readonly isLive: boolean;
  readonly isTurned: () => boolean;
  /** Gets every pilot's controls at each press and each redraw, whether or not they have changed. */
  readonly onSteer: (moves: readonly PartySteering[]) => void;
};

export function useSteering(steering: Steering): Touches {
  const latest = useRef(steering);
  latest.current = steering;
  const devices = useMemo(
    () =>
      new Devices(
        () => options.peek().keys,
        () => pageTimers.now(),
      ),
    [],
  );

  function steer(): void {
    const { pilots, isLive, isTurned, onSteer } = latest.current;
    const moves = pilots.map(({ player, device }) => {
      const { dash, power, ...stick } = devices.controlsOf(device);
      const { x, y } = unturned(isTurned(), stick);
      return { player, x: roundAxis(x), y: roundAxis(y), dash, power };
    });
    if (isLive && moves.length > 0) onSteer(moves);
  }

  function press(code: string): void {
    devices.press(code);
    steer();
  }

  function release(code?: string): void {
    devices.release(code);
    steer();
  }

  useGameKeys(({ code }) => {
    const isOurs = steering.isLive && steering.pilots.some(({ device }) => devices.hasKey(device, code));
    if (isOurs) press(code);
    return isOurs;
  });
  useKeyReleases(release);
  useGamepadPoll(steer);
  useLayoutEffect(() => {
    // A phone that goes to sleep reports no end to a touch.
    const letGo = (): void => release();
    document.addEventListener('visibilitychange', letGo);
    return () => document.removeEventListener('visibilitychange', letGo);
  }, []);

  return {
    tilt(stick) {
      devices.stick = stick;
      steer();
    },
    press,
    release,
  };
}
