// Users keep these tables for years, so a released migration never changes. Each runs on SQLite and on PostgreSQL.
import { sql, type Kysely, type Dialect, type QueryExecutorProvider, type RawBuilder } from 'kysely';
import { enrolScorers } from '../players/enrol.ts';
import { recordSplitter } from './shared-record.ts';

/** All that differs between SQLite and PostgreSQL. */
export type SqlEngine = {
  readonly dialect: Dialect;
  /** Gives a row if there is a table called `migrations`. */
  readonly findMigrations: RawBuilder<unknown>;
  /** Runs `steps` with other migrations kept out, however long they take. It throws at an unfit database. */
  readonly runMigration: (db: QueryExecutorProvider, steps: () => Promise<void>) => Promise<void>;
  /** Keeps out others who add or remove games until the transaction ends, where a write does not. */
  readonly lockGames?: (db: QueryExecutorProvider) => Promise<void>;
};

export type Schema = {
  migrations: { version: number; applied_at: string };
  scores: {
    id: string;
    game: string;
    board: string;
    player: string;
    name: string;
    score: number;
    duration_ms: number;
    ended_at: string;
    /** The game's record as JSON, less what it shares with other scores. */
    record: string;
    day: string | null;
    record_id: string | null;
    loser: string | null;
    loser_name: string | null;
  };
  records: { id: string; gzip: Uint8Array };
  removed_scores: { id: string; removed_at: string };
  daily_deals: { game: string; day: string; deal: string };
  daily_tries: { game: string; day: string; player: string };
  players: {
    player: string;
    name: string;
    /** The name less all that does not tell it from another. Null once the player has been merged. */
    name_key: string | null;
    banned_at: string | null;
    /** The player that this one became, when their device was linked. */
    merged_into: string | null;
    changed_at: string;
  };
  name_words: { word: string; verdict: 'allowed' | 'refused'; changed_at: string };
  device_links: {
    /** A slow hash of the code. */
    id: string;
    player: string;
    expires_at: string;
    /** Readable only with the code. */
    sealed_token: string;
    saves: string;
    used_by: string | null;
    /** The merged saves of the device that used the code, until the first one fetches them. */
    reply: string | null;
  };
  link_guesses: { address: string; guessed_at: string };
  /** When a caller was last given a board's news. */
  last_calls: { player: string; board: string; called_at: string };
  bbses: {
    name_key: string;
    name: string;
    /** Null once the BBS has been removed. */
    key_hash: string | null;
    /** The most at once. Null leaves that to the server. */
    calls: number | null;
    changed_at: string;
  };
  /** `memory` is a JSON object. */
  bbs_callers: { player: string; memory: string; changed_at: string };
};

export type Database = Kysely<Schema>;
type Migration = (db: Database) => Promise<void>;

/** Undefined for a record that was damaged, which is then left as it is. */
function objectIn(json: string): object | undefined {
  try {
    return Object(JSON.parse(json)) as object;
  } catch {
    return undefined;
  }
}

/** A few at a time, and in the order of `scores_by_time`, where the scores of one game lie together. */
async function shareSheepRecords(db: Database): Promise<void> {
  const split = recordSplitter();
  const sheep = db.selectFrom('scores').where('board', 'like', 'sheep/%');
  for (const { board } of await sheep.select('board').distinct().execute()) {
    for (let last: { ended_at: string; id: string } | undefined = { ended_at: '', id: '' }; last;) {
      const rows: Pick<Schema['scores'], 'id' | 'ended_at' | 'record'>[] = await db
        .selectFrom('scores')
        .select(['id', 'ended_at', 'record'])
        .where('board', '=', board)
        .where('ended_at', '>=', last.ended_at)
        .where(sql<boolean>`(ended_at, id) > (${last.ended_at}, ${last.id})`)
        .orderBy(sql`ended_at, id`)
        .limit(8)
        .execute();
      for (const { id, record } of rows) {
        const { own, shared } = split(objectIn(record) ?? {});
        if (!shared) continue;
        await db
          .insertInto('records')
          .values(shared)
          .onConflict((conflict) => conflict.doNothing())
          .execute();
        await db.updateTable('scores').set({ record: own, record_id: shared.id }).where('id', '=', id).execute();
      }
      last = rows.at(-1);
    }
  }
}

