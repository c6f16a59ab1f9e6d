// Sends the keyboard and the pointer to a round's crew.
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Point } from '../../../games/sheep/level.ts';
import { useGameKeys, useWindowEvent } from '../../input/keys.ts';
import type { Picture } from '../draw/picture.ts';
import { options } from '../state/options.ts';
import type { CrewedShow } from '../state/round.ts';
import { Crew } from './players.ts';
import { gamepadControls } from './use-gamepads.ts';

export type PointerHandlers = Record<
  'onPointerDown' | 'onPointerMove' | 'onLostPointerCapture',
  (event: PointerEvent) => void
>;

const pixelOf = ({ offsetX, offsetY }: PointerEvent): Point => ({ x: offsetX, y: offsetY });

/** Keys count only while `isLive`, which includes the count before a round. The handlers are the canvas's. */
export function useControls(
  round: CrewedShow,
  picture: Picture,
  isLive: boolean,
): { crew: Crew; handlers: PointerHandlers } {
  const { session } = round;
  const crew = useMemo(
    () =>
      new Crew(round, {
        keys: () => options.peek().keys,
        gamepad: gamepadControls,
        pointUnder: (pixel, player) => picture.pointUnder(pixel, player),
        isInPaneOf: (pixel, player) => picture.isInPaneOf(pixel, player),
      }),
    [round, picture],
  );

  useLayoutEffect(() => session.subscribe(({ isPaused }) => (isPaused ? crew.letGo() : crew.steer())), [crew]);
  useLayoutEffect(() => (isLive ? () => crew.letGo() : undefined), [crew, isLive]);
  useGameKeys(({ code }) => isLive && crew.keyDown(code));
  useWindowEvent('keyup', ({ code }) => crew.keyUp(code));

  const handlers: PointerHandlers = {
    onPointerDown(event) {
      const player = event.button === 0 ? crew.playerAt(pixelOf(event)) : undefined;
      if (player === undefined) return;
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      crew.pointers[player]!.press(event.pointerId, pixelOf(event), event.timeStamp);
    },
    onPointerMove(event) {
      for (const pointer of crew.pointers) pointer.move(event.pointerId, pixelOf(event));
    },
    onLostPointerCapture({ pointerId, timeStamp }) {
      for (const [player, pointer] of crew.pointers.entries()) {
        const goal = pointer.lift(pointerId, timeStamp, session.snapshot().view.bubbles);
        if (goal) picture.markGoal(goal, player);
      }
    },
  };
  return { crew, handlers };
}
