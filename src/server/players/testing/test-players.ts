// The real player service, on a real database in memory.
import { onTestFinished } from 'vitest';
import { ok, refuse } from '../../../core/result.ts';
import { FakeTimers } from '../../../core/testing/fake-timers.ts';
import { ScoreDatabase } from '../../../scores/database/database.ts';
import { runPlayerTask, type PlayerTables } from '../../../scores/players/tasks.ts';
import { PlayerService } from '../player-service.ts';

// A test on fake timers cannot wait for the driver to load.
await (await ScoreDatabase.open(':memory:', 0)).close();

/** Set `state.is` to cut the database off. Each `serve` is one more server on it. */
export function testPlayers() {
  const opened = ScoreDatabase.open(':memory:', 0).then((database) => database.add({}).then(() => database));
  const state = { is: 'up' as 'up' | 'down' | 'silent' };
  const tables: PlayerTables = {
    async askPlayers(task, ...given) {
      if (state.is === 'silent') await new Promise(() => {});
      return state.is === 'down' ? refuse('Down.') : ok(await runPlayerTask(await opened, task, given));
    },
  };
  function serve(timers = new FakeTimers()) {
    const players = new PlayerService(tables, timers);
    onTestFinished(() => players.close());
    return { players, timers };
  }
  return { opened, state, tables, serve };
}
