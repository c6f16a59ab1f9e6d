import type { Signal } from '@preact/signals';
import * as z from 'zod/mini';
import { OPPONENT_LEVELS } from '../../../games/eight-ball/opponent/levels.ts';
import { RULE_NAMES } from '../../../games/eight-ball/referee/rule-sets.ts';
import { SHOT_CLOCKS } from '../../../protocol/games/eight-ball.ts';
import { keptSignal } from '../../storage/storage.ts';
import { CLOTHS } from '../draw/cloths.ts';
import { PACES } from './speed-bar.ts';

const CONTROLS = ['modern', 'classic'] as const;
export type Control = (typeof CONTROLS)[number];

const GRAPHICS = ['modern', 'cga', 'ega', 'vga'] as const;
export type Graphics = (typeof GRAPHICS)[number];

export const LONGEST_NAME = 12;

const name = z.string().check(z.maxLength(LONGEST_NAME));

const schema = z.object({
  /** For the next match, as typed. An empty one stands for "Player 1" or "Player 2". */
  names: z._default(z.readonly(z.tuple([name, name])), ['', '']),
  pace: z._default(z.enum(PACES), 'normal'),
  cloth: z._default(z.enum(CLOTHS), 'green'),
  showsLine: z._default(z.boolean(), true),
  control: z._default(z.enum(CONTROLS), 'modern'),
  graphics: z._default(z.enum(GRAPHICS), 'modern'),
  /** For the next match. One that has begun keeps its own. */
  level: z._default(z.enum(OPPONENT_LEVELS), 'easy'),
  rules: z._default(z.enum(RULE_NAMES), '1991'),
  /** For the next room that this player opens. */
  shotSeconds: z._default(z.literal(SHOT_CLOCKS), 60),
});

export type Settings = Readonly<z.infer<typeof schema>>;

export const settings: Signal<Settings> = keptSignal<Settings>({
  key: '8ball.options',
  label: '8 Ball options',
  schema,
  fallback: schema.parse({}),
});

export function change(part: Partial<Settings>): void {
  settings.value = { ...settings.value, ...part };
}
