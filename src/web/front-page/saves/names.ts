// What to call saved things. The slots' own labels are in the games' code, which the dialog does not wait for.
import type { Bundle, Reason } from '../../../core/storage/safe-store.ts';
import { listOf, printable } from '../../../core/text/text.ts';
import { ARCADE_GAMES } from '../../games.ts';

const WORDS = new Map([
  ['series', 'saved game'],
  ['game', 'saved game'],
  ['results', 'statistics'],
  ['honours', 'best scores'],
  ['draft', 'level in the editor'],
  ['table', 'seats'],
  ['match', 'match score'],
  ['player', 'name'],
  ['daily', 'note of daily deals'],
  ['cards', 'card table'],
]);

const REASONS: Readonly<Record<Reason, string>> = {
  unread: 'Could not be opened',
  'other-tab': 'From another tab',
  crashed: 'Set aside after a crash',
  replaced: 'Replaced',
};

const wordFor = (part: string): string =>
  ARCADE_GAMES.find(({ id }) => id === part)?.title ?? WORDS.get(part) ?? part.replaceAll('-', ' ');

const nameOf = (key: string): string =>
  key === 'player' ? 'online token' : printable(key).split('.').map(wordFor).join(' ');

export const titleOf = ({ reason, number }: Bundle): string => `${REASONS[reason]} (${number})`;

export const contentsOf = ({ texts }: Bundle): string => listOf([...texts.keys()].map(nameOf), 'and');
