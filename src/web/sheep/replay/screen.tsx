// The game behind a score: `#/sheep?watch=ID`.
import type { VNode } from 'preact';
import { type Result } from '../../../core/result.ts';
import { scoresAddress } from '../../high-scores/addresses.ts';
import { fetchScoreJson } from '../../high-scores/record.ts';
import type { ScreenProps } from '../../app/arcade-game.ts';
import { GameShell } from '../../ui/game-shell.tsx';
import { PartyHelp } from '../party/ui/help.tsx';
import { Help } from '../ui/help.tsx';
import { DisplayOptions } from '../ui/options-form.tsx';
import { ReplayViewer } from './viewer.tsx';
import { recordingOf } from '../state/recording.ts';
import type { Recording } from '../state/round.ts';
import { ReplayLoader } from '../../replay/replay-loader.tsx';

export { prepareSheep as prepare } from '../prepare.ts';

export function Screen({ query }: ScreenProps): VNode {
  const load = (): Promise<Result<Recording>> =>
    fetchScoreJson(query.get('watch')!).then((record) => (record.ok ? recordingOf(record.value) : record));
  return (
    <ReplayLoader load={load}>
      {(recording) => (
        <GameShell
          onNew={() => (location.hash = '#/sheep?setup')}
          options={<DisplayOptions />}
          help={'seats' in recording ? <Help terms={recording.record.setup} /> : <PartyHelp />}
        >
          <ReplayViewer recording={recording} onClose={() => (location.hash = scoresAddress({ game: 'sheep' }))} />
        </GameShell>
      )}
    </ReplayLoader>
  );
}
