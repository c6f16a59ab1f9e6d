// One online game, from its countdown to its result. Nothing pauses it.
import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { End, SheepRequest } from '../../../protocol/games/sheep/messages.ts';
import type { RoomLink } from '../../online/room-link.ts';
import { useWindowEvent } from '../../input/keys.ts';
import { Layout, CameraButton } from '../ui/layout.tsx';
import { countdownAt } from '../state/countdown.ts';
import { Picture } from '../draw/picture.ts';
import { Hint } from '../ui/hint.tsx';
import { useControls } from '../input/use-controls.ts';
import { ReplayViewer } from '../replay/viewer.tsx';
import { Announcement } from '../ui/scoreboard.tsx';
import { playCount } from '../audio/sounds.ts';
import { options } from '../state/options.ts';
import type { Recording } from '../state/round.ts';
import type { SheepSeat } from '../state/seats.ts';
import { useScores } from '../state/use-scores.ts';
import { useSpectatorCamera } from '../replay/spectator-camera.tsx';
import { ControlsReminder } from '../ui/own-controls.tsx';
import type { OnlineGame } from './room-games.ts';
import './ui/online.css';

type Props = {
  readonly game: OnlineGame;
  readonly seats: readonly SheepSeat[];
  readonly link: RoomLink<SheepRequest>;
  /** Beside the clock, during play. */
  readonly tools?: ComponentChildren;
  /** Under the scores, during the count. */
  readonly aim?: string;
  readonly ending: (end: End, onWatch: (recording: Recording) => void) => VNode;
};

function Troubles({ game, link }: Pick<Props, 'game' | 'link'>): VNode {
  const away = link.roster.value?.seats.filter(({ state }) => state === 'away') ?? [];
  const isStalled = game.session.isStalled.value && link.state.value.is === 'open';
  return (
    <div class="sheep-troubles" role="status">
      {isStalled && <p class="hint-line">Waiting for the server…</p>}
      {away.map(({ name }) => (
        <p key={name} class="hint-line">
          {name} is away.
        </p>
      ))}
    </div>
  );
}

export function OnlineGameView({ game, seats, link, tools, aim, ending }: Props): VNode {
  const { session, setup, players } = game;
  const end = game.end.value;
  const count = session.count.value;
  const names = end && !game.daily ? end.names : seats.map(({ name }) => name);
  const isSpectator = players.length === 0;
  const { view } = useScores(session);
  const [replay, setReplay] = useState<Recording>();
  const picture = useMemo(() => new Picture(game.level), [game]);
  const seatsNow = useSignal(seats);
  const show = useMemo(() => ({ ...game, seats: seatsNow }), [game]);
  const { players: controls, handlers } = useControls(show, picture, !end);
  const { picker, ...followed } = useSpectatorCamera('Follow', names, 0, isSpectator && !replay);
  const spectatorCamera = isSpectator ? followed : { watched: players, camera: options.value.camera };

  function letGo(): void {
    controls.letGo();
    session.pause();
  }

  useLayoutEffect(() => void (seatsNow.value = seats), [seats]);
  useLayoutEffect(() => {
    if (count > 0) playCount();
  }, [count]);
  useWindowEvent('blur', letGo);
  useLayoutEffect(() => {
    document.addEventListener('visibilitychange', letGo);
    return () => document.removeEventListener('visibilitychange', letGo);
  }, [controls]);

  if (replay) return <ReplayViewer recording={replay} onClose={() => setReplay(undefined)} />;
  return (
    <>
      <Layout
        show={show}
        picture={picture}
        handlers={handlers}
        names={names}
        {...spectatorCamera}
        isCovered={end !== undefined}
      >
        {!isSpectator && <CameraButton />}
        {!end && tools}
      </Layout>
      {end ? (
        ending(end, setReplay)
      ) : (
        <>
          <Announcement countdown={countdownAt(view.tick, setup)} count={count} />
          <div class="buttons sheep-prompts">
            {count === 0 ? <Hint round={show} /> : aim && <p class="hint-line">{aim}</p>}
            <Troubles game={game} link={link} />
          </div>
          <div class="sheep-footing">
            {isSpectator ? (
              <label>
                <span aria-hidden="true">Follow</span> {picker}
              </label>
            ) : (
              count > 0 && <ControlsReminder seats={seats} />
            )}
          </div>
        </>
      )}
    </>
  );
}
