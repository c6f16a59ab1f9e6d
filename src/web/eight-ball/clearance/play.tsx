// The table during a clearance, whether it is the day's or a friend's.
import type { ComponentChildren, ComponentProps, VNode } from 'preact';
import { MOST_SHOTS } from '../../../games/eight-ball/clearance/setup.ts';
import { isDialogOpen } from '../../ui/dialog.tsx';
import { IconButton } from '../../ui/icon-button.tsx';
import { notifyIfRefused } from '../../ui/notices.tsx';
import { ask } from '../../ui/question.tsx';
import { Layout } from '../ui/layout.tsx';
import { TableOptions } from '../ui/options.tsx';
import type { ClearanceTable } from './clearance-table.ts';
import { bannerOf } from './wording.ts';

export const CLEARANCE_HELP: VNode = (
  <>
    <p>Pot the reds in any order, and then the black, in as few shots as you can.</p>
    <ul>
      <li>
        A foul counts as one shot more. It is a foul to pot the white, to hit nothing, or to hit the black first or pot
        it while a red is up. The white and the black then come back.
      </li>
      <li>Par is what the computer took, cueing like a fair pub player. A try ends after {MOST_SHOTS} shots.</li>
      <li>A ranked try has an hour. Of two with as many shots, the quicker ranks higher.</li>
    </ul>
  </>
);

type PlayProps = Pick<ComponentProps<typeof Layout>, 'hint' | 'clock' | 'tools' | 'overlay' | 'isOutOfReach'> & {
  readonly table: ClearanceTable;
  readonly isRanked?: boolean;
  readonly onAgain: () => void;
  /** The result, once the table has shown it. */
  readonly cover: VNode | undefined;
  readonly children?: ComponentChildren;
};

export function ClearancePlay({ table, isRanked, onAgain, cover, ...layout }: PlayProps): VNode {
  const { state } = table;
  const isPlaying = table.latest.value.status === 'playing';
  async function giveUp(): Promise<void> {
    const text = isRanked ? 'This is your one ranked try, and it will have no score.' : 'You can then try it again.';
    if (await ask({ title: 'Give up this table?', text, yes: 'Give up' })) await notifyIfRefused(table.giveUp());
  }
  return (
    <Layout
      {...layout}
      state={state}
      isPaused={isDialogOpen.value}
      onNew={isPlaying ? () => void giveUp() : onAgain}
      options={<TableOptions />}
      rulesHelp={CLEARANCE_HELP}
      banner={bannerOf(table.shown, state.refusal.value, isRanked)}
      lastTool={<IconButton icon="concede" label="Give up" isEnabled={isPlaying} onPress={() => void giveUp()} />}
      cover={cover}
    />
  );
}
