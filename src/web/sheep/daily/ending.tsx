import type { ComponentProps, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isTrial } from '../../../games/sheep/scoring.ts';
import type { SheepSetup } from '../../../games/sheep/setup.ts';
import { levelOfDay, targetsOf, type TrialTarget } from '../../../games/sheep/trial.ts';
import { ChallengeEnd } from '../../today/challenge-panels.tsx';
import { ShareChallenge } from '../../today/share-challenge.tsx';
import { Panel } from '../../ui/panel.tsx';
import { bestTrials } from '../state/winners.ts';
import { EnterButton, WatchButton } from '../ui/panels/result-panel.tsx';
import { SaveRecord, type SheepShare } from '../ui/panels/share.tsx';
import { scoreWords } from '../ui/wording.ts';
import { againstBots, botBeaten } from './results.ts';

type TrialEndingProps = {
  readonly day: string;
  readonly kind: 'scored' | 'practice' | 'local' | 'late';
  readonly score: number;
  /** Undefined until the server has told the seed. */
  readonly setup: SheepSetup | undefined;
  /** They hold the seed, so a server's trial gives neither. */
  readonly toSend?: Pick<ComponentProps<typeof SheepShare>, 'ghost' | 'record'>;
  readonly onWatch: () => void;
  readonly onAgain: () => void;
};

export function TrialEnding({ day, kind, score, setup, toSend, onWatch, onAgain }: TrialEndingProps): VNode {
  const [targets, setTargets] = useState<readonly TrialTarget[]>();
  // The bots fly while the panel fades in.
  useEffect(() => setTargets(setup && isTrial(setup) ? targetsOf(setup) : undefined), [setup]);
  const beaten = targets && botBeaten(score, targets);
  const words = `${scoreWords(score)} on ${levelOfDay(day).name}${beaten ? `, more than the ${beaten} bot` : ''}`;
  const [best, second] = bestTrials();
  const isBestYet = best?.score === score && second !== undefined && second.score < score;
  const actions = (
    <>
      <WatchButton onPress={onWatch} />
      <ShareChallenge
        name="daily trial"
        day={day}
        words={words}
        kind={kind === 'scored' ? 'ranked' : kind}
        ghost={toSend?.ghost}
      >
        {toSend && <SaveRecord record={toSend.record} />}
      </ShareChallenge>
      {kind === 'scored' ? (
        <button class="button" onClick={onAgain}>
          Practise it
        </button>
      ) : (
        <EnterButton label="Try again" onPress={onAgain} />
      )}
    </>
  );
  return (
    <Panel label="Result" kind="result sheep-overlay sheep-trial-ending">
      <h2>{scoreWords(score)}</h2>
      <ChallengeEnd game="sheep" day={day} kind={kind} actions={actions}>
        <p role="alert">
          {targets ? againstBots(score, targets) : 'Time is up.'} {isBestYet && 'It is your best trial yet.'}
        </p>
      </ChallengeEnd>
    </Panel>
  );
}
