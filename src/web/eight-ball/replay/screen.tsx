// A game from a link or from the score table, and then the viewer's own.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { ok, type Result } from '../../../core/result.ts';
import type { ScreenProps } from '../../app/arcade-game.ts';
import { dropQuery } from '../../app/route.ts';
import { pageTimers } from '../../app/timers.ts';
import { PoolReplayPlayer } from './replay-player.ts';
import { LocalGame } from '../local-game.tsx';
import { gameToWatch, LINK_FIELD } from './sharing.ts';
import type { LocalFrame } from '../state/match.ts';
import { Viewer } from './viewer.tsx';
import { ReplayLoader } from '../../replay/replay-loader.tsx';

async function load(field: string): Promise<Result<PoolReplayPlayer>> {
  const record = await gameToWatch(field);
  return record.ok ? ok(new PoolReplayPlayer(record.value, pageTimers)) : record;
}

export function Screen({ query }: ScreenProps): VNode {
  const [own, setOwn] = useState<{ readonly begin: () => LocalFrame }>();
  const leaveFor = (begin: () => LocalFrame): void => {
    dropQuery();
    setOwn({ begin });
  };
  if (own) return <LocalGame {...own} />;
  return (
    <ReplayLoader load={() => load(query.get(LINK_FIELD)!)}>
      {(player) => <Viewer replayPlayer={player} onLeave={leaveFor} />}
    </ReplayLoader>
  );
}
