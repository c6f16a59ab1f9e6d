// The wait between two stages, which the host can hold or cut short.
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useGamepadButtons } from '../input/gamepads.ts';
import { askParty } from './party-link.ts';
import type { StageProps } from './party-room.tsx';

function useSecondsUntil(endsAt: number | null): number | undefined {
  const [, redraw] = useState(0);
  const left = endsAt === null ? undefined : Math.max(0, endsAt - performance.now());
  useEffect(() => {
    const timer = left ? setTimeout(() => redraw(left), left % 1000) : undefined;
    return () => clearTimeout(timer);
  });
  return left === undefined ? undefined : Math.ceil(left / 1000);
}

type Props = StageProps & { readonly next: string; readonly children?: ComponentChildren };

export function StageClock({ link, roster, evening, next, children }: Props): VNode {
  const seconds = useSecondsUntil(evening.endsAt);
  useGamepadButtons((button) => (button === 'start' && roster.isHost ? askParty(link, evening, 'go-on') : undefined));
  return (
    <div class="party-actions">
      <p role="timer">{seconds === undefined ? `${next} when the host is ready` : `${next} in ${seconds}`}</p>
      <div class="buttons">
        {children}
        {roster.isHost && (
          <>
            <button class="button" disabled={seconds === undefined} onClick={() => askParty(link, evening, 'wait')}>
              Wait
            </button>
            <button class={children ? 'button' : 'button primary'} onClick={() => askParty(link, evening, 'go-on')}>
              {children ? 'Start now' : 'Go on'}
            </button>
          </>
        )}
      </div>
    </div>
  );
}
