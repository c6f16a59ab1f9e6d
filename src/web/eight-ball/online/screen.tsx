import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useMemo, useEffect, useState, useLayoutEffect } from 'preact/hooks';
import { newRecord } from '../../../core/rules/record.ts';
import { DONE, unwrap } from '../../../core/result.ts';
import { eightBall } from '../../../games/eight-ball/game.ts';
import {
  DAYS_FOR_A_MOVE,
  parsePoolOptions,
  POOL_ROOM,
  SHOT_CLOCKS,
  type FrameEnd,
  type FrameNews,
  type PoolNews,
  type PoolRequest,
  type PoolOptions,
} from '../../../protocol/games/eight-ball.ts';
import type { RoomLink } from '../../online/room-link.ts';
import { RematchButton, RoomButton, RoomPanel } from '../../online/room-panel.tsx';
import { useRoom, useRoomOptions } from '../../online/use-room.ts';
import { scoresAddress } from '../../high-scores/addresses.ts';
import type { ScreenProps } from '../../app/arcade-game.ts';
import { notifyIfRefused } from '../../ui/notices.tsx';
import { ask } from '../../ui/question.tsx';
import { pageTimers } from '../../app/timers.ts';
import { Layout } from '../ui/layout.tsx';
import { TableOptions } from '../ui/options.tsx';
import { Ending } from '../ui/panels/ending.tsx';
import { FrameShare } from '../ui/panels/frame-share.tsx';
import { IconButton } from '../../ui/icon-button.tsx';
import { Review } from '../review/screen.tsx';
import { useSentPoses } from './poses.ts';
import { ReactionBubbles, ReactionPicker } from './reactions.tsx';
import { RemoteFrame } from './remote-frame.ts';
import { ShotClock } from './shot-clock.tsx';
import { useVisitNotes } from './use-visit-notes.ts';
import { forgetFrame, waitingFrameIn } from './waiting-frames.ts';
import { bannerOf, newsText, pointsText, rematchText, seatingText, seatsIn, titleOf, verdictOf } from './wording.ts';
import { playSound, type Sound } from '../../audio/sound.ts';
import { isBossNear } from '../ui/boss.tsx';
import { isShot } from '../../../games/eight-ball/moves.ts';
import type { TablePhase } from '../state/table-state.ts';
import { RULE_TITLES } from '../../../games/eight-ball/referee/rule-sets.ts';
import { ChoiceField, fieldsOf } from '../../ui/forms/fields.tsx';
import { choicesOf } from '../ui/names.ts';
import { change } from '../state/settings.ts';
import './online.css';

const CLOCK_CHOICES = SHOT_CLOCKS.map((seconds) => [seconds, seconds ? `${seconds} s` : 'None'] as const);

const OVER_DAYS = `The frame waits ${DAYS_FOR_A_MOVE} days for each move, so you need not be here together.`;

/** The host's fields show the room's options. What a host picks is kept for the next room that they open. */
function RoomOptions({ link }: { readonly link: RoomLink }): VNode {
  const [{ rules, shotSeconds }, send] = useRoomOptions<PoolOptions>(link);
  const pick = async (options: PoolOptions): Promise<void> => {
    if ((await notifyIfRefused(send(options))).ok) change(options);
  };
  const field = fieldsOf({ rules, shotSeconds }, (options) => void pick(options));
  return (
    <>
      <ChoiceField label="Rules" {...field('rules')} choices={choicesOf(RULE_TITLES)} />
      <ChoiceField
        label="Shot clock"
        note={shotSeconds === 0 ? OVER_DAYS : undefined}
        {...field('shotSeconds')}
        choices={CLOCK_CHOICES}
      />
    </>
  );
}

const CHIME: Sound = [0.7, 0, 660, 0.01, 0.12, 0.35, 0, 1, 0, 0, 220, 0.12];

/** Calls back a player who is looking at another tab: the title starts with `call`, and it chimes once. */
function useTurnAlert(call: string | undefined): void {
  const [isHidden, setHidden] = useState(document.hidden);
  useLayoutEffect(() => {
    const look = (): void => setHidden(document.hidden);
    document.addEventListener('visibilitychange', look);
    return () => document.removeEventListener('visibilitychange', look);
  }, []);

  const shown = isHidden && !isBossNear.value ? call : undefined;
  useLayoutEffect(() => {
    if (!shown) return undefined;
    const { title } = document;
    document.title = `● ${shown} · ${title}`;
    playSound(CHIME);
    return () => void (document.title = title);
  }, [shown]);
}

const CONCEDE = { title: 'Concede the frame?', text: 'Your opponent will win it.', yes: 'Concede' };
const LEAVE = { title: 'Leave this table?', text: 'A bot will finish the frame for you.', yes: 'Leave' };

/** The racked table that stands behind the lobby. */
const BEFORE_THE_FIRST: FrameNews = {
  type: 'frame',
  round: 0,
  options: unwrap(parsePoolOptions({})),
  breaker: 0,
  tally: [0, 0],
  record: newRecord(eightBall, unwrap(eightBall.parseSetup({ rack: 0 }))),
  reactions: [],
  clock: null,
  end: null,
};

const READING_MS = 6000;

