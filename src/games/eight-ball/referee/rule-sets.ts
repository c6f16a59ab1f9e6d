import { goOn, objectBalls, OPENING, type Referee } from './referee.ts';
import { RULES_1991 } from './rules-1991.ts';
import { RULES_BLACKBALL } from './rules-blackball.ts';
import { RULES_INTERNATIONAL } from './rules-international.ts';
import { RULES_PUB } from './rules-pub.ts';

export const MODES = ['match', 'practice'] as const;
export type Mode = (typeof MODES)[number];

export const RULE_NAMES = ['1991', 'pub', 'blackball', 'international'] as const;
export type RuleName = (typeof RULE_NAMES)[number];

export const RULE_TITLES: Record<RuleName, string> = {
  1991: '1991',
  pub: 'Pub',
  blackball: 'Blackball',
  international: 'International',
};

const RULE_SETS: Record<RuleName, Referee> = {
  1991: RULES_1991,
  pub: RULES_PUB,
  blackball: RULES_BLACKBALL,
  international: RULES_INTERNATIONAL,
};

/** The manual: "Anything goes". */
const PRACTICE: Referee = {
  opening: OPENING,
  hasFreeShot: false,
  hands: [],
  ballsOn: (_, onTable) => objectBalls(onTable),
  judge: (standing) => ({ standing: goOn(standing), foul: null }),
};

export const refereeFor = (mode: Mode, rules: RuleName): Referee => (mode === 'practice' ? PRACTICE : RULE_SETS[rules]);
