import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { counted, quote } from '../../../core/text/text.ts';
import { GRID, HOLE, MOST_BUBBLES, WALL, type Level } from '../../../games/sheep/level.ts';
import { spawnAreaOf } from '../../../games/sheep/spawn-area.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { ChoiceField, fieldsOf, NumberField, SwitchField } from '../../ui/forms/fields.tsx';
import { LevelOptions } from '../ui/panels/level-picker.tsx';
import { downloadLevel, ShareLevel } from '../ui/panels/share-level.tsx';
import { fetchLevel, LONGEST_LEVEL_NAME } from '../state/levels.ts';
import { Board, CELL_NAMES, type Brush } from './board.tsx';
import { resized } from './draft.ts';
import './editor.css';
import {
  changeLevel,
  draft,
  draftLevel,
  isPlayable,
  LONGEST_DRAWN_SIDE,
  namedDraft,
  rename,
  saveDraft,
  startAgainFrom,
} from './draft-store.ts';

const CELLS = ([GRID, WALL, HOLE] as const).map((cell) => [cell, CELL_NAMES[cell]] as const);
const SHAPES = [
  ['pen', 'Pen'],
  ['box', 'Box'],
  ['fill', 'Fill'],
] as const;
/** No level can have this name, since a name is trimmed. */
const PLAIN_FIELD = ' ';

/** It outlasts a trial. */
const chosenBrush = signal<Brush>({ cell: WALL, shape: 'pen', isMirrored: false });

function adviceOn(level: Level): string {
  const grid = level.cells.filter((cell) => cell === GRID).length;
  if (grid === 0) return 'Paint at least one grid square.';
  const cutOff = grid - spawnAreaOf(level).size;
  if (cutOff > 0) return `Cut off, and drawn hollow: ${counted(cutOff, 'grid square')}. Nothing will appear there.`;
  const { savedAs, isChanged } = draft.value;
  return savedAs === null || isChanged
    ? 'Drag to paint. The right button makes holes. Pinch or scroll to zoom.'
    : `${quote(savedAs)} is in your list of levels.`;
}

type EditorProps = { readonly onTry: () => void; readonly onClose: () => void };

export function Editor({ onTry, onClose }: EditorProps): VNode {
  const brush = chosenBrush.value;
  const [isSharing, setIsSharing] = useState(false);
  const field = fieldsOf(brush, (to) => (chosenBrush.value = to));
  const level = draftLevel.value;
  const isEmpty = !isPlayable.value;

  async function restart(name: string): Promise<void> {
    const source = await fetchLevel(name);
    if (source || name === PLAIN_FIELD) await startAgainFrom(source);
  }

  return (
    <section class="sheep-editor" aria-label="Level editor">
      <Board brush={brush} />
      <div class="sheep-tools">
        <ChoiceField label="Paint" {...field('cell')} choices={CELLS} />
        <ChoiceField label="With" {...field('shape')} choices={SHAPES} />
        <SwitchField label="Mirror into all four quarters" {...field('isMirrored')} />
        <div class="sheep-counts">
          <NumberField
            isDeferred
            least={1}
            label="Width"
            value={level.width}
            most={LONGEST_DRAWN_SIDE}
            onChange={(width) => changeLevel(resized(level, width, level.height))}
          />
          <NumberField
            isDeferred
            least={1}
            label="Height"
            value={level.height}
            most={LONGEST_DRAWN_SIDE}
            onChange={(height) => changeLevel(resized(level, level.width, height))}
          />
          <NumberField
            isDeferred
            least={1}
            label="Bubbles"
            value={level.bubbles}
            most={MOST_BUBBLES}
            onChange={(bubbles) => changeLevel({ ...level, bubbles })}
          />
        </div>
        <label>
          Name
          <input
            class="text-input"
            maxLength={LONGEST_LEVEL_NAME}
            value={draft.value.name}
            onInput={({ currentTarget }) => rename(currentTarget.value)}
          />
        </label>
        <select
          class="list"
          aria-label="Start again from"
          onChange={({ currentTarget }) => {
            void restart(currentTarget.value);
            currentTarget.value = '';
          }}
        >
          <option value="">Start again from…</option>
          <option value={PLAIN_FIELD}>A plain field</option>
          <LevelOptions />
        </select>
        <p class="field-note" role="status">
          {adviceOn(level)}
        </p>
      </div>
      <div class="buttons">
        <button class="button primary" disabled={isEmpty} onClick={onTry}>
          Try it
        </button>
        <button
          class="button"
          disabled={isEmpty}
          title="Add it to the list of levels, and download its .lvl file"
          onClick={() => void saveDraft().then((isSaved) => isSaved && downloadLevel(namedDraft()))}
        >
          Save
        </button>
        <button class="button" disabled={isEmpty} onClick={() => setIsSharing(true)}>
          Share
        </button>
        <button class="button" onClick={onClose}>
          Done
        </button>
      </div>
      {isSharing && (
        <Dialog title={`Share ${namedDraft().name}`} onClose={() => setIsSharing(false)}>
          <ShareLevel level={namedDraft()} />
        </Dialog>
      )}
    </section>
  );
}
