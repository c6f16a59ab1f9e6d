import type { Logger } from 'pino';
import type { Ledger } from './scores/score-service.ts';

/** What rooms, lines and routes share. */
export type Services = {
  /** The folder of `--dir`. */
  readonly dataFolder: string;
  readonly log: Logger;
  readonly ledger: Ledger;
};
