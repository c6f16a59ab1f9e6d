// How hard a new deal is. Each game keeps its own choice.
import type { Signal } from '@preact/signals';
import type { VNode } from 'preact';
import * as z from 'zod/mini';
import type { Game } from '../../../core/rules/game.ts';
import { GRADES, type Grade } from '../../../games/patience/grades.ts';
import { keptSignal } from '../../storage/storage.ts';
import './difficulty.css';

/** `random` is the manual's plain shuffle. */
export type Difficulty = Grade | 'random';

const DIFFICULTIES = [...GRADES, 'random'] as const;

export const DIFFICULTY_NAMES: Readonly<Record<Difficulty, string>> = {
  easy: 'Easy',
  medium: 'Medium',
  hard: 'Hard',
  random: 'Random',
};

const NOTES: Readonly<Record<Difficulty, string>> = {
  easy: 'The plain moves often win.',
  medium: 'It takes some care.',
  hard: 'It takes a plan, or a second try.',
  random: 'A plain shuffle, as in the manual.',
};

/** Undefined until the game is first opened. */
export const openDifficulty = ({ id, title }: Pick<Game, 'id' | 'title'>): Signal<Difficulty | undefined> =>
  keptSignal<Difficulty | undefined>({
    key: `${id}.difficulty`,
    label: `${title} difficulty`,
    schema: z.enum(DIFFICULTIES),
    fallback: undefined,
    // A newcomer gets easy without choosing it, so it gives way to any other.
    holdsAllOf: (_, other) => other === 'easy',
  });

type PickerProps = {
  readonly chosen: Difficulty | undefined;
  readonly onPick: (difficulty: Difficulty) => void;
  readonly onGuide: () => void;
};

export function DifficultyPicker({ chosen, onPick, onGuide }: PickerProps): VNode {
  return (
    <>
      <p>Every easy, medium and hard deal can be won. Your choice holds for later deals too.</p>
      <div class="difficulties">
        {DIFFICULTIES.map((each) => (
          <button
            key={each}
            class={each === chosen ? 'button primary' : 'button'}
            aria-current={each === chosen}
            autofocus={each === chosen}
            onClick={() => onPick(each)}
          >
            <strong>{DIFFICULTY_NAMES[each]}</strong> <span>{NOTES[each]}</span>
          </button>
        ))}
      </div>
      <div class="buttons">
        <button class="button" onClick={onGuide}>
          Learn with a guided deal
        </button>
      </div>
    </>
  );
}
