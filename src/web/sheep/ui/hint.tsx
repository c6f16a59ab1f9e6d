import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { needsHint, retireHint } from '../../ui/first-hint.ts';
import { isTouchScreen, keyName } from '../input/key-names.ts';
import { options } from '../state/options.ts';
import type { FlownGame } from '../state/round.ts';
import { keySetOf, namesOf, peopleIn, type SheepSeat } from '../state/seats.ts';

const HINT = 'sheep.fly';

function advice({ kind, isAssisted }: SheepSeat, keySet: number): string {
  if (kind === 'gamepad') return 'The stick steers, A thrusts and B brakes.';
  if (kind === 'pointer') return `${isTouchScreen() ? 'Tap' : 'Click'} a bubble to fly to it, or hold to steer.`;
  const { forward, left, back, right } = options.value.keys[keySet]!;
  const turning = `${keyName(left)} and ${keyName(right)} turn`;
  return `Fly into a bubble. ${isAssisted ? turning : `${keyName(forward)} thrusts, ${turning}, ${keyName(back)} brakes`}.`;
}

/** Shown on a first visit, until a person has popped a bubble. */
export function Hint({ round: { session, seats } }: { readonly round: FlownGame }): VNode | null {
  const people = peopleIn(seats.value);
  useLayoutEffect(
    () =>
      session.subscribe(({ events }) => {
        if (events.some((event) => event.type === 'pop' && people.includes(event.player))) retireHint(HINT);
      }),
    [session, seats.value],
  );
  const [first] = people;
  if (first === undefined || !needsHint(HINT)) return null;
  return (
    <p class="hint-line">
      {people.length > 1 && `${namesOf(seats.value)[first]}: `}
      {advice(seats.value[first]!, keySetOf(seats.value, first))}
    </p>
  );
}
