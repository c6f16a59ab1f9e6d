// A clearance in the replay viewer.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { ClearanceLog } from '../../../games/eight-ball/clearance/game.ts';
import { GIVE_UP } from '../../../games/eight-ball/clearance/rules.ts';
import { pageTimers } from '../../app/timers.ts';
import { ReplayBar } from '../../replay/replay-bar.tsx';
import { isDialogOpen } from '../../ui/dialog.tsx';
import { download } from '../../ui/forms/files.tsx';
import { IconButton } from '../../ui/icon-button.tsx';
import { framesIn, TableReplayPlayer } from '../replay/replay-player.ts';
import { gameAt } from '../state/shown-game.ts';
import { Layout } from '../ui/layout.tsx';
import { TableOptions } from '../ui/options.tsx';
import { CLEARANCE_HELP } from './play.tsx';
import { bannerOf } from './wording.ts';

export function ClearanceViewer({ log, onLeave }: { readonly log: ClearanceLog; readonly onLeave: () => void }): VNode {
  const player = useMemo(() => {
    const shots = log.record().moves.filter((move) => move !== GIVE_UP);
    return new TableReplayPlayer(shots, framesIn(log), pageTimers);
  }, [log]);
  const banner = bannerOf(gameAt(log, player.state.shown.value));
  const name = log.header.names?.[0]?.trim();
  const save = (): void => download('clearance.json', JSON.stringify(log.untimedRecord()));
  return (
    <Layout
      state={player.state}
      isPaused={player.isFrozen || isDialogOpen.value}
      onNew={onLeave}
      options={<TableOptions />}
      rulesHelp={CLEARANCE_HELP}
      banner={name ? { ...banner, headline: `${name}: ${banner.headline}` } : banner}
      tools={() => <IconButton icon="share" label="Save" longLabel="Save as a file" onPress={save} />}
      lastTool={<IconButton icon="close" label="Leave" longLabel="Go to my game" onPress={onLeave} />}
      footer={<ReplayBar player={player} onClose={onLeave} />}
    />
  );
}
