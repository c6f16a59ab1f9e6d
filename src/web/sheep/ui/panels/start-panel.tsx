import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Level } from '../../../../games/sheep/level.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { useWindowEvent } from '../../../input/keys.ts';
import { KeySetup } from '../key-setup.tsx';
import { LevelPicker } from './level-picker.tsx';
import { MoreButton } from './more-button.tsx';
import { FriendsButton } from '../../online/ui/friends-button.tsx';
import { SeatPicker } from './seat-picker.tsx';
import { chosenLevel } from '../../state/levels.ts';
import { options } from '../../state/options.ts';
import type { Recording } from '../../state/round.ts';
import { lastGame } from '../../state/series.ts';
import { Panel } from '../../../ui/panel.tsx';

/** What takes the players away from the round. */
export type MenuActions = {
  readonly edit: () => void;
  readonly watch: (recording: Recording) => void;
  readonly open: (file: File) => void;
};

type StartProps = { readonly level: Level; readonly onStart: () => void; readonly actions: MenuActions };

export function StartPanel({ level, onStart, actions }: StartProps): VNode {
  const [isSettingKeys, setIsSettingKeys] = useState(false);
  const isLevelHere = chosenLevel.value.name === options.value.levelName;
  const last = lastGame();
  const start = (): void => {
    if (isLevelHere) onStart();
  };
  // Enter starts the game from a field too, where a game's other keys are off.
  useWindowEvent('keydown', (event) => {
    const isOnButton = event.target instanceof Element && event.target.matches('button, a, summary, dialog, dialog *');
    if (event.key !== 'Enter' || event.repeat || event.defaultPrevented || isOnButton) return;
    event.preventDefault();
    start();
  });

  return (
    <>
      <Panel label="New game" kind="sheep-overlay sheep-start">
        <header>
          <h2>Sheep</h2>
          <p>Pop the bubbles. Stay on the grid. A sheep ends the game.</p>
        </header>
        <SeatPicker />
        <LevelPicker level={level} onEdit={actions.edit} onFile={actions.open} />
        <div class="buttons sheep-go">
          <button class="button sheep-set-keys" onClick={() => setIsSettingKeys(true)}>
            Set keys
          </button>
          {last && (
            <button class="button" onClick={() => actions.watch(last)}>
              Last game
            </button>
          )}
          <MoreButton />
          <FriendsButton />
          <button class="button primary" disabled={!isLevelHere} onClick={start}>
            Start
          </button>
        </div>
      </Panel>
      {isSettingKeys && (
        <Dialog title="Keys" onClose={() => setIsSettingKeys(false)}>
          <KeySetup />
        </Dialog>
      )}
    </>
  );
}
