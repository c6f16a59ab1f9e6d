// A game of Killer in the replay viewer.
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { KillerLog } from '../../../games/eight-ball/killer/game.ts';
import { pageTimers } from '../../app/timers.ts';
import { ReplayBar } from '../../replay/replay-bar.tsx';
import { isDialogOpen } from '../../ui/dialog.tsx';
import { download } from '../../ui/forms/files.tsx';
import { GameShell } from '../../ui/game-shell.tsx';
import { IconButton } from '../../ui/icon-button.tsx';
import { framesIn, TableReplayPlayer } from '../replay/replay-player.ts';
import { TableOptions } from '../ui/options.tsx';
import { Table } from '../ui/table.tsx';
import { KillerLayout } from './layout.tsx';
import { Lesson } from './lesson.tsx';
import { gameAt } from '../state/shown-game.ts';
import { roundText } from './wording.ts';

export function KillerViewer({ log, onLeave }: { readonly log: KillerLog; readonly onLeave: () => void }): VNode {
  const player = useMemo(() => new TableReplayPlayer(log.record().moves, framesIn(log), pageTimers), [log]);
  const { state } = player;
  const isPaused = player.isFrozen || isDialogOpen.value;
  useLayoutEffect(() => state.setPaused(isPaused), [state, isPaused]);

  const game = gameAt(log, state.shown.value);
  const seats = game.players.map((_, at) => ({ name: log.header.names?.[at]?.trim() || `Player ${at + 1}` }));
  const save = (): void => download('killer.json', JSON.stringify(log.untimedRecord()));
  return (
    <GameShell onNew={onLeave} options={<TableOptions />} help={<Lesson />}>
      <KillerLayout role="screen" game={game} seats={seats}>
        <Table state={state} isActive={false} caption={roundText(game)} />
        <ReplayBar player={player} onClose={onLeave}>
          <IconButton isLabelHidden icon="share" label="Save the game as a file" onPress={save} />
        </ReplayBar>
      </KillerLayout>
    </GameShell>
  );
}
