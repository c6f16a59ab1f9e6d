// A friend's game to beat: `#/sheep?beat=…`.
import type { VNode } from 'preact';
import * as z from 'zod/mini';
import type { Outcome } from '../../../core/rules/rules.ts';
import { isTrial } from '../../../games/sheep/scoring.ts';
import type { ScreenProps } from '../../app/arcade-game.ts';
import { ReplayLoader } from '../../replay/replay-loader.tsx';
import { BEAT_FIELD } from '../../share/ghost.ts';
import { verdictAgainst, type GameSummary } from '../../share/verdict.ts';
import { SoloGame } from '../solo-game.tsx';
import { levelNameFrom } from '../state/levels.ts';
import { ownSeat } from '../state/own-seats.ts';
import type { Round } from '../state/round.ts';
import { namesOf, seatOf } from '../state/seats.ts';
import { keptRound, useSoloRound } from '../state/solo-round.ts';
import { enterWinners } from '../state/winners.ts';
import { EnterButton, ResultPanel, WatchButton } from '../ui/panels/result-panel.tsx';
import { SheepShare } from '../ui/panels/share.tsx';
import { SoloShell } from '../ui/solo-shell.tsx';
import { pointsText, scoreWords } from '../ui/wording.ts';
import { ghostOf } from './ghost-of.ts';
import { unpackSheepGhost, type SheepGhost } from './link.ts';

export { prepareSheep as prepare } from '../prepare.ts';

/** The score to beat tells apart the links of two friends who played the same game. */
const kept = keptRound('sheep.ghost.series', 'Sheep game against a ghost', z.object({ toBeat: z.number() }), {
  toBeat: 0,
});

const summaryOf = (score: number): GameSummary => ({ words: scoreWords(score), merit: [score] });
const finalScoreOf = ({ track }: SheepGhost): number => track.marks.at(-1)!.score;

type EndingProps = Record<'onWatch' | 'onAgain', () => void> & {
  readonly ghost: SheepGhost;
  readonly round: Round;
  readonly outcome: Outcome;
};

function GhostEnding({ ghost, round, outcome, onWatch, onAgain }: EndingProps): VNode {
  const score = outcome.scores[ghost.bots.indexOf(null)]!;
  const { headline, detail, boast } = verdictAgainst(ghost.name, summaryOf(score), summaryOf(finalScoreOf(ghost)));
  const title = `Coverdisk Sheep${isTrial(round.setup) ? ' trial' : ''}, ${round.levelName}`;
  return (
    <ResultPanel
      verdict={{ headline, sentence: detail }}
      outcome={outcome}
      shepherd={round.session.snapshot().view.shepherd}
      names={namesOf(round.seats.value)}
      buttons={
        <>
          <WatchButton onPress={onWatch} />
          <SheepShare lines={[title, scoreWords(score), boast]} ghost={ghostOf(round, outcome)} record={round.record} />
          <EnterButton label="Try again" onPress={onAgain} />
        </>
      }
    />
  );
}

function GhostGame({ ghost }: { readonly ghost: SheepGhost }): VNode {
  const { setup, name } = ghost;
  const toBeat = finalScoreOf(ghost);
  const [{ round }, again] = useSoloRound({
    kept,
    setup,
    levelName: levelNameFrom(ghost.levelName),
    seats: ghost.bots.map((bot) => (bot ? seatOf(bot) : ownSeat())),
    format: () => ({ toBeat }),
    isSame: (format, record) => format.toBeat === toBeat && JSON.stringify(record.setup) === JSON.stringify(setup),
    onSave({ round: { session, level, seats } }) {
      const { outcome } = session.snapshot();
      if (outcome && !isTrial(setup)) enterWinners(level, seats.peek(), outcome);
    },
  });
  return (
    <SoloShell terms={setup}>
      <SoloGame
        round={round}
        ghost={ghost}
        aim={`Beat ${pointsText(toBeat)}. ${name} is the see-through craft.`}
        onAgain={again}
        ending={(outcome, onWatch) => (
          <GhostEnding ghost={ghost} round={round} outcome={outcome} onWatch={onWatch} onAgain={again} />
        )}
      />
    </SoloShell>
  );
}

export const Screen = ({ query }: ScreenProps): VNode => (
  <ReplayLoader failure="No game to beat" load={() => unpackSheepGhost(query.get(BEAT_FIELD)!)}>
    {(ghost) => <GhostGame ghost={ghost} />}
  </ReplayLoader>
);
