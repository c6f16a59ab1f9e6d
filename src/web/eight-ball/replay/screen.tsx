// A game from a link or from the score table, and then the viewer's own.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { explain } from '../../../core/result.ts';
import type { ScreenProps } from '../../app/arcade-game.ts';
import { notify } from '../../ui/notices.tsx';
import { dropQuery } from '../../app/route.ts';
import { pageTimers } from '../../app/timers.ts';
import { PoolReplayPlayer } from './replay-player.ts';
import { LocalGame } from '../local-game.tsx';
import { gameToWatch, LINK_FIELD } from './sharing.ts';
import { ownFrame, type LocalFrame } from '../state/match.ts';
import { Viewer } from './viewer.tsx';

export function Screen({ query }: ScreenProps): VNode | null {
  const [shown, setShown] = useState<
    { readonly replayPlayer: PoolReplayPlayer } | { readonly begin: () => LocalFrame }
  >();
  const leaveFor = (begin: () => LocalFrame): void => {
    dropQuery();
    setShown({ begin });
  };
  useEffect(() => {
    let isWanted = true;
    void gameToWatch(query.get(LINK_FIELD)!).then((game) => {
      if (!isWanted) return;
      if (game.ok) return setShown({ replayPlayer: new PoolReplayPlayer(game.value, pageTimers) });
      notify(explain(game, 'The 8 Ball link'));
      leaveFor(ownFrame);
    });
    return () => void (isWanted = false);
  }, [query]);

  if (!shown) return null;
  return 'replayPlayer' in shown ? <Viewer {...shown} onLeave={leaveFor} /> : <LocalGame begin={shown.begin} />;
}
