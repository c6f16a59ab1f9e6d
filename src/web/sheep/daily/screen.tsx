// The daily trial: `#/sheep?daily`, or a past day's at `#/sheep?daily=2026-03-14`.
import type { VNode } from 'preact';
import { useSignal } from '@preact/signals';
import { levelOfDay } from '../../../games/sheep/trial.ts';
import { TRIAL_ROOM, type SheepNews, type SheepRequest } from '../../../protocol/games/sheep/messages.ts';
import type { ScreenProps } from '../../app/arcade-game.ts';
import { pageTimers } from '../../app/timers.ts';
import { ChallengePanel } from '../../today/challenge-panels.tsx';
import type { Challenge } from '../../today/challenge.ts';
import { ShareTry } from '../../today/share-challenge.tsx';
import { useChallenge } from '../../today/use-challenge.ts';
import { RoomGames } from '../online/room-games.ts';
import { enterTrial } from '../state/winners.ts';
import { SoloShell } from '../ui/solo-shell.tsx';
import { Backdrop } from './backdrop.tsx';
import { hasLocalTrial, LocalTrial } from './local-trial.tsx';
import { achievedBy } from './results.ts';
import { ServedTrial } from './served-trial.tsx';

export { prepareSheep as prepare } from '../prepare.ts';

export function Screen({ query }: ScreenProps): VNode {
  /** Each game has a room of its own. */
  const room = useSignal<{ readonly key: string; readonly games: RoomGames }>();
  const challenge: Challenge<SheepRequest, SheepNews> = useChallenge(
    query,
    { kind: TRIAL_ROOM, options: {} },
    {
      game: 'sheep',
      hasLocalGame: hasLocalTrial,
      hear(news: SheepNews, key) {
        if (room.peek()?.key !== key) room.value = { key, games: new RoomGames(pageTimers) };
        room.peek()!.games.hear(news, challenge.link);
      },
      achievedIn: ({ score }) => achievedBy(score),
      onMissedEnd: (day, row) => row && enterTrial(day, levelOfDay(day).name, row.score),
    },
  );
  const state = challenge.state.value;
  const game = state.is === 'served' ? room.value?.games.game.value : undefined;
  return (
    <SoloShell terms={{ mode: 'trial' }} setting={state.is === 'local' ? 'local' : 'ranked'}>
      {state.is === 'local' && <LocalTrial day={state.day} />}
      {!game && state.is !== 'local' && <Backdrop />}
      {game && <ServedTrial key={game.countInId} challenge={challenge} game={game} />}
      {!game?.end.value && (
        <ChallengePanel
          challenge={challenge}
          title="Daily trial"
          actions={(day) => <ShareTry name="daily trial" day={day} />}
        />
      )}
    </SoloShell>
  );
}
