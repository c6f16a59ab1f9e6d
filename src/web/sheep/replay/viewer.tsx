// Watching a game again, from any seat.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { unwrap } from '../../../core/result.ts';
import { TickReplay } from '../../../core/session/tick-replay.ts';
import { sheep } from '../../../games/sheep/game.ts';
import { parseLevel } from '../../../games/sheep/level.ts';
import { pageTimers } from '../../app/timers.ts';
import { Layout } from '../ui/layout.tsx';
import { Picture } from '../draw/picture.ts';
import { RoundReplay } from '../party/replay.tsx';
import { IconButton } from '../../ui/icon-button.tsx';
import type { GameRecording, Recording, ShownGhost } from '../state/round.ts';
import { namesOf, watchedIn } from '../state/seats.ts';
import { useScores } from '../state/use-scores.ts';
import { useSpectatorCamera } from './spectator-camera.tsx';
import { verdictOf } from '../ui/verdict.ts';
import { ReplayBar } from '../../replay/replay-bar.tsx';
import { SheepReplayPlayer } from './replay-player.ts';
import type { KeyRow } from '../../ui/forms/fields.tsx';

const OWN_KEYS: readonly KeyRow[] = [[['1', '2', '3', '4'], 'Follow that seat']];

type ViewerProps<Watched> = { readonly recording: Watched; readonly ghost?: ShownGhost; readonly onClose: () => void };

export function ReplayViewer({ recording, ghost, onClose }: ViewerProps<Recording>): VNode {
  return 'seats' in recording ? (
    <GameReplay recording={recording} ghost={ghost} onClose={onClose} />
  ) : (
    <RoundReplay record={recording.record} onClose={onClose} />
  );
}

function GameReplay({ recording, ghost, onClose }: ViewerProps<GameRecording>): VNode {
  const { record, seats } = recording;
  const { setup } = record;
  const { player, show, picture } = useMemo(() => {
    const level = unwrap(parseLevel(setup.level));
    const session = new TickReplay(sheep, record, pageTimers);
    return { player: new SheepReplayPlayer(session), show: { session, setup, level }, picture: new Picture(level) };
  }, [recording]);
  const { view, outcome } = useScores(show.session);
  const names = namesOf(seats);
  const { picker, ...spectatorCamera } = useSpectatorCamera('Seat', names, watchedIn(seats)[0]!);

  return (
    <section class="sheep-replay" aria-label="Replay">
      <div>
        <Layout
          show={show}
          ghost={ghost}
          picture={picture}
          isSilent={player.speed.value > 1}
          names={names}
          {...spectatorCamera}
        >
          <IconButton isLabelHidden icon="close" label="Close the replay" onPress={onClose} />
        </Layout>
        <div class="buttons sheep-prompts" role="status">
          {outcome && <p class="hint-line">{verdictOf(outcome, view.shepherd, names).sentence}</p>}
        </div>
      </div>
      <ReplayBar player={player} onClose={onClose} ownKeys={OWN_KEYS}>
        {picker}
      </ReplayBar>
    </section>
  );
}
