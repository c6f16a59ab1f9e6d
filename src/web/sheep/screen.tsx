import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ServerIni } from '../storage/file-defaults.ts';
import { GameShell } from '../ui/game-shell.tsx';
import { useWindowEvent } from '../input/keys.ts';
import { route } from '../app/route.ts';
import type { ScreenProps } from '../app/arcade-game.ts';
import { Editor } from './editor/editor.tsx';
import { canUndo, openEditorOn, undo } from './editor/draft-store.ts';
import { Help } from './ui/help.tsx';
import { OptionsForm } from './ui/options-form.tsx';
import { prepareSheep } from './prepare.ts';
import { ReplayViewer } from './replay/viewer.tsx';
import { LocalGame } from './local-game.tsx';
import type { MenuActions } from './ui/panels/start-panel.tsx';
import { openFile, openLink } from './state/import.ts';
import { chosenLevel, refreshLevels } from './state/levels.ts';
import type { Recording } from './state/round.ts';
import { useSeries } from './state/use-series.ts';

export async function prepare(ini: ServerIni): Promise<void> {
  await Promise.all([prepareSheep(ini), refreshLevels()]);
  await openLink(route.peek().query);
}

export function Screen({ query }: ScreenProps): VNode {
  const series = useSeries(!query.has('level') && !query.has('setup'));
  /** What has the screen in place of the round. */
  const [aside, setAside] = useState<Recording | 'editor'>();

  async function leaveRound(next?: 'editor'): Promise<void> {
    if (await series.backToStart()) setAside(next);
  }

  // A link to a level leads to the start panel, also past a saved game.
  useEffect(() => void (query.has('level') && leaveRound()), []);

  const actions: MenuActions = {
    edit() {
      openEditorOn(chosenLevel.peek());
      setAside('editor');
    },
    watch(recording) {
      series.round.session.pause();
      setAside(recording);
    },
    open: (file) =>
      void openFile(file).then((opened) =>
        typeof opened === 'string' ? leaveRound() : opened && actions.watch(opened),
      ),
  };

  useWindowEvent('dragover', (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault());
  useWindowEvent('drop', (event) => {
    for (const file of event.dataTransfer?.files ?? []) {
      event.preventDefault();
      actions.open(file);
    }
  });

  function content(): VNode {
    if (aside === undefined) {
      return (
        <LocalGame
          series={series}
          actions={actions}
          onLeave={() => void leaveRound(series.isTrial ? 'editor' : undefined)}
        />
      );
    }
    const close = (): void => setAside(undefined);
    if (aside !== 'editor') return <ReplayViewer key={aside.record.setup.seed} recording={aside} onClose={close} />;
    return (
      <Editor
        onClose={close}
        onTry={(level) => {
          series.tryOut(level);
          close();
        }}
      />
    );
  }

  return (
    <GameShell
      onNew={() => void leaveRound()}
      undo={aside === 'editor' ? { isAllowed: canUndo.value, run: undo } : undefined}
      options={<OptionsForm />}
      help={<Help scoring={series.round.setup} />}
    >
      {content()}
    </GameShell>
  );
}
