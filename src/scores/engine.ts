import type { Dialect, RawBuilder } from 'kysely';

/** All that differs between SQLite and PostgreSQL. */
export type Engine = {
  readonly dialect: Dialect;
  /** Gives a row if there is a table called `migrations`. */
  readonly findMigrations: RawBuilder<unknown>;
  /** Keeps other migrations out until the transaction ends. It is left out where every write does that. */
  readonly lockForMigration?: RawBuilder<unknown>;
};
