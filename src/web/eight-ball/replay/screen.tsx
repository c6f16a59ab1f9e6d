// A game from a link or from the score table, and then the viewer's own.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { ScreenProps } from '../../app/arcade-game.ts';
import { dropQuery } from '../../app/route.ts';
import { pageTimers } from '../../app/timers.ts';
import { PoolReplayPlayer } from './replay-player.ts';
import { ClearanceViewer } from '../clearance/viewer.tsx';
import { KillerViewer } from '../killer/viewer.tsx';
import { LocalGame } from '../local-game.tsx';
import { Review } from '../review/screen.tsx';
import { gameToWatch, LINK_FIELD } from './sharing.ts';
import { ownFrame, practiseFrom, type LocalFrame } from '../state/match.ts';
import type { PoolRecord } from '../state/records.ts';
import { ReplayLoader } from '../../replay/replay-loader.tsx';
import { useGamepadButtons } from '../../input/gamepads.ts';
import { useShortcuts } from '../../input/keys.ts';
import { isDialogOpen } from '../../ui/dialog.tsx';
import { Layout } from '../ui/layout.tsx';
import { TableOptions } from '../ui/options.tsx';
import { seatsInRecord } from '../state/seats.ts';
import { IconButton } from '../../ui/icon-button.tsx';
import { ReplayBar } from '../../replay/replay-bar.tsx';
import type { KeyRow } from '../../ui/forms/fields.tsx';

const OWN_KEYS: readonly KeyRow[] = [
  [['V'], 'The last shot again, slowly'],
  [['R'], 'Review the frame'],
];

type ViewerProps = {
  readonly record: PoolRecord;
  readonly onLeave: (begin: () => LocalFrame) => void;
};

function Viewer({ record, onLeave }: ViewerProps): VNode {
  const [replayPlayer] = useState(() => new PoolReplayPlayer(record, pageTimers));
  const { state } = replayPlayer;
  const [frame, last] = [state.shown.value, state.lastShot.value];
  const leave = (): void => onLeave(ownFrame);
  const seats = seatsInRecord(replayPlayer.record, frame.standing.winner);
  const [isInReview, setInReview] = useState(false);
  const canReview = frame.mode === 'match' && replayPlayer.length > 0;
  const review = (): void => setInReview(canReview);
  useShortcuts({ R: review }, !isInReview);
  useGamepadButtons((button) => button === 'select' && review());

  if (isInReview) return <Review record={replayPlayer.record} seats={seats} onClose={() => setInReview(false)} />;
  return (
    <Layout
      state={state}
      seats={seats}
      record={() => replayPlayer.record}
      isPaused={replayPlayer.isFrozen || isDialogOpen.value}
      onNew={leave}
      options={<TableOptions />}
      tools={() => (
        <>
          {canReview && <IconButton kind="featured" icon="graph" label="Review" onPress={review} />}
          <IconButton
            kind="featured"
            icon="coach"
            label="Try it"
            longLabel="Try this shot"
            onPress={() => onLeave(() => practiseFrom(last?.before ?? frame))}
          />
        </>
      )}
      lastTool={<IconButton icon="close" label="Leave" longLabel="Go to my game" onPress={leave} />}
      footer={<ReplayBar player={replayPlayer} onClose={leave} ownKeys={OWN_KEYS} />}
    />
  );
}

export function Screen({ query }: ScreenProps): VNode {
  const [own, setOwn] = useState<{ readonly begin: () => LocalFrame }>();
  const leaveFor = (begin: () => LocalFrame): void => {
    dropQuery();
    setOwn({ begin });
  };
  if (own) return <LocalGame {...own} />;
  return (
    <ReplayLoader load={() => gameToWatch(query.get(LINK_FIELD)!)}>
      {(game) => {
        if ('frame' in game) return <Viewer record={game.frame} onLeave={leaveFor} />;
        if ('killer' in game) return <KillerViewer log={game.killer} onLeave={() => leaveFor(ownFrame)} />;
        return <ClearanceViewer log={game.clearance} onLeave={() => leaveFor(ownFrame)} />;
      }}
    </ReplayLoader>
  );
}
