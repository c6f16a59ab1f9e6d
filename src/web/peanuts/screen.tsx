import type { VNode } from 'preact';
import type { Deal } from '../../games/patience/deal.ts';
import { PEANUTS_INFO } from '../../games/peanuts/info.ts';
import { playAFriend } from '../online/play-a-friend.ts';
import { useDroppedFiles } from '../ui/forms/files.tsx';
import { LocalCardGame } from '../card-table/local-game.tsx';
import type { Dealt } from '../card-table/dealing/dealer.ts';
import type { Dealing } from '../card-table/dealing/dealing.ts';
import { useDealing } from '../card-table/dealing/use-dealing.ts';
import type { ScreenProps } from '../app/arcade-game.ts';
import { useShortcuts } from '../input/keys.ts';
import { useSnapshot } from '../ui/hooks/use-snapshot.ts';
import { DEALER, settings, WAY_GROUPS } from './state/dealer.ts';
import { DoorView } from './door-view/door-view.tsx';
import { Ending } from './ui/ending.tsx';
import { gaugesOf } from './ui/gauges.tsx';
import { FIRST_HINT, Help } from './ui/help.tsx';
import { Honours, useHonours } from './ui/honours.tsx';
import { LOOK } from './draw/look.ts';
import { IconButton } from '../ui/icon-button.tsx';
import { NameField } from '../ui/forms/player-name.tsx';
import { TableOptionFields, WinnableSwitch } from '../card-table/ui/table-options.tsx';
import { ChoiceField } from '../ui/forms/fields.tsx';
import './ui/peanuts.css';

type OptionsProps = { readonly isTimedInPlay: boolean; readonly onClock: (isWanted: boolean) => void };

function Options({ isTimedInPlay, onClock }: OptionsProps): VNode {
  const { isTimed } = settings.value;
  const note = isTimed ? 'Ten minutes, with no undo and no hint.' : 'Undo and hints, with no clock and no high score.';
  return (
    <>
      <ChoiceField
        label="Game"
        note={`${note}${isTimed === isTimedInPlay ? '' : ' This starts with the next deal.'}`}
        value={isTimed}
        choices={[
          [true, 'Timed'],
          [false, 'Practice'],
        ]}
        onChange={onClock}
      />
      <TableOptionFields />
      <WinnableSwitch />
      <NameField />
    </>
  );
}

function Playing({ dealing, dealt }: { readonly dealing: Dealing<Deal>; readonly dealt: Dealt<Deal> }): VNode {
  const { session, isTimed } = dealt;
  const { view, moveCount } = useSnapshot(session);
  const { showsDoor } = settings.value;
  useHonours(dealt);

  function chooseClock(isWanted: boolean): void {
    settings.value = { ...settings.value, isTimed: isWanted };
  }
  async function quit(): Promise<void> {
    if (await dealing.giveUp('Quit')) location.hash = '#/';
  }
  useShortcuts({ Q: quit });
  useDroppedFiles((file) => void import('../race/replay/sharing.ts').then(({ openRaceFile }) => openRaceFile(file)));

  return (
    <LocalCardGame
      dealing={dealing}
      dealt={dealt}
      look={LOOK}
      panels={gaugesOf(session)}
      firstHint={FIRST_HINT}
      options={
        <Options
          isTimedInPlay={isTimed}
          onClock={(isWanted) => {
            chooseClock(isWanted);
            if (moveCount === 0) void dealing.restart(isWanted);
          }}
        />
      }
      help={<Help />}
      wayGroups={WAY_GROUPS}
      honours={<Honours />}
      modes={[
        ['Race a friend', () => void playAFriend(PEANUTS_INFO.id, {})],
        [
          isTimed ? 'New practice game' : 'New timed game',
          () => void dealing.dealAtRandom(() => chooseClock(!isTimed)),
        ],
      ]}

      tools={
        <IconButton
          isLabelHidden
          label="Door screen"
          isPressed={showsDoor}
          onPress={() => (settings.value = { ...settings.value, showsDoor: !showsDoor })}
        >
          Door<span class="if-roomy"> screen</span>
        </IconButton>
      }
      otherView={showsDoor ? <DoorView key={dealt.serial} dealt={dealt} /> : undefined}
      // The door has a PEANUTS! screen of its own.
      ending={!(showsDoor && view.status === 'finished') && <Ending dealing={dealing} dealt={dealt} />}
    />
  );
}

export function Screen({ query }: ScreenProps): VNode | null {
  const dealing = useDealing(DEALER, query);
  const dealt = dealing.dealt.value;
  return dealt ? <Playing dealing={dealing} dealt={dealt} /> : null;
}
