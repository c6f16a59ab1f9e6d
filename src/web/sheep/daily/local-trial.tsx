// A day's trial with no server. Its seed comes from the date.
import type { VNode } from 'preact';
import * as z from 'zod/mini';
import { utcDayOf } from '../../../core/days.ts';
import { levelOfDay, trialOfDay } from '../../../games/sheep/trial.ts';
import { noteChallenge, noteChallengeBegun } from '../../today/results.ts';
import { ghostOf } from '../ghost/ghost-of.ts';
import { SoloGame } from '../solo-game.tsx';
import { trialSeat } from '../state/own-seats.ts';
import { keptRound, useSoloRound, type SoloAttempt } from '../state/solo-round.ts';
import { enterTrial } from '../state/winners.ts';
import { TrialEnding } from './ending.tsx';
import { achievedBy, TRIAL_AIM } from './results.ts';

const formatShape = z.object({ day: z.string(), isLate: z.boolean() });

const kept = keptRound('sheep.daily.series', 'daily trial of Sheep', formatShape, { day: '', isLate: false });

export function hasLocalTrial(day: string): boolean {
  const { current, format } = kept.open();
  return format.day === day && current !== undefined && !current.winners;
}

function note({ round, format: { day, isLate } }: SoloAttempt<z.infer<typeof formatShape>>): void {
  const score = round.session.snapshot().outcome?.scores[0];
  if (score === undefined) return noteChallengeBegun('sheep', day);
  noteChallenge('sheep', day, { ...achievedBy(score), isLate, isRanked: false });
  enterTrial(day, round.levelName, score);
}

export function LocalTrial({ day }: { readonly day: string }): VNode {
  const [{ round, format }, again] = useSoloRound({
    kept,
    setup: trialOfDay(day),
    levelName: levelOfDay(day).name,
    seats: [trialSeat()],
    format: () => ({ day, isLate: day < utcDayOf(Date.now()) }),
    isSame: (saved) => saved.day === day,
    onSave: note,
  });
  return (
    <SoloGame
      round={round}
      aim={TRIAL_AIM}
      onAgain={again}
      ending={(outcome, onWatch) => (
        <TrialEnding
          day={day}
          kind={format.isLate ? 'late' : 'local'}
          score={outcome.scores[0]!}
          setup={round.setup}
          toSend={{ ghost: ghostOf(round, outcome), record: round.record }}
          onWatch={onWatch}
          onAgain={again}
        />
      )}
    />
  );
}
