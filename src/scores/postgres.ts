import { Socket } from 'node:net';
import { PostgresDialect, sql, type QueryExecutorProvider } from 'kysely';
import pg from 'pg';
import type { SqlEngine } from './schema.ts';

const MOST_CONNECTIONS = 4;

/** Any number would do that no other program locks. */
const MIGRATION_LOCK = 1_993_020_613;

/** pg's own time limit gives up on a query but keeps its connection, on which the next one would hang too. */
function impatientSocket(patienceMs: number): Socket {
  const socket = new Socket();
  return socket.setTimeout(patienceMs, () => socket.destroy(new Error('it does not answer')));
}

async function beginMigration(db: QueryExecutorProvider): Promise<void> {
  const { rows } = await sql<{ server_encoding: string }>`show server_encoding`.execute(db);
  const encoding = rows[0]!.server_encoding;
  // Any other would refuse some name one day, and that game would hold up all behind it.
  if (encoding !== 'UTF8' && encoding !== 'SQL_ASCII') throw new Error(`its encoding is ${encoding}, and must be UTF8`);
  await sql`select pg_advisory_xact_lock(${sql.lit(MIGRATION_LOCK)})`.execute(db);
}

export function postgresEngine(url: string, patienceMs: number): SqlEngine {
  const pool = new pg.Pool({
    connectionString: url,
    fallback_application_name: 'coverdisk',
    max: MOST_CONNECTIONS,
    connectionTimeoutMillis: patienceMs,
    idleTimeoutMillis: patienceMs / 2,
    stream: () => impatientSocket(patienceMs),
  });
  // A broken connection fails its query and leaves the pool. Unheard, its event would also end the process.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  return {
    dialect: new PostgresDialect({ pool }),
    findMigrations: sql`select 1 from pg_tables where tablename = 'migrations' and schemaname = current_schema()`,
    beginMigration,
  };
}
