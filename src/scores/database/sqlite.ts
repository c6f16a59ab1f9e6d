// libsql is synchronous, so waiting inside it for a lock would hold up keys and hang-ups. All waiting is done here.
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import {
  sql,
  SqliteDialect,
  SqliteDriver,
  type CompiledQuery,
  type DatabaseConnection,
  type QueryResult,
  type TransactionSettings,
} from 'kysely';
import type Libsql from 'libsql';
import { errorMessage } from '../../host/system-error.ts';
import type { SqlEngine } from './schema.ts';

const LONGEST_PAUSE_MS = 40;

/** What libsql throws on a system that it does not know, and on one for which it has no package. */
const LACKS_NATIVE_CODE = /Neon: unsupported|Cannot find module '@libsql\//;

export const isLocked = (error: unknown): boolean => error instanceof Error && /database is locked/.test(error.message);

class PatientDriver extends SqliteDriver {
  readonly #database: Libsql.Database;
  readonly #patienceMs: number;
  /** When the transaction that now has the connection asked for it. */
  #askedAt = 0;

  constructor(database: Libsql.Database, patienceMs: number) {
    super({ database });
    this.#database = database;
    this.#patienceMs = patienceMs;
  }

  /** Time spent in the queue for the one connection counts as waiting, so a long queue does not multiply the patience. */
  override async acquireConnection(): Promise<DatabaseConnection> {
    const askedAt = performance.now();
    const connection = await super.acquireConnection();
    this.#askedAt = askedAt;
    return {
      // libsql frees a statement only when the event loop turns, so a long run of them would fill the memory.
      executeQuery: <Row>(query: CompiledQuery): Promise<QueryResult<Row>> =>
        nextTurn().then(() => connection.executeQuery(query)),
      streamQuery: (...given) => connection.streamQuery(...given),
    };
  }

  /** Takes the lock at once, through `exec`: a prepared statement that meets a lock is left half run. */
  override async beginTransaction(_: DatabaseConnection, settings?: TransactionSettings): Promise<void> {
    if (settings?.accessMode !== 'read only') return this.#whenFree('BEGIN IMMEDIATE', this.#askedAt);
    this.#database.exec('BEGIN');
    try {
      await this.#whenFree('SELECT 1 FROM sqlite_master LIMIT 1', this.#askedAt);
    } catch (error) {
      await this.rollbackTransaction();
      throw error;
    }
  }

  override commitTransaction(): Promise<void> {
    return this.#whenFree('COMMIT', performance.now());
  }

  override async rollbackTransaction(): Promise<void> {
    // SQLite has rolled back by itself after some faults, such as a full disk.
    if (this.#database.inTransaction) this.#database.exec('ROLLBACK');
  }

  async #whenFree(statement: string, waitingSince: number): Promise<void> {
    const deadline = waitingSince + this.#patienceMs;
    for (;;) {
      try {
        this.#database.exec(statement);
        return;
      } catch (error) {
        if (!isLocked(error) || performance.now() > deadline) throw error;
      }
      // By chance, so that nodes that met once do not meet again.
      await sleep(Math.random() * LONGEST_PAUSE_MS);
    }
  }
}

export async function loadLibsql(): Promise<typeof Libsql> {
  // libsql asks for a process report as it loads, which would look up the host name of every open socket.
  Object.assign(process.report, { excludeNetwork: true });
  try {
    return (await import('libsql')).default;
  } catch (cause) {
    if (!LACKS_NATIVE_CODE.test(errorMessage(cause))) throw cause;
    const system = `${process.platform} ${process.arch}`;
    throw new Error(
      `SQLite has no build for ${system}, or npm left out optional packages. A BBS here can use a door server by RLogin`,
      { cause },
    );
  }
}

/** The journal is SQLite's default, and not WAL, which fails on a network share and in a read-only folder. */
export async function sqliteEngine(path: string, patienceMs: number): Promise<SqlEngine> {
  const Database = await loadLibsql();
  const database = new Database(path);
  const dialect = new SqliteDialect({ database });
  return {
    dialect: Object.assign(dialect, { createDriver: () => new PatientDriver(database, patienceMs) }),
    findMigrations: sql`select 1 from sqlite_master where name = 'migrations'`,
    async runMigration(db, steps) {
      // libsql would sort a whole table in memory to make an index.
      await sql`pragma temp_store = file`.execute(db);
      await steps();
    },
  };
}
