import type { VNode } from 'preact';
import { clockFace, type Clock } from '../../../core/session/clock.ts';
import type { TableSession } from '../../card-table/state/control.ts';
import { useSeconds } from '../../card-table/state/use-seconds.ts';
import { CountUp } from '../../ui/count-up.tsx';

const HURRY_SECONDS = 60;

function ClockGauge({ clock }: { readonly clock: Clock }): VNode {
  const seconds = useSeconds(clock);
  const isShort = clock.remaining() !== undefined && seconds <= HURRY_SECONDS;
  return (
    <div class="gauge" data-hurry={isShort || undefined} role="timer">
      <span role={isShort ? 'alert' : undefined}>
        {isShort ? 'Last minute!' : clock.remaining() === undefined ? 'Practice' : 'Time left'}
      </span>
      <strong>{clockFace(seconds)}</strong>
    </div>
  );
}

function ScoreGauge({ score }: { readonly score: number }): VNode {
  return (
    <div class="gauge">
      <span>Score</span>
      <strong>
        <CountUp value={score} />
      </strong>
    </div>
  );
}

/** What fills the panels of the plans. */
export const gaugesOf = (session: TableSession): Readonly<Record<string, VNode>> => ({
  clock: <ClockGauge clock={session.clock} />,
  score: <ScoreGauge score={session.snapshot().view.score} />,
});
