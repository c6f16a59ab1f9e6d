import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { counted, quote } from '../../../../core/text/text.ts';
import { BUILT_IN_LEVELS } from '../../../../games/sheep/built-in-levels.ts';
import type { Level } from '../../../../games/sheep/level.ts';
import { Dialog } from '../../../ui/dialog.tsx';
import { FileButton } from '../../../ui/forms/files.tsx';
import { useWindowEvent } from '../../../input/keys.ts';
import { ask } from '../../../ui/question.tsx';
import { LevelPictures } from './level-pictures.tsx';
import { ShareLevel } from './share-level.tsx';
import { chooseLevel, chosenLevel, levelFolder, levelsOnOffer, refreshLevels, type Offer } from '../../state/levels.ts';
import { options } from '../../state/options.ts';
import { dropOwnLevel } from '../../state/own-levels.ts';
import { winnersOn } from '../../state/winners.ts';
import { WinnersButton } from './winners-button.tsx';

const SOURCES: readonly (readonly [Offer['source'], string])[] = [
  ['built-in', 'Built in'],
  ['server', "In the server's folder"],
  ['browser', 'In this browser'],
];

export function LevelOptions(): VNode {
  const groups = SOURCES.map(([source, label]) => ({
    label,
    offers: levelsOnOffer.value.filter((offer) => offer.source === source),
  }));
  return (
    <>
      {groups
        .filter(({ offers }) => offers.length > 0)
        .map(({ label, offers }) => (
          <optgroup key={label} label={label}>
            {offers.map(({ name }) => (
              <option key={name} value={name}>
                {name}
              </option>
            ))}
          </optgroup>
        ))}
    </>
  );
}

async function remove(name: string): Promise<void> {
  const text = `${quote(name)} will be gone from this browser.`;
  if (!(await ask({ title: 'Remove level?', text, yes: 'Remove', no: 'Keep it' }))) return;
  dropOwnLevel(name);
  await chooseLevel(name);
}

function Files({ onFile }: { readonly onFile: (file: File) => void }): VNode {
  const { folder } = levelFolder.value;
  const level = chosenLevel.value;
  const isOwn = levelsOnOffer.value.some(({ name, source }) => name === level.name && source === 'browser');
  return (
    <>
      <h3>Share {level.name}</h3>
      <ShareLevel level={level} />
      <h3>Add a level</h3>
      <p>Drop a .lvl file anywhere on the page, or open it here. The record of a game opens as a replay.</p>
      {folder !== null && (
        <p class="sheep-folder">
          Files in <code>{folder}</code> appear by themselves.
        </p>
      )}
      <div class="buttons">
        {isOwn && (
          <button class="button" onClick={() => void remove(level.name)}>
            Remove {level.name}
          </button>
        )}
        <FileButton accept=".lvl,.txt,.json" onFile={onFile}>
          Open a file
        </FileButton>
      </div>
    </>
  );
}

type PickerProps = { readonly level: Level; readonly onEdit: () => void; readonly onFile: (file: File) => void };

export function LevelPicker({ level, onEdit, onFile }: PickerProps): VNode {
  const [showsFiles, setShowsFiles] = useState(false);
  const { faults } = levelFolder.value;
  const { name, text } = chosenLevel.value;
  // An author comes back from a text editor with a new level, or a mended one.
  useWindowEvent('focus', () => void refreshLevels());
  useEffect(() => void refreshLevels(), []);
  return (
    <div class="field sheep-level">
      <label for="sheep-level">Level</label>
      <LevelPictures chosen={options.value.levelName} onChoose={(to) => void chooseLevel(to)} />
      <div class="sheep-level-row">
        <select
          id="sheep-level"
          class="list"
          value={options.value.levelName}
          onChange={(event) => void chooseLevel(event.currentTarget.value)}
        >
          <LevelOptions />
        </select>
        <WinnersButton title={`Winners on ${name}`} wins={winnersOn(level)} />
        <button class="button" onClick={onEdit}>
          Editor
        </button>
        <button class="button" onClick={() => setShowsFiles(true)}>
          Share or add
        </button>
      </div>
      <p class="field-note">
        {BUILT_IN_LEVELS.find((each) => each.text === text)?.idea} {level.width}×{level.height},{' '}
        {counted(level.bubbles, 'bubble')}.
      </p>
      {faults.length > 0 && (
        <details>
          <summary>{counted(faults.length, 'file')} in the server's folder cannot be played</summary>
          {faults.map((fault) => (
            <p key={fault}>{fault}</p>
          ))}
        </details>
      )}
      {showsFiles && (
        <Dialog title="Level files" onClose={() => setShowsFiles(false)}>
          <Files
            onFile={(file) => {
              setShowsFiles(false);
              onFile(file);
            }}
          />
        </Dialog>
      )}
    </div>
  );
}
