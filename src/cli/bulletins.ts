import { basename, dirname } from 'node:path';
import { DONE, type Result } from '../core/result.ts';
import { postBulletins } from '../door/scores/bulletins.ts';
import { DATABASE_NAME, isPostgres } from '../scores/database/location.ts';
import type { ScoreStore } from '../scores/score-store.ts';

/** The folder that a database belongs to, if it is a folder's own. */
export const homeOf = (location: string | undefined): string | undefined =>
  location && !isPostgres(location) && basename(location) === DATABASE_NAME ? dirname(location) : undefined;

/** So that a door's bulletins do not go on showing a game or a name that is gone. */
export const mendBulletins = (store: ScoreStore, folder: string | undefined): Promise<Result<unknown>> =>
  folder === undefined ? Promise.resolve(DONE) : postBulletins(store, folder, { mayStart: false });
