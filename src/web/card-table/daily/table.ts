// A daily deal on the table, whether a server runs it or the page does.
import type { ReadonlySignal } from '@preact/signals';
import type { Result } from '../../../core/result.ts';
import type { GameRecord } from '../../../core/rules/record.ts';
import type { DailyEnding } from '../../../games/patience/daily.ts';
import type { PatienceMove } from '../../../games/patience/moves.ts';
import type { PastGame } from '../../../games/patience/review/past-game.ts';
import type { PlayOn } from '../review/play-on.ts';
import type { TableControl, TableSession } from '../state/control.ts';

export type DailyTableSession = TableSession & {
  /** Undefined until a snapshot shows the end. */
  readonly ending: DailyEnding | undefined;
  /** Only once the game is over. */
  past(): PastGame;
  giveUp(): Promise<Result<void>>;
};

export type DailyTable = {
  /** Differs for each game. */
  readonly key: string;
  readonly day: string;
  /** `ranked` and `practice` are the server's secret deal. `local` and `late` come from the date. */
  readonly kind: 'ranked' | 'practice' | 'local' | 'late';
  readonly session: DailyTableSession;
  readonly control: TableControl;
  /** Only a deal from the date has one, since a record shows the whole deck. */
  readonly record?: () => GameRecord;
  /** From a review, in a game that goes on from a mistake. */
  readonly better?: ReadonlySignal<readonly PatienceMove[] | undefined>;
  /** Only for a game that the page runs. */
  readonly clockControl?: { pause(): void; resume(): void };
  readonly playAgain: () => void;
  readonly playOn: (from: PlayOn) => void;
  readonly close: () => void;
};
