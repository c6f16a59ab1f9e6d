import type { VNode } from 'preact';
import type { Outcome } from '../../../../core/rules/rules.ts';
import { ghostOf } from '../../ghost/ghost-of.ts';
import { EnterButton, ResultPanel, WatchButton } from './result-panel.tsx';
import { SheepShare, standingLine } from './share.tsx';
import type { Recording } from '../../state/round.ts';
import { bestPersonIn, namesOf } from '../../state/seats.ts';
import type { SeriesControl } from '../../state/use-series.ts';
import { keptSeries } from '../../state/series.ts';
import { placeOf, winnersOn } from '../../state/winners.ts';
import { WinnersButton } from './winners-button.tsx';
import { pointsText } from '../wording.ts';

type EndingProps = {
  readonly series: SeriesControl;
  readonly outcome: Outcome;
  /** The button that leads out. */
  readonly leave: VNode;
  readonly onWatch: (recording: Recording) => void;
};

export function Ending({ series, outcome, leave, onWatch }: EndingProps): VNode {
  const { round, isTryOut, playAgain } = series;
  const seats = round.seats.value;
  const place = isTryOut ? undefined : placeOf(round.level, seats, outcome);
  const [best] = winnersOn(round.level);
  const wins = isTryOut ? undefined : keptSeries.value.tally;
  const names = namesOf(seats);
  const standing = standingLine(outcome.scores, names, bestPersonIn(seats, outcome.scores));
  const buttons = (
    <>
      <WatchButton onPress={() => onWatch({ record: round.record(), seats })} />
      {!isTryOut && <WinnersButton title={`Winners on ${round.levelName}`} wins={winnersOn(round.level)} />}
      <SheepShare
        lines={[`Coverdisk Sheep, ${round.levelName}`, standing]}
        ghost={ghostOf(round, outcome)}
        record={round.record}
      />
      {leave}
      <EnterButton label="Play again" onPress={playAgain} />
    </>
  );
  const { shepherd } = round.session.snapshot().view;
  return (
    <ResultPanel outcome={outcome} shepherd={shepherd} names={names} wins={wins} buttons={buttons}>
      {seats.length === 1 && best && place !== 1 && <p>The score to beat is {pointsText(best.score)}.</p>}
      {place !== undefined && (
        <p>
          {place === 1 ? 'The best score yet' : `Number ${place} among the winners`} on {round.levelName}.
        </p>
      )}
    </ResultPanel>
  );
}
