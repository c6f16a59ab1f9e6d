// A frame in progress, with the match that it belongs to. Both outlive a reload.
import * as z from 'zod/mini';
import { LocalSession, type SessionOptions } from '../../../core/session/local-session.ts';
import { oneOf, wholeNumber } from '../../../core/parse.ts';
import { unwrap } from '../../../core/result.ts';
import type { PoolFrame } from '../../../games/eight-ball/frame.ts';
import { eightBall } from '../../../games/eight-ball/game.ts';
import type { PoolMove } from '../../../games/eight-ball/moves.ts';
import { OPPONENT_LEVELS } from '../../../games/eight-ball/opponent/levels.ts';
import { MODES, RULE_NAMES, type Mode, type RuleName } from '../../../games/eight-ball/referee/rule-sets.ts';
import type { PoolSetup } from '../../../games/eight-ball/setup.ts';
import { ask } from '../../ui/question.tsx';
import { resumeSaved } from '../../storage/saved-session.ts';
import { keptSignal } from '../../storage/storage.ts';
import { pageTimers } from '../../app/timers.ts';
import { lastShotIn } from './records.ts';
import { COMPUTER, NO_SCORE, tallyAfter, type MatchScore } from './seats.ts';
import { settings } from './settings.ts';
import { TableState } from './table-state.ts';

/** The manual's three. */
export type PlayMode = 'practice' | 'one-player' | 'two-player';

export type LocalFrame = {
  readonly session: LocalSession<PoolSetup, PoolFrame, PoolMove, PoolFrame>;
  readonly state: TableState;
  readonly score: MatchScore;
};

type Match = MatchScore & { readonly mode: Mode; readonly rules: RuleName };

const END_MATCH = { title: 'End your match?', text: 'The frame and the score will be lost.', yes: 'End the match' };
const RACK_SEEDS = 2 ** 31;
const frames = wholeNumber('tally', 0);

const match = keptSignal<Match>({
  key: '8ball.match',
  label: '8 Ball match score',
  schema: z.object({
    mode: oneOf('mode', MODES),
    tally: z.tuple([frames, frames]),
    computer: z._default(z.nullable(oneOf('computer', OPPONENT_LEVELS)), null),
    rules: z._default(oneOf('rules', RULE_NAMES), '1991'),
  }),
  fallback: { ...NO_SCORE, mode: 'match', computer: 'easy', rules: '1991' },
});

const optionsFor = ({ mode }: PoolSetup): SessionOptions<PoolMove> => ({
  timers: pageTimers,
  allowUndo: mode === 'practice',
});

function localFrameOf(session: LocalFrame['session']): LocalFrame {
  const before = match.peek();
  const isComputers = ({ standing }: PoolFrame): boolean => before.computer !== null && standing.turn === COMPUTER;
  const state = new TableState(session, () => pageTimers.now(), isComputers);
  // Counted at the strike, so that leaving while the balls still roll does not undo a defeat.
  session.subscribe(({ view: { standing } }) => {
    if (standing.winner !== null) match.value = { ...before, tally: tallyAfter(before, standing.winner) };
  });
  return { session, state, score: before };
}

function begin(raw: object): LocalFrame {
  const setup = unwrap(eightBall.parseSetup(raw));
  return localFrameOf(LocalSession.start(eightBall, setup, optionsFor(setup)));
}

/** A new rack in the same match. */
export function nextFrame(): LocalFrame {
  const { mode, rules } = match.peek();
  return begin({ mode, rules, rack: Math.floor(Math.random() * RACK_SEEDS) });
}

export function newMatch(playMode: PlayMode): LocalFrame {
  const { level, rules } = settings.peek();
  const computer = playMode === 'one-player' ? level : null;
  match.value = { ...NO_SCORE, mode: playMode === 'practice' ? 'practice' : 'match', computer, rules };
  return nextFrame();
}

export function practiseFrom({ rules, table, balls }: PoolFrame): LocalFrame {
  match.value = { ...NO_SCORE, mode: 'practice', rules };
  return begin({ mode: 'practice', rules, table, balls });
}

/** The frame that was left unfinished, or else a new one. */
export function ownFrame(): LocalFrame {
  const saved = resumeSaved(eightBall, optionsFor);
  if (!saved) return nextFrame();
  const { mode, rules } = saved.snapshot().view;
  match.value = { ...match.peek(), ...(mode === 'practice' && NO_SCORE), mode, rules };
  const local = localFrameOf(saved);
  local.state.lastShot.value = lastShotIn(saved.record());
  return local;
}

/** Asks first, if the player has a match of their own that starting another would throw away. */
export async function mayStartAfresh(): Promise<boolean> {
  const { mode, tally } = match.peek();
  const saved = resumeSaved(eightBall, optionsFor)?.snapshot();
  const hasMatch = mode === 'match' && ((saved?.moveCount ?? 0) > 0 || tally[0] + tally[1] > 0);
  return !hasMatch || (await ask(END_MATCH));
}
