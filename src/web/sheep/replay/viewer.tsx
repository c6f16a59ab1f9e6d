// Watching a game again, from any seat.
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { clockFace } from '../../../core/session/clock.ts';
import { unwrap } from '../../../core/result.ts';
import { TickReplay } from '../../../core/session/tick-replay.ts';
import { TICKS_PER_SECOND } from '../../../core/rules/ticks.ts';
import { sheep } from '../../../games/sheep/game.ts';
import { parseLevel } from '../../../games/sheep/level.ts';
import { useGameKeys } from '../../input/keys.ts';
import { pageTimers } from '../../app/timers.ts';
import { Layout } from '../ui/layout.tsx';
import { Picture } from '../draw/picture.ts';
import { HudButton } from '../ui/hud-button.tsx';
import type { Recording } from '../state/round.ts';
import { namesOf, watchedIn } from '../state/seats.ts';
import { useScores } from '../state/use-scores.ts';
import { useSpectatorCamera } from './spectator-camera.tsx';
import { verdictOf } from '../ui/verdict.ts';

const SPEEDS = [0.25, 0.5, 1, 2, 4];
const SKIP_SECONDS = 5;

const faceAt = (tick: number): string => clockFace(Math.floor(tick / TICKS_PER_SECOND));

export function ReplayViewer({
  recording,
  onClose,
}: {
  readonly recording: Recording;
  readonly onClose: () => void;
}): VNode {
  const { record, seats } = recording;
  const { setup } = record;
  const { show, picture } = useMemo(() => {
    const level = unwrap(parseLevel(setup.level));
    return {
      show: { session: new TickReplay(sheep, record, pageTimers), setup, level },
      picture: new Picture(level),
    };
  }, [recording]);
  const { session } = show;
  const { view, outcome, isPaused } = useScores(session);
  const [speed, setSpeed] = useState(1);
  const names = namesOf(seats);
  const { picker, ...spectatorCamera } = useSpectatorCamera('Seat', names, watchedIn(seats)[0]!);
  const isPlaying = !isPaused && view.tick < session.length;

  useLayoutEffect(() => session.resume(), [session]);
  useLayoutEffect(() => void (session.speed = speed), [session, speed]);

  function toggle(): void {
    if (isPlaying) return session.pause();
    if (view.tick === session.length) session.seek(0);
    session.resume();
  }

  useGameKeys(({ key }) => {
    const skip = (seconds: number): void =>
      session.seek(Math.max(0, session.snapshot().view.tick + seconds * TICKS_PER_SECOND));
    const jobs: Record<string, () => void> = {
      ' ': toggle,
      Escape: onClose,
      ArrowLeft: () => skip(-SKIP_SECONDS),
      ArrowRight: () => skip(SKIP_SECONDS),
    };
    jobs[key]?.();
    return key in jobs;
  });

  return (
    <section class="sheep-replay" aria-label="Replay">
      <div>
        <Layout show={show} picture={picture} isSilent={speed > 1} names={names} {...spectatorCamera}>
          <HudButton icon="close" label="Close the replay" onPress={onClose} />
        </Layout>
        <div class="sheep-prompts" role="status">
          {outcome && <p class="hint-line">{verdictOf(outcome, view.shepherd, names).sentence}</p>}
        </div>
      </div>
      <div class="sheep-transport">
        <HudButton icon={isPlaying ? 'pause' : 'play'} label={isPlaying ? 'Pause' : 'Play'} onPress={toggle} />
        <input
          type="range"
          aria-label="Time"
          aria-valuetext={faceAt(view.tick)}
          max={Math.ceil(session.length / TICKS_PER_SECOND)}
          value={Math.ceil(view.tick / TICKS_PER_SECOND)}
          onInput={({ currentTarget }) => session.seek(currentTarget.valueAsNumber * TICKS_PER_SECOND)}
        />
        <span>
          {faceAt(view.tick)} / {faceAt(session.length)}
        </span>
        {picker}
        <select
          class="sheep-select"
          aria-label="Speed"
          value={speed}
          onChange={({ currentTarget }) => setSpeed(Number(currentTarget.value))}
        >
          {SPEEDS.map((each) => (
            <option key={each} value={each}>
              {each}× speed
            </option>
          ))}
        </select>
      </div>
    </section>
  );
}
