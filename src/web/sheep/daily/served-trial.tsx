// A trial that the server runs: the ranked try, or practice after it.
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { millisecondsIn, TICKS_PER_SECOND } from '../../../core/rules/ticks.ts';
import { TRIAL_TICKS } from '../../../games/sheep/scoring.ts';
import { COUNTDOWN_SECONDS, type SheepNews, type SheepRequest } from '../../../protocol/games/sheep/messages.ts';
import type { Challenge } from '../../today/challenge.ts';
import { useGamepads } from '../input/use-gamepads.ts';
import { OnlineGameView } from '../online/online-game.tsx';
import type { OnlineGame } from '../online/room-games.ts';
import { changeOwnSeat, trialSeat } from '../state/own-seats.ts';
import { useScores } from '../state/use-scores.ts';
import { enterTrial } from '../state/winners.ts';
import { TrialEnding } from './ending.tsx';
import { achievedBy, TRIAL_AIM } from './results.ts';

type ServedProps = { readonly challenge: Challenge<SheepRequest, SheepNews>; readonly game: OnlineGame };

export function ServedTrial({ challenge, game }: ServedProps): VNode {
  const { link } = challenge;
  const daily = game.daily!;
  const [end, record] = [game.end.value, game.record.value];
  const seats = [trialSeat()];
  const { view } = useScores(game.session);
  const practise = (): void => challenge.practise(daily.day);

  useLayoutEffect(() => {
    const score = (end ?? view).scores[0]!;
    const msLeft = millisecondsIn(TRIAL_TICKS - view.tick + COUNTDOWN_SECONDS * TICKS_PER_SECOND);
    if (!end) return challenge.noteStanding(daily, achievedBy(score), msLeft);
    challenge.noteEnd(daily, achievedBy(score));
    enterTrial(daily.day, game.levelName, score);
  }, [end, view.scores[0]]);

  useEffect(
    () => void (end && !record && link.state.value.is === 'open' && link.ask({ type: 'record' })),
    [end, record, link.state.value],
  );

  useGamepads({
    seats,
    onLeave() {},
    onStart: () => end && practise(),
    onJoin: () => changeOwnSeat(0, { kind: 'gamepad' }),
  });

  return (
    <OnlineGameView
      game={game}
      seats={seats}
      link={link}
      aim={`${daily.isRanked ? 'Your ranked try.' : 'Practice.'} ${TRIAL_AIM}`}
      ending={({ scores }, onWatch) => (
        <TrialEnding
          day={daily.day}
          kind={daily.isRanked ? 'scored' : 'practice'}
          score={scores[0]!}
          setup={record?.setup}
          onWatch={() => record && onWatch({ record, seats })}
          onAgain={practise}
        />
      )}
    />
  );
}
