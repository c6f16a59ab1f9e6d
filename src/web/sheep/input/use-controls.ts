// Sends the keyboard and the pointer to a round's players.
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { GridPoint } from '../../../games/sheep/level.ts';
import { useGameKeys } from '../../input/keys.ts';
import type { Picture } from '../draw/picture.ts';
import { options } from '../state/options.ts';
import type { FlownGame } from '../state/round.ts';
import { Players } from './players.ts';
import { gamepadControls } from './use-gamepads.ts';
import { useKeyReleases } from './use-key-releases.ts';

export type PointerHandlers = Record<
  'onPointerDown' | 'onPointerMove' | 'onLostPointerCapture',
  (event: PointerEvent) => void
>;

const pixelOf = ({ offsetX, offsetY }: PointerEvent): GridPoint => ({ x: offsetX, y: offsetY });

/** Keys and presses count only while `isLive`, which includes the count before a round. The handlers are the canvas's. */
export function useControls(
  round: FlownGame,
  picture: Picture,
  isLive: boolean,
): { players: Players; handlers: PointerHandlers } {
  const { session } = round;
  const players = useMemo(
    () =>
      new Players(round, {
        keys: () => options.peek().keys,
        gamepad: gamepadControls,
        pointUnder: (pixel, player) => picture.pointUnder(pixel, player),
        isInPaneOf: (pixel, player) => picture.isInPaneOf(pixel, player),
      }),
    [round, picture],
  );

  useLayoutEffect(() => session.subscribe(({ isPaused }) => (isPaused ? players.letGo() : players.steer())), [players]);
  useLayoutEffect(() => (isLive ? () => players.letGo() : undefined), [players, isLive]);
  useGameKeys(({ code }) => isLive && players.keyDown(code));
  useKeyReleases((code) => players.keyUp(code));

  const handlers: PointerHandlers = {
    onPointerDown(event) {
      const player = isLive && event.button === 0 ? players.playerAt(pixelOf(event)) : undefined;
      if (player === undefined) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      players.pointers[player]!.press(event.pointerId, pixelOf(event), event.timeStamp);
    },
    onPointerMove(event) {
      for (const pointer of players.pointers) pointer.move(event.pointerId, pixelOf(event));
    },
    onLostPointerCapture({ pointerId, timeStamp }) {
      for (const [player, pointer] of players.pointers.entries()) {
        const goal = pointer.lift(pointerId, timeStamp, session.snapshot().view.bubbles);
        if (goal) picture.markGoal(goal, player);
      }
    },
  };
  return { players, handlers };
}
