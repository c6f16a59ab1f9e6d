// A series of Sheep: round after round with a tally of wins, and the start panel between them.
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { NamedLevel } from '../../../games/sheep/built-in-levels.ts';
import { TICKS_PER_SECOND } from '../../../core/rules/ticks.ts';
import { useRecordForReports } from '../../app/bug-report.ts';
import { ask } from '../../ui/question.tsx';
import { chosenLevel } from './levels.ts';
import { options } from './options.ts';
import { abandonRound, isUnderWay, newRound, reopenRound, saveRound, type Round } from './round.ts';
import { enterWinners } from './winners.ts';

/** Nobody minds losing a game that is younger than this. */
const TICKS_WORTH_ASKING = 10 * TICKS_PER_SECOND;

type RoundResult = {
  readonly winners: readonly number[];
  readonly best: number;
  /** In the level's table of winners, from 1. */
  readonly place: number | undefined;
};

export type SheepSeries = {
  /** Behind the start panel, this is the round that Start would begin. */
  readonly round: Round;
  readonly isAtStart: boolean;
  /** The round tries out the editor's level. */
  readonly isTrial: boolean;
  /** Each round finished since the start panel. */
  readonly results: readonly RoundResult[];
  readonly start: () => void;
  readonly tryOut: (level: NamedLevel) => void;
  readonly playAgain: () => void;
  /** False if the players would sooner play on. */
  readonly backToStart: () => Promise<boolean>;
};

function roundOn({ name, text }: NamedLevel, seats = options.peek().seats): Round {
  const { sheepTime, sheepNumber } = options.peek();
  return newRound({ level: text, sheepTime, sheepNumber }, name, seats);
}

/** With `isStraightIn` and no saved game, it opens on a new game instead of the start panel. */
export function useSeries(isStraightIn: boolean): SheepSeries {
  const [begun, setBegun] = useState(() => reopenRound() ?? (isStraightIn ? roundOn(chosenLevel.peek()) : undefined));
  const [isTrial, setIsTrial] = useState(false);
  const [results, setResults] = useState<SheepSeries['results']>([]);
  const { seats, sheepTime, sheepNumber } = options.value;
  const level = chosenLevel.value;
  const preview = useMemo(
    () => (begun ? undefined : roundOn(level)),
    [begun, seats, level.name, level.text, sheepTime, sheepNumber],
  );
  const round = begun ?? preview!;
  useRecordForReports(round.record);

  useLayoutEffect(() => {
    if (!begun) return undefined;
    const unsubscribe = begun.session.subscribe(({ outcome, isPaused }) => {
      if ((outcome || isPaused) && !isTrial) saveRound(begun);
      if (!outcome) return;
      const { winners, scores } = outcome;
      const best = Math.max(...scores);
      const place = isTrial ? undefined : enterWinners(begun.level, begun.seats.peek(), winners, best);
      setResults((earlier) => [...earlier, { winners, best, place }]);
    });
    return () => {
      begun.session.pause();
      unsubscribe();
    };
  }, [begun]);

  async function backToStart(): Promise<boolean> {
    const question = { title: 'New game?', text: 'The game in play will be lost.', yes: 'New game' };
    const isWorthAsking = !isTrial && isUnderWay(round) && round.session.snapshot().view.tick > TICKS_WORTH_ASKING;
    if (isWorthAsking && !(await ask(question))) return false;
    if (!isTrial) abandonRound(round);
    setResults([]);
    setIsTrial(false);
    setBegun(undefined);
    return true;
  }

  return {
    round,
    isAtStart: !begun,
    isTrial,
    results,
    start: () => setBegun(round),
    tryOut(tried) {
      setIsTrial(true);
      setBegun(roundOn(tried));
    },
    playAgain: () => setBegun(roundOn({ name: round.levelName, text: round.setup.level }, round.seats.peek())),
    backToStart,
  };
}
