// The table and all that stands round it, whether the game is at this screen, online or a replay.
import type { ComponentChildren, ComponentProps, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { isDialogOpen } from '../../ui/dialog.tsx';
import { GameShell } from '../../ui/game-shell.tsx';
import { useShortcuts } from '../../input/keys.ts';
import { silence, toggleSound } from '../../audio/sound.ts';
import { DosPrompt, isBossNear, useBossKey } from './boss.tsx';
import { Help } from './help.tsx';
import { Hint } from './hint.tsx';
import { ColourChoice } from './panels/panels.tsx';
import './layout.css';
import './panels/panels.css';
import './tools/tools.css';
import type { PoolRecord } from '../state/records.ts';
import { Scoreboard, type Banner } from './scoreboard.tsx';
import type { PoolSeats } from '../state/seats.ts';
import { ShareDialog, type Shared } from '../replay/share-dialog.tsx';
import { useRefereeVoice } from '../audio/sounds.ts';
import type { TableState } from '../state/table-state.ts';
import { Table } from './table.tsx';
import { Toolbar } from './tools/toolbar.tsx';
import { headline } from './wording.ts';

/** What a screen's own tools and panels may ask of the layout. */
export type LayoutActions = { readonly isActive: boolean; readonly share: () => void };

type LayoutProps = Pick<ComponentProps<typeof GameShell>, 'onNew' | 'undo' | 'options'> & {
  readonly state: TableState;
  readonly seats: PoolSeats;
  readonly record: () => PoolRecord;
  /** Stops the balls, even in mid-shot. */
  readonly isPaused?: boolean;
  /** As a cover does, for a panel that is one of the children. */
  readonly isOutOfReach?: boolean;
  readonly banner?: Banner;
  /** Takes the place of a newcomer's hint. */
  readonly hint?: string;
  readonly clock?: ComponentChildren;
  readonly tools?: (actions: LayoutActions) => ComponentChildren;
  readonly lastTool?: ComponentChildren;
  readonly footer?: ComponentChildren;
  /** A menu or an ending, which puts the table out of reach. */
  readonly cover?: (actions: LayoutActions) => VNode;
  /** A panel that leaves the tools in reach. */
  readonly children?: ComponentChildren;
};

export function Layout(props: LayoutProps): VNode {
  const { state, seats, record, isPaused = false, banner, hint, clock, tools, lastTool, cover, children } = props;
  const isCovered = cover !== undefined || props.isOutOfReach === true;
  const [shared, setShared] = useState<Shared>();
  useBossKey(() => {
    silence();
    state.setPaused(true);
  });
  const isStopped = isPaused || isBossNear.value;
  useLayoutEffect(() => state.setPaused(isStopped), [state, isStopped]);
  useLayoutEffect(() => isDialogOpen.subscribe((isOpen) => isOpen && state.aimAgain()), [state]);
  useRefereeVoice(state, seats);
  useShortcuts({ S: toggleSound }, !isBossNear.value);

  const frame = state.shown.value;
  const isChoosing =
    state.phase.value.name === 'aiming' && frame.standing.status === 'choosing' && !state.isAutomatic(frame);
  const isActive = !isCovered && !isChoosing && !isStopped && !isDialogOpen.value;
  const actions = { isActive, share: () => setShared({ record: record(), last: state.lastShot.peek() }) };

  return (
    <GameShell onNew={props.onNew} undo={props.undo} options={props.options} help={<Help rules={frame.rules} />}>
      <div class="pool" inert={isCovered}>
        <Scoreboard state={state} seats={seats} banner={banner}>
          {clock}
        </Scoreboard>
        <Table state={state} isActive={isActive} caption={banner?.headline ?? headline(frame, seats)} />
        <Toolbar state={state} isActive={isActive} onShare={actions.share} last={lastTool}>
          {tools?.(actions)}
        </Toolbar>
        {!isCovered && !isChoosing && <Hint state={state} instead={hint} />}
        {props.footer}
      </div>
      {cover
        ? cover(actions)
        : isChoosing && !isCovered && <ColourChoice onChoose={(colour) => state.choose(colour)} />}
      {children}
      {shared && <ShareDialog {...shared} onClose={() => setShared(undefined)} />}
      {isBossNear.value && <DosPrompt />}
    </GameShell>
  );
}
