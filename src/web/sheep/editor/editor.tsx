import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { counted, quote } from '../../../core/text/text.ts';
import type { NamedLevel } from '../../../games/sheep/built-in-levels.ts';
import { GRID, HOLE, MOST_BUBBLES, WALL, type Level } from '../../../games/sheep/level.ts';
import { spawnAreaOf } from '../../../games/sheep/spawn-area.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { ChoiceField, fieldsOf, SwitchField } from '../../ui/forms/fields.tsx';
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
  LONGEST_DRAWN_SIDE,
  namedDraft,
  rename,
  saveDraft,
  startFrom,
} from './draft-store.ts';

const CELLS = ([GRID, WALL, HOLE] as const).map((cell) => [cell, CELL_NAMES[cell]] as const);
const SHAPES = [
  ['pen', 'Pen'],
  ['box', 'Box'],
  ['fill', 'Fill'],
] as const;
/** No level can have this name, since a name is trimmed. */
const PLAIN_FIELD = ' ';

type CountProps = {
  readonly label: string;
  readonly value: number;
  readonly most: number;
  readonly onChange: (value: number) => void;
};

/** It takes a number only when the typing is done: the 3 on the way to 30 would cut the level short. */
function Count({ label, value, most, onChange }: CountProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => void (input.current!.value = String(value)), [value]);
  return (
    <label>
      {label}
      <input
        ref={input}
        class="text-input"
        type="number"
        min={1}
        max={most}
        onChange={({ currentTarget }) => {
          const taken = Math.max(1, Math.min(Math.round(currentTarget.valueAsNumber) || value, most));
          currentTarget.value = String(taken);
          onChange(taken);
        }}
      />
    </label>
  );
}

function adviceOn(level: Level): string {
  const grid = level.cells.filter((cell) => cell === GRID).length;
  if (grid === 0) return 'Paint at least one grid square.';
  const cutOff = grid - spawnAreaOf(level).size;
  if (cutOff > 0) return `Cut off, and drawn hollow: ${counted(cutOff, 'grid square')}. Nothing will appear there.`;
  const { savedAs, isChanged } = draft.value;
  return savedAs === null || isChanged
    ? 'Drag to paint. The right button makes holes.'
    : `${quote(savedAs)} is in your list of levels.`;
}

type EditorProps = { readonly onTry: (level: NamedLevel) => void; readonly onClose: () => void };

export function Editor({ onTry, onClose }: EditorProps): VNode {
  const [brush, setBrush] = useState<Brush>({ cell: WALL, shape: 'pen', isMirrored: false });
  const [isSharing, setIsSharing] = useState(false);
  const field = fieldsOf(brush, setBrush);
  const level = draftLevel.value;
  const isEmpty = !level.cells.includes(GRID);

  async function restart(name: string): Promise<void> {
    const source = await fetchLevel(name);
    if (source || name === PLAIN_FIELD) startFrom(source);
  }

  return (
    <section class="sheep-editor" aria-label="Level editor">
      <Board brush={brush} />
      <div class="sheep-tools">
        <ChoiceField label="Paint" {...field('cell')} choices={CELLS} />
        <ChoiceField label="With" {...field('shape')} choices={SHAPES} />
        <SwitchField label="Mirror into all four quarters" {...field('isMirrored')} />
        <div class="sheep-counts">
          <Count
            label="Width"
            value={level.width}
            most={LONGEST_DRAWN_SIDE}
            onChange={(width) => changeLevel(resized(level, width, level.height))}
          />
          <Count
            label="Height"
            value={level.height}
            most={LONGEST_DRAWN_SIDE}
            onChange={(height) => changeLevel(resized(level, level.width, height))}
          />
          <Count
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
        <button class="button primary" disabled={isEmpty} onClick={() => onTry(namedDraft())}>
          Try it
        </button>
        <button
          class="button"
          disabled={isEmpty}
          title="Add it to the list of levels, and download its .lvl file"
          onClick={() => saveDraft().ok && downloadLevel(namedDraft())}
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
