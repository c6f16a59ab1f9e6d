import type { Logger } from 'pino';
import type { ScoreService } from './scores/score-service.ts';

/** What rooms, lines and routes share. */
export type Services = {
  /** The folder of `--dir`. */
  readonly dataFolder: string;
  readonly log: Logger;
  readonly scoreService: ScoreService;
};