/** Version 1 first. */
const MIGRATIONS: readonly Migration[] = [
  async ({ schema }) => {
    await schema
      .createTable('scores')
      .addColumn('id', 'text', (column) => column.primaryKey().notNull())
      .addColumn('game', 'text', (column) => column.notNull())
      .addColumn('board', 'text', (column) => column.notNull())
      .addColumn('player', 'text', (column) => column.notNull())
      .addColumn('name', 'text', (column) => column.notNull())
      .addColumn('score', 'integer', (column) => column.notNull())
      .addColumn('duration_ms', 'integer', (column) => column.notNull())
      .addColumn('ended_at', 'text', (column) => column.notNull())
      .addColumn('record', 'text', (column) => column.notNull())
      .execute();
    await schema.createIndex('scores_by_score').on('scores').columns(['board', 'score', 'ended_at']).execute();
    await schema.createIndex('scores_by_time').on('scores').columns(['board', 'ended_at']).execute();
  },
  async ({ schema }) => {
    await schema.alterTable('scores').addColumn('day', 'text').execute();
    // It holds all that ranking reads, in rank order, so a table never touches the records.
    await schema
      .createIndex('scores_by_rank')
      .on('scores')
      .columns(['board', 'score desc', 'duration_ms', 'ended_at', 'id', 'player', 'day'])
      .execute();
    await schema
      .createIndex('scores_by_day')
      .on('scores')
      .columns(['board', 'day', 'score desc', 'duration_ms', 'ended_at', 'id', 'player'])
      .where(sql.ref('day'), 'is not', null)
      .execute();
    await schema
      .createTable('daily_deals')
      .addColumn('game', 'text', (column) => column.notNull())
      .addColumn('day', 'text', (column) => column.notNull())
      .addColumn('deal', 'text', (column) => column.notNull())
      .addPrimaryKeyConstraint('daily_deals_key', ['game', 'day'])
      .execute();
    await schema
      .createTable('daily_tries')
      .addColumn('game', 'text', (column) => column.notNull())
      .addColumn('day', 'text', (column) => column.notNull())
      .addColumn('player', 'text', (column) => column.notNull())
      .addPrimaryKeyConstraint('daily_tries_key', ['game', 'day', 'player'])
      .execute();
  },
  async (db) => {
    const { schema } = db;
    await schema
      .createTable('players')
      .addColumn('player', 'text', (column) => column.primaryKey().notNull())
      .addColumn('name', 'text', (column) => column.notNull())
      .addColumn('name_key', 'text', (column) => column.unique())
      .addColumn('banned_at', 'text')
      .addColumn('merged_into', 'text')
      .addColumn('changed_at', 'text', (column) => column.notNull())
      .execute();
    await schema.createIndex('players_by_change').on('players').column('changed_at').execute();
    await schema
      .createIndex('players_banned')
      .on('players')
      .columns(['player', 'banned_at'])
      .where('banned_at', 'is not', null)
      .execute();
    await schema
      .createIndex('players_merged')
      .on('players')
      .column('merged_into')
      .where('merged_into', 'is not', null)
      .execute();
    await schema.createIndex('scores_by_player').on('scores').columns(['player', 'ended_at']).execute();
    await enrolScorers(db);
    await schema
      .createTable('name_words')
      .addColumn('word', 'text', (column) => column.primaryKey().notNull())
      .addColumn('verdict', 'text', (column) => column.notNull())
      .addColumn('changed_at', 'text', (column) => column.notNull())
      .execute();
    await schema
      .createTable('device_links')
      .addColumn('id', 'text', (column) => column.primaryKey().notNull())
      .addColumn('player', 'text', (column) => column.notNull())
      .addColumn('expires_at', 'text', (column) => column.notNull())
      .addColumn('sealed_token', 'text', (column) => column.notNull())
      .addColumn('used_by', 'text')
      .addColumn('saves', 'text', (column) => column.notNull())
      .addColumn('reply', 'text')
      .execute();
    await schema
      .createTable('link_guesses')
      .addColumn('address', 'text', (column) => column.notNull())
      .addColumn('guessed_at', 'text', (column) => column.notNull())
      .execute();
  },
  async (db) => {
    const { schema } = db;
    await schema
      .createTable('records')
      .addColumn('id', 'text', (column) => column.primaryKey().notNull())
      .addColumn('gzip', 'bytea', (column) => column.notNull())
      .execute();
    await schema
      .createTable('removed_scores')
      .addColumn('id', 'text', (column) => column.primaryKey().notNull())
      .addColumn('removed_at', 'text', (column) => column.notNull())
      .execute();
    for (const column of ['record_id', 'loser', 'loser_name'])
      await schema.alterTable('scores').addColumn(column, 'text').execute();
    await shareSheepRecords(db);
    await schema
      .createIndex('scores_by_record')
      .on('scores')
      .column('record_id')
      .where('record_id', 'is not', null)
      .execute();
    await schema
      .createIndex('scores_rated')
      .on('scores')
      .columns(['ended_at', 'id'])
      .where(sql.ref('loser'), 'is not', null)
      .execute();
  },
  async ({ schema }) => {
    await schema
      .createTable('bbses')
      .addColumn('name_key', 'text', (column) => column.primaryKey().notNull())
      .addColumn('name', 'text', (column) => column.notNull())
      .addColumn('key_hash', 'text')
      .addColumn('calls', 'integer')
      .addColumn('changed_at', 'text', (column) => column.notNull())
      .execute();
    await schema
      .createTable('bbs_callers')
      .addColumn('player', 'text', (column) => column.primaryKey().notNull())
      .addColumn('memory', 'text', (column) => column.notNull())
      .addColumn('changed_at', 'text', (column) => column.notNull())
      .execute();
    // It holds all that the league reads.
    await schema
      .createIndex('scores_of_bbses')
      .on('scores')
      .columns(['ended_at', 'player', 'game', 'day', 'score'])
      .where(sql<boolean>`substr(player, 1, 4) = 'bbs:'`)
      .execute();
  },
  async ({ schema }) => {
    await schema
      .createTable('last_calls')
      .addColumn('player', 'text', (column) => column.notNull())
      .addColumn('board', 'text', (column) => column.notNull())
      .addColumn('called_at', 'text', (column) => column.notNull())
      .addPrimaryKeyConstraint('last_calls_key', ['player', 'board'])
      .execute();
  },
];

