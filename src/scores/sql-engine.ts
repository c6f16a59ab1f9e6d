import type { Dialect, QueryExecutorProvider, RawBuilder } from 'kysely';

/** All that differs between SQLite and PostgreSQL. */
export type SqlEngine = {
  readonly dialect: Dialect;
  /** Gives a row if there is a table called `migrations`. */
  readonly findMigrations: RawBuilder<unknown>;
  /** Keeps other migrations out until the transaction ends, where a write does not. It throws at an unfit database. */
  readonly beginMigration?: (db: QueryExecutorProvider) => Promise<void>;
};
