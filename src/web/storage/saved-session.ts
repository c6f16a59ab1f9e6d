// A local game that survives a reload, for any game that is played in turns.
import { useLayoutEffect } from 'preact/hooks';
import type { TurnGame } from '../../core/rules/game.ts';
import { LocalSession, type SessionOptions } from '../../core/session/local-session.ts';
import { unwrap } from '../../core/result.ts';
import { savedGameSlot } from '../../core/storage/saved-game.ts';
import { useRecordForReports } from '../app/bug-report.ts';
import { storage } from './storage.ts';

/** The ids of the games that are on this tab's table. */
const inPlay = new Set<string>();

/** The game that was left unfinished, if there is one. */
export function resumeSaved<Setup, State, Move, View>(
  game: TurnGame<Setup, State, Move, View>,
  optionsFor: (setup: Setup, isTimed: boolean) => SessionOptions<Move>,
): LocalSession<Setup, State, Move, View> | undefined {
  // During a game this is only a look, and what it finds may be another tab's.
  const saved = storage[inPlay.has(game.id) ? 'peek' : 'load'](savedGameSlot(game));
  if (!saved) return undefined;
  const session = unwrap(
    LocalSession.resume(game, saved.record, {
      ...optionsFor(saved.record.setup, saved.isTimed ?? false),
      elapsed: saved.elapsed,
    }),
  );
  return session.snapshot().outcome ? undefined : session;
}

/** Saves the session after each change and when the player leaves, and then closes it. */
export function useAutosave<Setup, State, Move, View>(
  game: TurnGame<Setup, State, Move, View>,
  session: LocalSession<Setup, State, Move, View> | undefined,
): void {
  useRecordForReports(session && (() => session.record()));
  useLayoutEffect(() => {
    if (!session) return undefined;
    const slot = savedGameSlot(game);
    const save = (): void => {
      const { clock } = session;
      storage.save(slot, {
        record: session.record(),
        elapsed: clock.elapsed(),
        isTimed: clock.remaining() !== undefined,
      });
    };
    // The tab where the game last changed owns the save. Merely leaving another must not put an older game back.
    const saveClock = (): void => (storage.isChangedElsewhere(slot) ? undefined : save());
    save();
    session.subscribe(save);
    inPlay.add(game.id);
    // A phone may end a hidden page with no further event.
    document.addEventListener('visibilitychange', saveClock);
    return () => {
      inPlay.delete(game.id);
      document.removeEventListener('visibilitychange', saveClock);
      saveClock();
      session.close();
    };
  }, [game, session]);
}
