import type { VNode } from 'preact';
import type { Outcome } from '../../../../core/rules/rules.ts';
import { useShortcuts } from '../../../input/keys.ts';
import type { Exit } from './pause-panel.tsx';
import { ResultPanel, saveRecord } from './result-panel.tsx';
import type { Recording } from '../../state/round.ts';
import { namesOf } from '../../state/seats.ts';
import type { SeriesControl } from '../../state/use-series.ts';
import { keptSeries } from '../../state/series.ts';
import { placeOf, winnersOn } from '../../state/winners.ts';
import { WinnersButton } from './winners-button.tsx';
import { pointsText } from '../wording.ts';

type EndingProps = {
  readonly series: SeriesControl;
  readonly outcome: Outcome;
  readonly shepherd: number;
  readonly leave: Exit;
  readonly onWatch: (recording: Recording) => void;
};

export function Ending({ series, outcome, shepherd, leave, onWatch }: EndingProps): VNode {
  const { round, isTrial, playAgain } = series;
  const seats = round.seats.value;
  const place = isTrial ? undefined : placeOf(round.level, seats, outcome);
  const [best] = winnersOn(round.level);
  const wins = isTrial ? undefined : keptSeries.value.tally;
  useShortcuts({ ENTER: playAgain });
  const buttons = (
    <>
      <button class="button" onClick={() => onWatch({ record: round.record(), seats })}>
        Watch again
      </button>
      {!isTrial && <WinnersButton level={round.level} levelName={round.levelName} />}
      <button class="button" onClick={() => saveRecord(round.record())}>
        Save record
      </button>
      <button class="button" onClick={leave.run}>
        {leave.label}
      </button>
      <button class="button primary" onClick={playAgain}>
        Play again <span class="sheep-key-tip">(Enter)</span>
      </button>
    </>
  );
  return (
    <ResultPanel outcome={outcome} shepherd={shepherd} names={namesOf(seats)} wins={wins} buttons={buttons}>
      {seats.length === 1 && best && place !== 1 && <p>The score to beat is {pointsText(best.score)}.</p>}
      {place !== undefined && (
        <p>
          {place === 1 ? 'The best score yet' : `Number ${place} among the winners`} on {round.levelName}.
        </p>
      )}
    </ResultPanel>
  );
}
