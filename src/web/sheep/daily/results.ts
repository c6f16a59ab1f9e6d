// A trial's score, in words and in the player's results.
import type { SheepBotLevel } from '../../../games/sheep/bots/bot.ts';
import { TRIAL_SECONDS } from '../../../games/sheep/scoring.ts';
import type { TrialTarget } from '../../../games/sheep/trial.ts';
import type { Achieved } from '../../today/challenge.ts';
import { pointsText, scoreWords } from '../ui/wording.ts';

export const TRIAL_AIM = `Pop all the bubbles you can in ${TRIAL_SECONDS} seconds.`;

export const achievedBy = (score: number): Achieved => ({ words: scoreWords(score), merit: score });

/** The best bot that this score is above. */
export const botBeaten = (score: number, targets: readonly TrialTarget[]): SheepBotLevel | undefined =>
  targets.findLast((target) => score > target.score)?.bot;

/** Names the next bot to beat. */
export function againstBots(score: number, targets: readonly TrialTarget[]): string {
  const beaten = botBeaten(score, targets);
  const next = targets[targets.findIndex(({ bot }) => bot === beaten) + 1];
  const toBeat = next && `The ${next.bot} bot scored ${pointsText(next.score)}.`;
  if (!beaten) return toBeat!;
  return `You beat the ${beaten} bot${toBeat ? `. ${toBeat}` : `, which scored ${pointsText(targets.at(-1)!.score)}.`}`;
}
