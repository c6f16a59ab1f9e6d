// Round after round of the series, and the start panel between them.
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { NamedLevel } from '../../../games/sheep/built-in-levels.ts';
import { TICKS_PER_SECOND } from '../../../core/rules/ticks.ts';
import { useRecordForReports } from '../../app/bug-report.ts';
import { isFirstScreen } from '../../app/route.ts';
import { ask } from '../../ui/question.tsx';
import { chosenLevel } from './levels.ts';
import { changeOptions, options } from './options.ts';
import { newRound, type Round } from './round.ts';
import type { SheepSeat } from './seats.ts';
import { beginRound, endRound, reopenRound, saveRound } from './series.ts';
import { enterWinners } from './winners.ts';

/** Nobody minds losing a game that is younger than this. */
const TICKS_WORTH_ASKING = 10 * TICKS_PER_SECOND;

export type SeriesControl = {
  /** Behind the start panel, this is the round that Start would begin. */
  readonly round: Round;
  readonly isAtStart: boolean;
  /** The round tries out the editor's level. */
  readonly isTryOut: boolean;
  readonly start: () => void;
  readonly changeSeats: (seats: readonly SheepSeat[]) => void;
  readonly playAgain: () => void;
  /** False if the players would sooner play on. */
  readonly backToStart: () => Promise<boolean>;
};

function roundOn({ name, text }: NamedLevel, seats = options.peek().seats): Round {
  const { sheepTime, sheepNumber } = options.peek();
  const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
  return newRound({ seed, players: seats.length, level: text, sheepTime, sheepNumber }, name, seats);
}

/** A saved game comes before a new round or the start panel. A level is a try-out, which leaves the series alone. */
type FirstScreen = 'round' | 'setup' | NamedLevel;

function firstRound(opening: FirstScreen): Round | undefined {
  if (typeof opening === 'object') return roundOn(opening);
  if (opening === 'setup') return reopenRound(false);
  return reopenRound(isFirstScreen()) ?? beginRound(roundOn(chosenLevel.peek()));
}

export function useSeries(opening: FirstScreen): SeriesControl {
  const [begun, setBegun] = useState(() => firstRound(opening));
  const isTryOut = typeof opening === 'object';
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
      if (isTryOut || !(outcome || isPaused)) return;
      saveRound(begun);
      if (outcome) enterWinners(begun.level, begun.seats.peek(), outcome);
    });
    return () => {
      begun.session.pause();
      unsubscribe();
    };
  }, [begun]);

  async function backToStart(): Promise<boolean> {
    const question = { title: 'New game?', text: 'The game in play will be lost.', yes: 'New game' };
    const { view, outcome } = round.session.snapshot();
    if (!outcome && view.tick > TICKS_WORTH_ASKING && !(await ask(question))) return false;
    round.session.pause();
    endRound();
    setBegun(undefined);
    return true;
  }

  return {
    round,
    isAtStart: !begun,
    isTryOut,
    start: () => setBegun(beginRound(round)),
    changeSeats(next) {
      if (!begun) return changeOptions({ seats: next });
      begun.seats.value = next;
      if (!isTryOut) beginRound(begun);
    },
    playAgain() {
      const next = roundOn({ name: round.levelName, text: round.setup.level }, round.seats.peek());
      setBegun(isTryOut ? next : beginRound(next));
    },
    backToStart,
  };
}
