// The table and all that stands round it, whether the game is at this screen, online or a replay.
import type { ComponentChildren, ComponentProps, VNode } from 'preact';
import { useLayoutEffect, useState, useEffect } from 'preact/hooks';
import { isDialogOpen } from '../../ui/dialog.tsx';
import { GameShell } from '../../ui/game-shell.tsx';
import { useShortcuts } from '../../input/keys.ts';
import { silence, toggleSound } from '../../audio/sound.ts';
import { DosPrompt, isBossNear, useBossKey } from './boss.tsx';
import { Help } from './help.tsx';
import { ChoicePanel } from './panels/choice.tsx';
import type { PoolRecord } from '../state/records.ts';
import { Scoreboard, type Banner } from './scoreboard.tsx';
import { UNNAMED_SEATS, type PoolSeats } from '../state/seats.ts';
import { ShareDialog, type Shared } from '../replay/share-dialog.tsx';
import { useRefereeVoice } from '../audio/sounds.ts';
import type { TableState, TablePhase } from '../state/table-state.ts';
import { Table, type TableOverlay } from './table.tsx';
import { AimWheel } from './tools/aim-wheel.tsx';
import { Toolbar } from './tools/toolbar.tsx';
import { headline } from './wording.ts';
import { needsHint, retireHint } from '../../ui/first-hint.ts';
import { settings, type Control } from '../state/settings.ts';
import './layout.css';
import './panels/panels.css';
import './tools/tools.css';
import './sideways.css';

type Lines = Partial<Record<TablePhase['name'], string>>;

const BY_TOUCH: Record<Control, Lines> = {
  modern: { aiming: 'Drag to aim. Pull the bar down, and let go.' },
  classic: { aiming: 'Touch where the white should go.', timing: 'Tap again to shoot at the bar’s speed.' },
};
const BY_MOUSE: Record<Control, Lines> = {
  modern: { aiming: 'Point to aim. Press, pull back, and let go.', timing: 'Press Space again to shoot.' },
  classic: {
    aiming: 'Point where the white should go, then click or press Space.',
    timing: 'Watch the bar on the right. Click or press Space again to shoot.',
  },
};

/** Talks a newcomer through their first shot with each control. */
function Hint({ state, instead }: { readonly state: TableState; readonly instead?: string }): VNode | null {
  const { name } = state.phase.value;
  const { control } = settings.value;
  const hint = `8ball-${control}`;
  const isOwnTurn = !state.isAutomatic(state.shown.value);
  useEffect(() => {
    if (name === 'watching' && isOwnTurn) retireHint(hint);
  }, [name]);
  const text = (matchMedia('(pointer: coarse)').matches ? BY_TOUCH : BY_MOUSE)[control][name];
  const shown = instead ?? (isOwnTurn && needsHint(hint) ? text : undefined);
  return shown ? <p class="hint-line pool-hint">{shown}</p> : null;
}

type LayoutProps = Pick<ComponentProps<typeof GameShell>, 'onNew' | 'undo' | 'options'> & {
  readonly state: TableState;
  readonly seats?: PoolSeats;
  /** For the Share tool. Without it there is none. */
  readonly record?: () => PoolRecord;
  /** Takes the place of a frame's rules in Help. */
  readonly rulesHelp?: VNode;
  readonly overlay?: TableOverlay;
  /** Stops the balls, even in mid-shot. */
  readonly isPaused?: boolean;
  /** As a cover does, for a panel that is one of the children. */
  readonly isOutOfReach?: boolean;
  readonly banner?: Banner;
  /** Takes the place of a newcomer's hint. */
  readonly hint?: string;
  readonly clock?: ComponentChildren;
  readonly tools?: (isActive: boolean) => ComponentChildren;
  readonly lastTool?: ComponentChildren;
  readonly footer?: ComponentChildren;
  /** It lies over the table, and takes no presses. */
  readonly speech?: ComponentChildren;
  /** A menu or an ending, which puts the table out of reach. */
  readonly cover?: VNode;
  /** A panel that leaves the tools in reach. */
  readonly children?: ComponentChildren;
};

export function Layout(props: LayoutProps): VNode {
  const {
    state,
    seats = UNNAMED_SEATS,
    record,
    isPaused = false,
    banner,
    hint,
    clock,
    tools,
    lastTool,
    cover,
    children,
  } = props;
  const isCovered = cover !== undefined || props.isOutOfReach === true;
  const [shared, setShared] = useState<Shared>();
  useBossKey(() => {
    silence();
    state.setPaused(true);
  });
  const isStopped = isPaused || isBossNear.value;
  useLayoutEffect(() => state.setPaused(isStopped), [state, isStopped]);
  useRefereeVoice(state, seats);
  useShortcuts({ S: toggleSound }, !isBossNear.value);

  const frame = state.shown.value;
  const isChoosing =
    state.phase.value.name === 'aiming' && frame.standing.status === 'choosing' && !state.isAutomatic(frame);
  const isActive = !isCovered && !isChoosing && !isStopped && !isDialogOpen.value;
  useLayoutEffect(() => (isActive ? undefined : state.aimAgain()), [state, isActive]);
  const share = record && ((): void => setShared({ record: record(), last: state.lastShot.peek() }));

  return (
    <GameShell
      onNew={props.onNew}
      undo={props.undo && { ...props.undo, isAllowed: props.undo.isAllowed && !isCovered }}
      options={props.options}
      help={<Help rules={frame.rules} instead={props.rulesHelp} />}
    >
      <div class="pool" inert={isCovered}>
        <Scoreboard state={state} seats={seats} banner={banner}>
          {clock}
        </Scoreboard>
        <Table
          state={state}
          isActive={isActive}
          caption={banner?.headline ?? headline(frame, seats)}
          overlay={props.overlay}
        />
        {settings.value.control === 'modern' && !props.footer && <AimWheel state={state} isActive={isActive} />}
        <Toolbar state={state} isActive={isActive} onShare={share} last={lastTool}>
          {tools?.(isActive)}
        </Toolbar>
        {!isCovered && !isChoosing && <Hint state={state} instead={hint} />}
        {props.speech}
        {props.footer}
      </div>
      {cover}
      {isChoosing && !isCovered && <ChoicePanel frame={frame} onChoose={(choice) => state.choose(choice)} />}
      {children}
      {shared && <ShareDialog {...shared} onClose={() => setShared(undefined)} />}
      {isBossNear.value && <DosPrompt />}
    </GameShell>
  );
}
