// One try at a clearance, at this screen or on a server.
import { effect, signal, type Signal } from '@preact/signals';
import { DONE, unwrap, type Result } from '../../../core/result.ts';
import { GameLog } from '../../../core/rules/game-log.ts';
import type { GameRecord } from '../../../core/rules/record.ts';
import { clearance, type ClearanceLog, type ClearanceRecord } from '../../../games/eight-ball/clearance/game.ts';
import { GIVE_UP, type ClearanceMove, type ClearanceState } from '../../../games/eight-ball/clearance/rules.ts';
import { ballsWanted } from '../../../games/eight-ball/drills/drill.ts';
import type { Shot } from '../../../games/eight-ball/physics/motion.ts';
import { pageTimers } from '../../app/timers.ts';
import { gameAt } from '../state/shown-game.ts';
import { TableState, type FrameChange } from '../state/table-state.ts';

/** `number` is the count of moves before it. */
type SendMove = (move: ClearanceMove, number: number) => Promise<Result<void>>;

export class ClearanceTable {
  readonly state: TableState;
  /** It has a shot's result from the strike, while the balls still roll. */
  readonly latest: Signal<ClearanceState>;
  readonly #log: ClearanceLog;
  readonly #send: SendMove;
  #tellTable: (change: FrameChange) => void = () => {};

  /** Plays here. `onMove` is called at the strike, so leaving while the balls still roll takes no shot back. */
  static local(log: ClearanceLog, onMove: (log: ClearanceLog) => void): ClearanceTable {
    const table: ClearanceTable = new ClearanceTable(log, (move) => {
      const played = log.play(move);
      if (!played.ok) return Promise.resolve(played);
      onMove(log);
      table.#show(move);
      return Promise.resolve(DONE);
    });
    return table;
  }

  /** A move is played only once it comes back through `catchUp`. */
  static remote(record: GameRecord, send: SendMove): ClearanceTable {
    return new ClearanceTable(unwrap(GameLog.resume(clearance, record)), send);
  }

  private constructor(log: ClearanceLog, send: SendMove) {
    this.#log = log;
    this.#send = send;
    this.latest = signal(log.state);
    this.state = new TableState(
      {
        snapshot: () => ({ view: log.state.frame, played: undefined }),
        subscribe: (listener) => (this.#tellTable = listener),
        send: (shot: Shot) => send(shot, log.steps.length),
      },
      () => pageTimers.now(),
      (frame) => gameAt(log, frame).status !== 'playing',
    );
    this.#recallLastShot();
    effect(() => {
      const wanted = ballsWanted(this.state.shown.value);
      // Any red will do, so only the black is marked.
      this.state.target.value = { balls: wanted.filter((id) => id === 'black') };
    });
  }

  get record(): ClearanceRecord {
    return this.#log.untimedRecord();
  }

  /** As far as the table has got. */
  get shown(): ClearanceState {
    const [latest, frame] = [this.latest.value, this.state.shown.value];
    return latest.frame === frame ? latest : gameAt(this.#log, frame);
  }

  /** Undefined until the table has shown it. */
  get end(): ClearanceState | undefined {
    const latest = this.latest.value;
    return latest.status !== 'playing' && this.state.phase.value.name === 'aiming' ? latest : undefined;
  }

  giveUp(): Promise<Result<void>> {
    return this.#log.outcome ? Promise.resolve(DONE) : this.#send(GIVE_UP, this.#log.steps.length);
  }

  /** Of several shots that were played in another tab, none is shown. */
  catchUp({ moves }: ClearanceRecord): void {
    const missed = moves.slice(this.#log.steps.length);
    for (const move of missed) unwrap(this.#log.play(move));
    if (missed.length > 0) this.#show(missed.length === 1 ? missed[0] : undefined);
    if (missed.length > 1) this.#recallLastShot();
  }

  #show(move: ClearanceMove | undefined): void {
    const { state } = this.#log;
    this.#tellTable({ view: state.frame, played: move === GIVE_UP ? undefined : move });
    this.latest.value = state;
  }

  #recallLastShot(): void {
    const at = this.#log.steps.findLastIndex(({ move }) => move !== GIVE_UP);
    const shot = this.#log.steps[at]?.move;
    if (shot && shot !== GIVE_UP) this.state.lastShot.value = { before: this.#log.stateAfter(at).frame, shot };
    this.state.faceNearestBall();
  }
}