/** Gives `text` for a few seconds after each change, and then nothing. */
function useBriefly(text: string | undefined): string | undefined {
  const [shown, setShown] = useState<string>();
  useEffect(() => {
    setShown(text);
    const timer = setTimeout(() => setShown(undefined), READING_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return shown;
}

/** Longer than a move takes to be answered over most lines. */
const HELD_MS = 700;

/** Whether a shot has been waiting for a while. The server holds one from a page that has hurried the balls along. */
function useIsShotHeld({ state }: RemoteFrame): boolean {
  const phase = state.phase.value;
  const [held, setHeld] = useState<TablePhase>();
  useEffect(() => {
    if (phase.name !== 'waiting' || !isShot(phase.move)) return undefined;
    return pageTimers.after(HELD_MS, () => setHeld(phase));
  }, [phase]);
  return held === phase;
}

function useRemoteFrame(code: string): { readonly link: RoomLink<PoolRequest>; readonly frame: RemoteFrame } {
  const begun = useSignal<RemoteFrame>();
  const link = useRoom<PoolRequest, PoolNews>({ kind: POOL_ROOM, code }, (news) => {
    const isAnother = news.type === 'frame' && news.round !== begun.peek()?.terms.round;
    if (isAnother) begun.value = new RemoteFrame(news, link, pageTimers, waitingFrameIn(link.roster.peek()!.code));
    else begun.peek()?.hear(news);
  });
  const idle = useMemo(() => new RemoteFrame(BEFORE_THE_FIRST, link, pageTimers), [link]);
  useLayoutEffect(() => link.state.subscribe(({ is }) => is === 'open' || begun.peek()?.stopClock()), [link]);
  return { link, frame: begun.value ?? idle };
}

export function Screen({ query }: ScreenProps): VNode {
  const { link, frame } = useRemoteFrame(query.get('room')!);
  const { state, player, terms } = frame;
  const isPlaying = player !== undefined && !frame.isOver;
  const [isReacting, setReacting] = useState(false);
  useSentPoses(state, link);
  useTurnAlert(isPlaying && frame.latest.value.standing.turn === player ? 'Your turn' : undefined);

  const shown = state.shown.value;
  // The balls tell the end first.
  const isStill = state.phase.value.name !== 'watching' && !frame.isBehind;
  const end = isStill ? frame.end.value : null;
  useVisitNotes(link.roster.value, frame, end !== null);
  const seats = seatsIn(link.roster.value, frame, end?.winner ?? shown.standing.winner);
  const seating = useBriefly(seatingText(frame, seats));
  const isHeld = useIsShotHeld(frame) && link.state.value.is === 'open';
  const hint = isHeld ? 'Your shot is played once the balls have stopped for everyone.' : seating;

  const [reviewed, setReviewed] = useState<RemoteFrame>();

  const concede = async (): Promise<void> => {
    // The frame may end, and another begin, while the question stands.
    if (!(await ask(CONCEDE)) || frame.isOver) return;
    // If its first answer was lost, it is refused for being sent again.
    await notifyIfRefused(link.ask({ type: 'concede' }).then((answer) => (frame.isOver ? DONE : answer)));
  };
  const leave = async (): Promise<void> => {
    const roster = link.roster.peek();
    // A seat that is kept for days is given up only by conceding.
    const isKept = roster?.waitsForDays && player !== undefined && (roster.phase === 'playing' || roster.wantsRematch);
    if (isPlaying && !isKept && !(await ask(LEAVE))) return;
    if (!isKept && (await link.askRoom({ type: 'leave' })).ok && roster) forgetFrame(roster.code);
    location.hash = `#/${eightBall.id}`;
  };

  const endingFor = (result: FrameEnd): VNode => (
    <Ending
      title={titleOf(result, seats)}
      verdict={verdictOf(result, frame, seats)}
      seats={seats}
      record={frame.record}
      winner={result.winner}
      aside={`${pointsText(result, seats)} ${rematchText(seats)}`}
    >
      <RematchButton link={link} />
      {state.lastShot.value && (
        <button class="button" onClick={() => setReviewed(frame)}>
          Review
        </button>
      )}
      {result.how === 'played' && (
        <button class="button" onClick={() => state.replay()}>
          Replay
        </button>
      )}
      <FrameShare isOnline record={frame.record} seats={seats} winner={result.winner} last={state.lastShot.value} />
      {/* In this tab it would leave the room, and lose the rematch. */}
      <a class="button" href={scoresAddress({ game: eightBall.id })} target="_blank">
        Scores
      </a>
      {player !== undefined && (
        <button class="button" onClick={() => setReacting(true)}>
          React
        </button>
      )}
      <RoomButton link={link} />
    </Ending>
  );

  // The next frame closes the review, since its clock does not wait.
  if (reviewed === frame) {
    const news = newsText(link.roster.value);
    return <Review record={frame.record} seats={seats} news={news} onClose={() => setReviewed(undefined)} />;
  }
  return (
    <Layout
      state={state}
      seats={seats}
      record={() => frame.record}
      onNew={() => void leave()}
      options={<TableOptions />}
      hint={hint}
      isOutOfReach={terms.round === 0 || link.state.value.is === 'ended'}
      banner={bannerOf(frame, end, seats)}
      clock={
        <>
          {terms.round > 0 && terms.options.shotSeconds > 0 && (
            <ShotClock
              read={() => frame.clock}
              wholeSeconds={terms.options.shotSeconds}
              ticks={frame.latest.value.standing.turn === player}
            />
          )}
          {player !== undefined && (
            <IconButton icon="react" label="React" isLabelHidden onPress={() => setReacting(true)} />
          )}
        </>
      }
      tools={() => !end && <RoomButton link={link} />}
      lastTool={
        frame.isBehind ? (
          <IconButton icon="next" label="Skip" onPress={() => frame.skipMissed()} />
        ) : (
          player !== undefined && (
            <IconButton icon="concede" label="Concede" isEnabled={isPlaying} onPress={() => void concede()} />
          )
        )
      }
      cover={end ? endingFor(end) : undefined}
    >
      <ReactionBubbles said={frame.said.value} seats={seats} />
      {isReacting && <ReactionPicker link={link} onClose={() => setReacting(false)} />}
      <RoomPanel link={link}>
        <RoomOptions link={link} />
      </RoomPanel>
    </Layout>
  );
}