export const LATEST_VERSION = MIGRATIONS.length;

/** 0 for an empty database. It throws at one from a later release, which this one might damage. */
export async function versionOf(db: Database, engine: SqlEngine): Promise<number> {
  if ((await engine.findMigrations.execute(db)).rows.length === 0) return 0;
  const last = await db.selectFrom('migrations').select('version').orderBy('version', 'desc').executeTakeFirst();
  const version = last?.version ?? 0;
  if (version > LATEST_VERSION) throw new Error('it is from a newer version, so update Coverdisk');
  return version;
}

/** `db` must be a transaction that writes. Many processes may arrive at once, and the first does the work. */
export async function migrate(db: Database, engine: SqlEngine, upTo = LATEST_VERSION): Promise<void> {
  if ((await versionOf(db, engine)) >= upTo) return;
  await engine.runMigration(db, () => applyMigrations(db, engine, upTo));
}

async function applyMigrations(db: Database, engine: SqlEngine, upTo: number): Promise<void> {
  await db.schema
    .createTable('migrations')
    .ifNotExists()
    .addColumn('version', 'integer', (column) => column.primaryKey())
    .addColumn('applied_at', 'text', (column) => column.notNull())
    .execute();
  for (let version = await versionOf(db, engine); version < upTo; version++) {
    await MIGRATIONS[version]!(db);
    await db
      .insertInto('migrations')
      .values({ version: version + 1, applied_at: new Date().toISOString() })
      .execute();
  }
}
