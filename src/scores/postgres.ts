import { Socket } from 'node:net';
import { PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import type { Engine } from './engine.ts';

const MOST_CONNECTIONS = 4;

/** Any number would do that no other program locks. */
const MIGRATION_LOCK = 1_993_020_613;

/** pg's own time limit gives up on a query but keeps its connection, on which the next one would hang too. */
function impatientSocket(patienceMs: number): Socket {
  const socket = new Socket();
  return socket.setTimeout(patienceMs, () => socket.destroy(new Error('it does not answer')));
}

export function postgresEngine(url: string, patienceMs: number): Engine {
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
    lockForMigration: sql`select pg_advisory_xact_lock(${sql.lit(MIGRATION_LOCK)})`,
  };
}
