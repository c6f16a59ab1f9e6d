// A game at this screen, for one frame after another.
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Player } from '../../games/eight-ball/referee/referee.ts';
import { isDialogOpen } from '../ui/dialog.tsx';
import { useShortcuts } from '../input/keys.ts';
import { ask } from '../ui/question.tsx';
import { useRecordForReports } from '../app/bug-report.ts';
import { useSnapshot } from '../ui/hooks/use-snapshot.ts';
import { isBossNear } from './ui/boss.tsx';
import { useGamepadButtons } from '../input/gamepads.ts';
import { Layout } from './ui/layout.tsx';
import { MainMenu } from './ui/panels/main-menu.tsx';
import { inviteFriend } from './online/invite.ts';
import { Options } from './ui/options.tsx';
import { Ending } from './ui/panels/ending.tsx';
import { FrameShare } from './ui/panels/frame-share.tsx';
import { Review } from './review/screen.tsx';
import { PracticeTools } from './ui/tools/practice-tools.tsx';
import { nameOf, seatsOf } from './state/seats.ts';
import {
  closeFrame,
  earlierTable,
  enterMode,
  enterRace,
  nextFrame,
  startRace,
  type LocalFrame,
} from './state/match.ts';
import { raceIn, type LadderRace } from './state/series.ts';
import { matchTitle, RaceNews, RivalRemark } from './ladder/ending.tsx';
import { LadderPanel } from './ladder/ladder-panel.tsx';
import { rungAbove } from './ladder/rivals.ts';
import { SpeechBubble } from './ladder/speech-bubble.tsx';
import { useComputerMoves, useOpponent } from './opponent/use-computer-moves.ts';
import { IconButton } from '../ui/icon-button.tsx';
import { verdict, winnerText } from './ui/wording.ts';

const RACK_AGAIN = { title: 'Rack again?', text: 'This frame will count for nobody.', yes: 'Rack again' };

type NextProps = { readonly race: LadderRace | undefined; readonly onRack: () => void; readonly onLadder: () => void };

/** The way on from a finished frame. */
function NextButton({ race, onRack, onLadder }: NextProps): VNode {
  const hasClimbed = race !== undefined && race.won >= race.raceTo;
  const again = race && !race.isOver ? 'Next frame' : 'Rematch';
  return (
    <button class="button primary" onClick={hasClimbed ? onLadder : onRack}>
      {hasClimbed ? (rungAbove(race.rung) ? 'Next rival' : 'The ladder') : again}
    </button>
  );
}

export function LocalGame({ begin }: { readonly begin: () => LocalFrame }): VNode {
  const [local, setLocal] = useState(begin);
  const { session, state, series } = local;
  const opponent = useOpponent();
  const [menuShown, showMenu] = useState<'main' | 'ladder'>();
  const [isInReview, setInReview] = useState(false);
  useLayoutEffect(() => closeFrame, []);
  useRecordForReports(() => session.record());
  useComputerMoves(local, series.value.players[1]?.level, opponent);

  const { moveCount, outcome, canUndo } = useSnapshot(session);
  const frame = state.shown.value;
  const { winner } = frame.standing;
  const seats = seatsOf(series.value, winner);
  const isPractice = frame.mode === 'practice';
  const race = raceIn(series.value);

  /** There is no next frame if the player has thought better of it. */
  const show = (next: LocalFrame | undefined): void => {
    if (!next) return;
    setLocal(next);
    showMenu(undefined);
  };
  const rackAgain = async (): Promise<void> => {
    // A ladder frame that is going badly cannot be racked away.
    if (race && (race.isOver || !outcome)) return show(await startRace(race.rung));
    const isMidFrame = !isPractice && moveCount > 0 && !outcome;
    if (!isMidFrame || (await ask(RACK_AGAIN))) show(nextFrame(series));
  };
  const hasEarlierTable = Boolean(series.value.format.earlier?.length);
  const undo = (): void => (canUndo ? void session.undo() : show(earlierTable()));
  const toggleMenu = (): void => {
    if (!isBossNear.peek() && !isInReview) showMenu(menuShown === 'main' ? undefined : 'main');
  };

  useShortcuts({ M: toggleMenu, ESCAPE: toggleMenu }, !isInReview);
  useGamepadButtons((button) => button === 'start' && toggleMenu());

  const showLadder = (): void => showMenu('ladder');
  const menu = (): VNode =>
    menuShown === 'ladder' ? (
      <LadderPanel onPlay={(rung) => void enterRace(rung).then(show)} onMenu={toggleMenu} />
    ) : (
      <MainMenu onMode={(mode) => void enterMode(mode).then(show)} onLadder={showLadder} onBack={toggleMenu} />
    );
  const whoBreaks = seats[1].level ? 'The computer lets you break again.' : `${nameOf(seats, 1)} breaks next.`;
  const endingFor = (player: Player): VNode => (
    <Ending
      title={race?.isOver ? matchTitle(race) : winnerText(seats, player)}
      verdict={
        <>
          {race && <RivalRemark race={race} hasRivalWon={player === seats[1].player} />}
          {verdict(frame, seats)}
        </>
      }
      seats={seats}
      record={session.record()}
      winner={player}
      aside={race ? <RaceNews race={race} seats={seats} /> : whoBreaks}
    >
      <NextButton race={race} onRack={() => void rackAgain()} onLadder={showLadder} />
      <button class="button" onClick={() => setInReview(true)}>
        Review
      </button>
      <button class="button" onClick={() => state.replay()}>
        Replay
      </button>
      <FrameShare record={session.record()} seats={seats} winner={player} last={state.lastShot.value} />
      <button class="button" onClick={toggleMenu}>
        Main menu
      </button>
    </Ending>
  );
  const ending = winner !== null && state.phase.value.name === 'aiming' ? endingFor(winner) : undefined;

  if (isInReview) return <Review record={session.record()} seats={seats} onClose={() => setInReview(false)} />;
  return (
    <Layout
      state={state}
      seats={seats}
      record={() => series.value.current!.record}
      isPaused={menuShown !== undefined || isDialogOpen.value}
      onNew={() => void rackAgain()}
      undo={isPractice ? { isAllowed: canUndo || hasEarlierTable, run: undo } : undefined}
      hint={hasEarlierTable && !canUndo ? 'Undo brings back your last table.' : undefined}
      options={<Options />}
      tools={(isActive) =>
        isPractice ? (
          <PracticeTools state={state} opponent={opponent} isActive={isActive} />
        ) : (
          <IconButton icon="friend" label="Friend" longLabel="Play a friend" kind="featured" onPress={inviteFriend} />
        )
      }
      lastTool={<IconButton icon="menu" label="Menu" onPress={toggleMenu} />}
      speech={race && <SpeechBubble rung={race.rung} frame={frame} seats={seats} />}
      cover={menuShown ? menu() : ending}
    />
  );
}
