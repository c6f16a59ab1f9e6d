// One caller's time in the door, from the first screen to the last score saved.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Result } from '../core/result.ts';
import { printable } from '../core/text/text.ts';
import type { DrawMode } from '../games/patience/variant.ts';
import { errorMessage } from '../host/system-error.ts';
import { nodeTimers } from '../host/timers.ts';
import { Call, type CallSetup } from '../terminal/call/call.ts';
import type { Charset } from '../terminal/ansi/charset.ts';
import type { TerminalDealer } from '../terminal/patience/dealer.ts';
import type { TerminalGame } from '../games/card-games.ts';
import type { StartupFiles } from './startup-files.ts';
import type { ScoreKeeper } from './lazy-imports.ts';
import { choicesFile, keepChoices, recallChoices } from './choices.ts';
import { logFaults } from './fault-log.ts';
import type { StreamLine } from './lines/stream-line.ts';
import { appendRecord } from './record-file.ts';

export type DoorOptions = {
  readonly game: TerminalGame;
  readonly charset?: Charset;
  readonly draw?: DrawMode;
  readonly deal?: number;
  readonly record?: string;
  /** The path of an SQLite file, or a postgres:// URL. */
  readonly database?: string;
  /** In seconds. */
  readonly clock: number;
  readonly idle: number;
  readonly local?: CallSetup['local'];
  /** For `coverdisk play`, which has no sysop and no bulletins. */
  readonly isAtHome?: boolean;
};

/** How long scores may take to reach the database once the call is over. Those that do not, wait in the outbox. */
const SETTLING_MS = 5000;
const SETTLING_AFTER_HANG_UP_MS = 1400;

type LazyImports = { readonly dealer: TerminalDealer; readonly keeper: ScoreKeeper; readonly tidy: () => void };

class DoorCall {
  /** A sentence for the sysop about each thing that could not be saved. */
  readonly faults = new Set<string>();
  readonly #startup: StartupFiles;
  readonly #options: DoorOptions;
  #lazyImports: Promise<LazyImports> | undefined;

  constructor(startup: StartupFiles, options: DoorOptions) {
    this.#startup = startup;
    this.#options = options;
  }

  async run(line: StreamLine): Promise<void> {
    const hurry = line.down.then(() => sleep(SETTLING_AFTER_HANG_UP_MS));
    const call = new Call(this.#setup(line));
    const ended = call.run();
    const listening = this.#options.isAtHome ? undefined : this.#listenForSysop(call);
    try {
      await ended;
    } finally {
      const keeper = (await this.#lazyImports)?.keeper;
      await Promise.all([line.release(), Promise.race([keeper?.settle(), hurry, sleep(SETTLING_MS)])]);
      keeper?.close();
      (await listening)?.close();
    }
  }

  #note(result: Result<unknown>): void {
    if (!result.ok) this.faults.add(result.why);
  }

  #setup(line: StreamLine): CallSetup {
    const { folder, config, caller } = this.#startup;
    const { game, charset, draw, idle, local, isAtHome } = this.#options;
    const path = choicesFile(folder, caller.name);
    const picked = recallChoices(path);
    // A sysop's flag is a default for many callers. A player's own flag is an order.
    const isOwnFlag = isAtHome === true || local !== undefined;
    return {
      line,
      local,
      game,
      timers: nodeTimers,
      names: { caller: caller.name, sysop: config.sysop, registeredTo: config.registered ? config.bbs : undefined },
      limits: { secondsLeft: caller.minutesLeft === null ? null : caller.minutesLeft * 60, idleSeconds: idle },
      look: {
        charset: (isOwnFlag ? (charset ?? picked.charset) : (picked.charset ?? charset)) ?? caller.charset ?? 'cp437',
        colour: picked.colour ?? caller.ansi,
      },
      draw: draw ?? picked.draw,
      keepLook: (look) => this.#note(keepChoices(path, look)),
      keepDraw: (mode) => this.#note(keepChoices(path, { draw: mode })),
      deal: async (mode) => {
        const { dealer, tidy } = await this.#loadLazyImports();
        tidy();
        return dealer.deal(mode);
      },
      highScores: config.registered
        ? async (mode) => (await this.#loadLazyImports()).keeper.highScores(mode)
        : undefined,
    };
  }

  #loadLazyImports(): Promise<LazyImports> {
    const { folder, config, caller } = this.#startup;
    const { game, database, deal, clock, record: recordFile, isAtHome } = this.#options;
    this.#lazyImports ??= import('./lazy-imports.ts').then(({ doorDealer, keepHeapSmall, ScoreKeeper }) => {
      const keeper = new ScoreKeeper({
        folder,
        database,
        game,
        bbs: config.bbs,
        caller: caller.name,
        postsBulletins: config.registered && !isAtHome,
        note: (result) => this.#note(result),
      });
      const dealer = doorDealer({
        timers: nodeTimers,
        game,
        name: caller.name,
        deal,
        clockSeconds: clock,
        onEnd: (record, ranked) => {
          if (ranked) keeper.keep(ranked);
          if (recordFile !== undefined) this.#note(appendRecord(recordFile, record));
        },
      });
      return { dealer, keeper, tidy: keepHeapSmall() };
    });
    return this.#lazyImports;
  }

  async #listenForSysop(call: Call): Promise<{ close(): void } | undefined> {
    const { listenForSysop } = await import('./sysop/node.ts');
    const listener = await listenForSysop(this.#startup.folder, call, this.faults);
    this.#note(listener);
    return listener.ok ? listener.value : undefined;
  }
}

/** Runs the call, and ends the process. */
export async function hostCall(line: StreamLine, startup: StartupFiles, options: DoorOptions): Promise<never> {
  const call = new DoorCall(startup, options);
  try {
    await call.run(line);
  } catch (error) {
    call.faults.add(`Coverdisk met a fault of its own: ${errorMessage(error)}. Please report it.`);
    process.exitCode = 1;
  }
  // Hosts often join standard error to the caller's line, so faults wait until the call is over.
  logFaults(startup.folder, [...call.faults]);
  for (const fault of call.faults) console.error(printable(fault));
  return line.exit();
}
