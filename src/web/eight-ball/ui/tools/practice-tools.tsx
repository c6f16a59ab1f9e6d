import type { VNode } from 'preact';
import { useShortcuts } from '../../../input/keys.ts';
import { useGamepadButtons } from '../../../input/gamepads.ts';
import { settings } from '../../state/settings.ts';
import type { TableState } from '../../state/table-state.ts';
import type { OpponentClient } from '../../opponent/opponent-client.ts';
import { IconButton } from '../../../ui/icon-button.tsx';

type PracticeProps = { readonly state: TableState; readonly opponent: OpponentClient; readonly isActive: boolean };

export function PracticeTools({ state, opponent, isActive }: PracticeProps): VNode {
  const [frame, lesson] = [state.shown.value, state.lesson.value];
  const isModern = settings.value.control === 'modern';
  const isAiming = state.phase.value.name === 'aiming';

  const coach = (): void => {
    if (!state.canAim || state.isPickingSpin.peek()) return;
    state.setArranging(false);
    if (lesson) return state.perform([lesson.shot]);
    void opponent.ask({ frame, withSpin: isModern }).then((advice) => {
      if (state.canAim && state.shown.peek() === frame) state.teach(advice);
    });
  };
  useShortcuts({ C: coach }, isActive);
  useGamepadButtons((button) => isActive && button === 'rightBumper' && coach());

  return (
    <>
      <IconButton
        icon={lesson ? 'play' : 'coach'}
        label={lesson ? 'Play it' : 'Coach'}
        longLabel={lesson ? 'Play this shot' : 'Show me a shot'}
        isEnabled={isAiming}
        onPress={coach}
      />
      {isModern && (
        <IconButton
          icon="move"
          label="Move"
          longLabel="Move balls"
          isPressed={state.isArranging.value}
          onPress={() => state.setArranging(!state.isArranging.value)}
        />
      )}
    </>
  );
}
