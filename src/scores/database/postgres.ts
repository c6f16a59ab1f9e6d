import { Socket } from 'node:net';
import { PostgresDialect, sql, type QueryExecutorProvider } from 'kysely';
import pg from 'pg';
import type { SqlEngine } from './schema.ts';

const MOST_CONNECTIONS = 4;

/** Any numbers would do that no other program locks. */
const MIGRATION_LOCK = 1_993_020_613;
const GAMES_LOCK = 1_993_020_614;

/** pg's own time limit gives up on a query but keeps its connection, on which the next one would hang too. */
function impatientSocket(patienceMs: number, mayBeSilent: () => boolean): Socket {
  const socket = new Socket().setTimeout(patienceMs);
  return socket.on('timeout', () => {
    if (mayBeSilent()) socket.setTimeout(patienceMs);
    else socket.destroy(new Error('it does not answer'));
  });
}

/** PostgreSQL ends the session of a holder that has gone silent, so a dead machine does not stop the others. */
async function lock(db: QueryExecutorProvider, key: number): Promise<void> {
  await sql`select set_config('idle_in_transaction_session_timeout', '30s', true), pg_advisory_xact_lock(${sql.lit(key)})`.execute(
    db,
  );
}

async function checkEncoding(db: QueryExecutorProvider): Promise<void> {
  const { rows } = await sql<{ server_encoding: string }>`show server_encoding`.execute(db);
  const encoding = rows[0]!.server_encoding;
  // Any other would refuse some name one day, and that game would hold up all behind it.
  if (encoding !== 'UTF8' && encoding !== 'SQL_ASCII') throw new Error(`its encoding is ${encoding}, and must be UTF8`);
}

export function postgresEngine(url: string, patienceMs: number): SqlEngine {
  let isMigrating = false;
  const pool = new pg.Pool({
    connectionString: url,
    fallback_application_name: 'coverdisk',
    max: MOST_CONNECTIONS,
    connectionTimeoutMillis: patienceMs,
    idleTimeoutMillis: patienceMs / 2,
    keepAlive: true,
    stream: () => impatientSocket(patienceMs, () => isMigrating),
  });
  // A broken connection fails its query and leaves the pool. Unheard, its event would also end the process.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  return {
    dialect: new PostgresDialect({ pool }),
    findMigrations: sql`select 1 from pg_tables where tablename = 'migrations' and schemaname = current_schema()`,
    async runMigration(db, steps) {
      await checkEncoding(db);
      await lock(db, MIGRATION_LOCK);
      // To index a large table takes longer than the patience.
      isMigrating = true;
      await steps().finally(() => (isMigrating = false));
    },
    lockGames: (db) => lock(db, GAMES_LOCK),
  };
}
