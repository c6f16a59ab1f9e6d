import type { VNode } from 'preact';
import { isDialogOpen } from '../../ui/dialog.tsx';
import { Layout } from '../ui/layout.tsx';
import { TableOptions } from '../ui/options.tsx';
import type { PoolReplayPlayer } from './replay-player.ts';
import { seatsInRecord } from '../state/seats.ts';
import { mayReplacePractice, ownFrame, practiseFrom, type LocalFrame } from '../state/match.ts';
import { IconButton } from '../../ui/icon-button.tsx';
import { ReplayBar } from '../../replay/replay-bar.tsx';
import type { KeyRow } from '../../ui/forms/fields.tsx';

const OWN_KEYS: readonly KeyRow[] = [[['V'], 'The last shot again, slowly']];

type ViewerProps = {
  readonly replayPlayer: PoolReplayPlayer;
  readonly onLeave: (begin: () => LocalFrame) => void;
};

export function Viewer({ replayPlayer, onLeave }: ViewerProps): VNode {
  const { state } = replayPlayer;
  const [frame, last] = [state.shown.value, state.lastShot.value];
  const leave = (): void => onLeave(ownFrame);
  const tryShot = async (): Promise<void> => {
    if (await mayReplacePractice()) onLeave(() => practiseFrom(last?.before ?? frame));
  };
  return (
    <Layout
      state={state}
      seats={seatsInRecord(replayPlayer.record, frame.standing.winner)}
      record={() => replayPlayer.record}
      isPaused={replayPlayer.isFrozen || isDialogOpen.value}
      onNew={leave}
      options={<TableOptions />}
      tools={() => (
        <IconButton
          kind="featured"
          icon="coach"
          label="Try it"
          longLabel="Try this shot"
          onPress={() => void tryShot()}
        />
      )}
      lastTool={<IconButton icon="close" label="Leave" longLabel="Go to my game" onPress={leave} />}
      footer={<ReplayBar player={replayPlayer} onClose={leave} ownKeys={OWN_KEYS} />}
    />
  );
}
