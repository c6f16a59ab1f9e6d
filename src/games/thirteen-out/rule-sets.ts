/** `manual` is the 1992 game. `canfield` is the textbook game that it comes from. */
export const RULE_SETS = ['manual', 'canfield'] as const;
export type RuleSet = (typeof RULE_SETS)[number];
