import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { ServerIni } from '../storage/file-defaults.ts';
import { useDroppedFiles } from '../ui/forms/files.tsx';
import { GameShell } from '../ui/game-shell.tsx';
import { route } from '../app/route.ts';
import type { ScreenProps } from '../app/arcade-game.ts';
import { Editor } from './editor/editor.tsx';
import { canUndo, isPlayable, namedDraft, openEditorOn, undo } from './editor/draft-store.ts';
import { PartyHelp } from './party/ui/help.tsx';
import { Help } from './ui/help.tsx';
import { OptionsForm } from './ui/options-form.tsx';
import { prepareSheep } from './prepare.ts';
import { ReplayViewer } from './replay/viewer.tsx';
import { LocalGame } from './local-game.tsx';
import type { MenuActions } from './ui/panels/start-panel.tsx';
import { enter, leaveFor, showAddress, switchTo, type SheepPart } from './state/address.ts';
import { openFile, openLink } from './state/import.ts';
import { chosenLevel, refreshLevels } from './state/levels.ts';
import type { Recording } from './state/round.ts';
import { useSeries } from './state/use-series.ts';

export async function prepare(ini: ServerIni): Promise<void> {
  await Promise.all([prepareSheep(ini), refreshLevels()]);
  await openLink(route.peek().query);
}

function partAt(query: URLSearchParams): SheepPart {
  if (query.has('try-out') && isPlayable.peek()) return 'try-out';
  if (query.has('try-out') || query.has('editor')) return 'editor';
  return query.has('level') || query.has('setup') ? 'setup' : 'round';
}

export function Screen({ query }: ScreenProps): VNode {
  const [part] = useState(() => partAt(query));
  const isDrafting = part === 'editor' || part === 'try-out';
  const series = useSeries(part === 'try-out' ? namedDraft() : part === 'editor' ? 'setup' : part);
  /** It has the screen in place of the round or the editor. */
  const [replay, setReplay] = useState<Recording>();

  useLayoutEffect(() => {
    if (!isDrafting) showAddress(series.isAtStart ? 'setup' : 'round');
  }, [series.isAtStart]);

  async function toStart(): Promise<void> {
    if (part === 'editor') leaveFor('setup');
    else if (part === 'try-out') switchTo('setup');
    else if (await series.backToStart()) setReplay(undefined);
  }

  // A link to a level leads to the start panel, also past a saved game.
  useEffect(() => void (query.has('level') && toStart()), []);

  const actions: MenuActions = {
    edit() {
      openEditorOn(chosenLevel.peek());
      enter('editor');
    },
    watch(recording) {
      series.round.session.pause();
      setReplay(recording);
    },
    open: (file) =>
      void openFile(file).then((opened) => (typeof opened === 'string' ? toStart() : opened && actions.watch(opened))),
  };

  useDroppedFiles(actions.open);

  function content(): VNode {
    if (replay) {
      return <ReplayViewer key={replay.record.setup.seed} recording={replay} onClose={() => setReplay(undefined)} />;
    }
    if (part === 'editor') return <Editor onClose={() => void toStart()} onTry={() => enter('try-out')} />;
    const leave = (): void => (part === 'try-out' ? leaveFor('editor') : void toStart());
    return <LocalGame series={series} actions={actions} onLeave={leave} />;
  }

  return (
    <GameShell
      onNew={() => void toStart()}
      undo={part === 'editor' && !replay ? { isAllowed: canUndo.value, run: undo } : undefined}
      options={<OptionsForm />}
      help={replay && !('seats' in replay) ? <PartyHelp /> : <Help terms={series.round.setup} />}
    >
      {content()}
    </GameShell>
  );
}
