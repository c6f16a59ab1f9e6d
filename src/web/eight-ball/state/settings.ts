import type { Signal } from '@preact/signals';
import * as z from 'zod/mini';
import { OPPONENT_LEVELS, type OpponentLevel } from '../../../games/eight-ball/opponent/levels.ts';
import { RULE_NAMES, type RuleName } from '../../../games/eight-ball/referee/rule-sets.ts';
import { SHOT_CLOCKS, type ShotSeconds } from '../../../protocol/games/eight-ball.ts';
import { keptSignal } from '../../storage/storage.ts';
import { CLOTHS, type Cloth } from '../draw/cloths.ts';
import { PACES, type Pace } from './speed-bar.ts';

const CONTROLS = ['modern', 'classic'] as const;
export type Control = (typeof CONTROLS)[number];

const GRAPHICS = ['modern', 'cga', 'ega', 'vga'] as const;
export type Graphics = (typeof GRAPHICS)[number];

export type Settings = {
  /** For the next match, as typed. An empty one stands for "Player 1" or "Player 2". */
  readonly names: readonly [string, string];
  readonly pace: Pace;
  readonly cloth: Cloth;
  readonly showsLine: boolean;
  readonly control: Control;
  readonly graphics: Graphics;
  /** For the next match. One that has begun keeps its own. */
  readonly level: OpponentLevel;
  readonly rules: RuleName;
  /** For the next room that this player opens. */
  readonly shotSeconds: ShotSeconds;
};

export const LONGEST_NAME = 12;

const DEFAULTS: Settings = {
  names: ['', ''],
  pace: 'normal',
  cloth: 'green',
  showsLine: true,
  control: 'modern',
  graphics: 'modern',
  level: 'easy',
  rules: '1991',
  shotSeconds: 60,
};

const name = z.string().check(z.maxLength(LONGEST_NAME));

export const settings: Signal<Settings> = keptSignal<Settings>({
  key: '8ball.options',
  label: '8 Ball options',
  schema: z.object({
    names: z._default(z.tuple([name, name]), ['', '']),
    pace: z._default(z.enum(PACES), DEFAULTS.pace),
    cloth: z._default(z.enum(CLOTHS), DEFAULTS.cloth),
    showsLine: z._default(z.boolean(), DEFAULTS.showsLine),
    control: z._default(z.enum(CONTROLS), DEFAULTS.control),
    graphics: z._default(z.enum(GRAPHICS), DEFAULTS.graphics),
    level: z._default(z.enum(OPPONENT_LEVELS), DEFAULTS.level),
    rules: z._default(z.enum(RULE_NAMES), DEFAULTS.rules),
    shotSeconds: z._default(z.literal(SHOT_CLOCKS), DEFAULTS.shotSeconds),
  }),
  fallback: DEFAULTS,
});

export function change(part: Partial<Settings>): void {
  settings.value = { ...settings.value, ...part };
}
