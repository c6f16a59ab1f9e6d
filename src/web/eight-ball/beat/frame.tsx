// A friend's frame: the same rack, rules and opponent, against the friend's result and pace.
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { unwrap, type Result } from '../../../core/result.ts';
import { newSeries, withGame, type Series } from '../../../core/series.ts';
import { LocalSession } from '../../../core/session/local-session.ts';
import { eightBall } from '../../../games/eight-ball/game.ts';
import { opponentOf } from '../../../games/eight-ball/referee/referee.ts';
import { figuresOf, frameIn, type RecordedFrame } from '../../../games/eight-ball/review/shots.ts';
import type { GameRecord } from '../../../core/rules/record.ts';
import { pageTimers } from '../../app/timers.ts';
import { verdictAgainst } from '../../share/verdict.ts';
import { isDialogOpen } from '../../ui/dialog.tsx';
import { useSnapshot } from '../../ui/hooks/use-snapshot.ts';
import { IconButton } from '../../ui/icon-button.tsx';
import { ask } from '../../ui/question.tsx';
import { useComputerMoves, useOpponent } from '../opponent/use-computer-moves.ts';
import { Review } from '../review/screen.tsx';
import { answerTo, keepAnswer } from '../state/kept-tries.ts';
import type { LocalFrame } from '../state/match.ts';
import { lastShotIn } from '../state/records.ts';
import { seatsOf, type PoolPlayer } from '../state/seats.ts';
import { settings } from '../state/settings.ts';
import { TableState } from '../state/table-state.ts';
import { Layout } from '../ui/layout.tsx';
import { TableOptions } from '../ui/options.tsx';
import { Ending } from '../ui/panels/ending.tsx';
import { FrameShare } from '../ui/panels/frame-share.tsx';
import { verdict as howItEnded } from '../ui/wording.ts';
import { paceOf, summaryIn, type Computer } from './frame-ghost.ts';
import { Pace } from './pace.tsx';

export type FrameGhost = {
  readonly name: string;
  readonly packed: string;
  readonly record: GameRecord;
  readonly frame: RecordedFrame;
  readonly computer: Computer;
};

const START_AGAIN = { title: 'Start again?', text: 'This try will count for nothing.', yes: 'Start again' };

function tableFor({ packed, record, computer }: FrameGhost, kept?: GameRecord): Pick<LocalFrame, 'session' | 'state'> {
  const open = (from: GameRecord): Result<LocalFrame['session']> =>
    LocalSession.resume(eightBall, from, { timers: pageTimers });
  const resumed = kept && open(kept);
  const session = unwrap(resumed?.ok ? resumed : open({ ...record, names: undefined, moves: [], at: undefined }));
  const keep = (): void => keepAnswer(packed, session.record(), Boolean(session.snapshot().outcome));
  session.subscribe(keep);
  const state = new TableState(
    session,
    () => pageTimers.now(),
    ({ standing }) => standing.turn === computer.player,
  );
  state.lastShot.value = lastShotIn(session.record());
  return { session, state };
}

export function BeatFrame({ ghost }: { readonly ghost: FrameGhost }): VNode {
  const { name, computer } = ghost;
  const [table, setTable] = useState(() => tableFor(ghost, answerTo(ghost.packed)));
  const [isInReview, setInReview] = useState(false);
  const { session, state } = table;
  useComputerMoves(table, computer.level, useOpponent());
  useLayoutEffect(() => () => session.close(), [session]);

  const { moveCount, outcome } = useSnapshot(session);
  const shown = state.shown.value;
  const { winner } = shown.standing;
  const own = opponentOf(computer.player);
  const players = [
    { name: settings.value.names[0], level: null },
    { name: '', level: computer.level },
  ];
  const record = session.record();
  // The two are the same either way round: the seat of each player, and the player in each seat.
  const seats = seatsOf(withGame<Series<PoolPlayer>>(newSeries(players, null), record, [own, computer.player]), winner);
  const played = useMemo(() => unwrap(frameIn(record)), [session, moveCount]);
  const phase = state.phase.value;
  const isOwnRolling = phase.name === 'watching' && !phase.animation.isReplay && shown.standing.turn === own;
  const shots = figuresOf(played, own).shots - Number(isOwnRolling);

  const theirs = summaryIn(ghost.frame, own);

  async function again(): Promise<void> {
    if (moveCount > 0 && !outcome && !(await ask(START_AGAIN))) return;
    const fresh = tableFor(ghost);
    keepAnswer(ghost.packed, fresh.session.record(), false);
    setTable(fresh);
  }

  if (isInReview) return <Review record={record} seats={seats} onClose={() => setInReview(false)} />;
  const verdict = winner !== null && phase.name === 'aiming' && verdictAgainst(name, summaryIn(played, own), theirs);
  const cover = verdict ? (
    <Ending
      title={verdict.headline}
      verdict={verdict.detail}
      seats={seats}
      record={record}
      winner={winner}
      isGlad={verdict.result === 'won'}
      aside={howItEnded(shown, seats)}
    >
      <button class="button primary" onClick={() => void again()}>
        Try again
      </button>
      <button class="button" onClick={() => setInReview(true)}>
        Review
      </button>
      <FrameShare record={record} seats={seats} winner={winner} last={state.lastShot.value} more={verdict.boast} />
      <a class="button" href="#/8ball">
        Go to my game
      </a>
    </Ending>
  ) : undefined;
  return (
    <Layout
      state={state}
      seats={seats}
      isPaused={isDialogOpen.value}
      onNew={() => void again()}
      options={<TableOptions />}
      hint={shots === 0 && phase.name === 'aiming' ? `${name} ${theirs.words} from here. Beat that!` : undefined}
      clock={<Pace name={name} words={paceOf(ghost.frame, own, shots)} />}
      lastTool={
        <IconButton icon="close" label="Leave" longLabel="Go to my game" onPress={() => (location.hash = '#/8ball')} />
      }
      cover={cover}
    />
  );
}
