// A game at this screen, for one sitting after another.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { eightBall } from '../../games/eight-ball/game.ts';
import type { Player } from '../../games/eight-ball/referee/referee.ts';
import { isDialogOpen } from '../ui/dialog.tsx';
import { useGameKeys } from '../input/keys.ts';
import { ask } from '../ui/question.tsx';
import { useAutosave } from '../storage/saved-session.ts';
import { useSnapshot } from '../ui/hooks/use-snapshot.ts';
import { useAutoplay } from './opponent/use-computer-moves.ts';
import { isBossNear } from './ui/boss.tsx';
import { useGamepadButtons } from './input/gamepad.ts';
import { Hall, type Usher } from './ui/layout.tsx';
import { MainMenu } from './ui/panels/main-menu.tsx';
import { inviteFriend } from './online/invite.ts';
import { Options } from './ui/options.tsx';
import { Ending } from './ui/panels/panels.tsx';
import { PracticeTools } from './ui/tools/practice-tools.tsx';
import { nameOf, seatsOf } from './state/seats.ts';
import { settings } from './state/settings.ts';
import { mayStartAfresh, newMatch, nextFrame, type PlayMode, type Sitting } from './state/match.ts';
import { Thinker } from './opponent/opponent-client.ts';
import { Tool } from './ui/tools/tool.tsx';
import { verdict, winnerText } from './ui/wording.ts';

const RACK_AGAIN = { title: 'Rack again?', text: 'This frame will count for nobody.', yes: 'Rack again' };

export function Room({ begin }: { readonly begin: () => Sitting }): VNode {
  const [sitting, setSitting] = useState(begin);
  const { session, state, score } = sitting;
  const [thinker] = useState(() => new Thinker());
  const [isInMenu, setInMenu] = useState(false);
  useEffect(() => () => thinker.close(), [thinker]);
  useAutosave(eightBall, session);
  useAutoplay(sitting, thinker);

  const { moveCount, outcome, canUndo } = useSnapshot(session);
  const frame = state.shown.value;
  const { winner } = frame.standing;
  const seats = seatsOf(settings.value.names, score, winner);
  const isPractice = frame.mode === 'practice';

  const sitDown = (next: Sitting): void => {
    setSitting(next);
    setInMenu(false);
  };
  const rackAgain = async (): Promise<void> => {
    const isMidFrame = !isPractice && moveCount > 0 && !outcome;
    if (!isMidFrame || (await ask(RACK_AGAIN))) sitDown(nextFrame());
  };
  const startMatch = async (mode: PlayMode): Promise<void> => {
    if (await mayStartAfresh()) sitDown(newMatch(mode));
  };
  const toggleMenu = (): void => {
    if (!isBossNear.peek()) setInMenu(!isInMenu);
  };

  useGameKeys(({ key, repeat }) => {
    const isMenuKey = ['m', 'escape'].includes(key.toLowerCase());
    if (isMenuKey && !repeat) toggleMenu();
    return isMenuKey;
  });
  useGamepadButtons((button) => button === 'start' && toggleMenu());

  const menu = (): VNode => <MainMenu onMode={(mode) => void startMatch(mode)} onBack={toggleMenu} />;
  const endingFor =
    (player: Player) =>
    ({ share }: Usher): VNode => (
      <Ending
        title={winnerText(seats, player)}
        verdict={verdict(frame, seats)}
        seats={seats}
        aside={score.computer ? 'The computer lets you break again.' : `${nameOf(seats, 1)} breaks next.`}
      >
        <button class="button primary" onClick={() => sitDown(nextFrame())}>
          Rematch
        </button>
        <button class="button" onClick={() => state.replay()}>
          Replay
        </button>
        <button class="button" onClick={share}>
          Share
        </button>
        <button class="button" onClick={toggleMenu}>
          Main menu
        </button>
      </Ending>
    );
  const ending = winner !== null && state.phase.value.name === 'aiming' ? endingFor(winner) : undefined;

  return (
    <Hall
      state={state}
      seats={seats}
      record={() => session.record()}
      isPaused={isInMenu || isDialogOpen.value}
      onNew={() => void rackAgain()}
      undo={isPractice ? { isAllowed: canUndo, run: () => void session.undo() } : undefined}
      options={<Options />}
      tools={({ isActive }) =>
        isPractice ? (
          <PracticeTools state={state} thinker={thinker} isActive={isActive} />
        ) : (
          <Tool icon="friend" label="Friend" longLabel="Play a friend" isFeatured onPress={inviteFriend} />
        )
      }
      lastTool={<Tool icon="menu" label="Menu" onPress={toggleMenu} />}
      cover={isInMenu ? menu : ending}
    />
  );
}
