// The game behind a score: `#/sheep?watch=ID`.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { explain, type Result } from '../../../core/result.ts';
import { scoresAddress } from '../../high-scores/addresses.ts';
import { fetchScoreJson } from '../../high-scores/record.ts';
import type { ScreenProps } from '../../app/arcade-game.ts';
import { takeFocus } from '../../ui/panel-focus.ts';
import { GameShell } from '../../ui/game-shell.tsx';
import { Help } from '../ui/help.tsx';
import { DisplayOptions } from '../ui/options-form.tsx';
import { ReplayViewer } from './viewer.tsx';
import { options } from '../state/options.ts';
import { recordingOf } from '../state/recording.ts';
import type { Recording } from '../state/round.ts';

export { prepareSheep as prepare } from '../prepare.ts';

const TABLES = scoresAddress({ game: 'sheep' });

export function Screen({ query }: ScreenProps): VNode {
  const [opened, setOpened] = useState<Result<Recording>>();
  useEffect(() => {
    void fetchScoreJson(query.get('watch') ?? '').then((record) =>
      setOpened(record.ok ? recordingOf(record.value) : record),
    );
  }, []);

  return (
    <GameShell
      onNew={() => (location.hash = '#/sheep?setup')}
      options={<DisplayOptions />}
      help={<Help scoring={opened?.ok ? opened.value.record.setup : options.value} />}
    >
      {opened?.ok ? (
        <ReplayViewer recording={opened.value} onClose={() => (location.hash = TABLES)} />
      ) : (
        <div class="overlay">
          <section class="panel" aria-label="Replay" ref={takeFocus} tabIndex={-1}>
            <p role="status">{opened ? explain(opened) : 'Fetching the game…'}</p>
            <a class="button" href={TABLES}>
              Score tables
            </a>
          </section>
        </div>
      )}
    </GameShell>
  );
}
