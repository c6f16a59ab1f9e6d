// What the monkey's page runs before the arcade's own code. It lets the monkey see the game, and keeps it repeatable.

type SavedGame = { record: { setup: unknown; moves: unknown[] }; elapsed?: number };
export type SavedSeries = {
  players: unknown[];
  format: { isOpen?: boolean };
  tally: number[];
  current?: SavedGame;
  last?: SavedGame;
};

declare global {
  /** The series on the table: pool's Practice or ladder match while that is open. */
  function savedSeries(): SavedSeries | undefined;
  /** Throws an error in the page if something was played behind a cover since the last call. */
  function checkCovers(): void;
  function deliverWorkerReplies(): Promise<void>;
}

/** Deals, racks and Sheep's bubbles then follow from the seed. */
export function loadDice(seed: number) {
  Math.random = () => {
    sessionStorage.dice = (Number(sessionStorage.dice ?? (seed % 2 ** 20) + 1) * 48_271) % 2_147_483_647;
    return Number(sessionStorage.dice) / 2_147_483_647;
  };
  const fill = (numbers: Uint32Array) => numbers.map(() => Math.random() * 2 ** 32);
  Object.assign(crypto, { getRandomValues: (numbers: Uint32Array) => Object.assign(numbers, fill(numbers)) });
}

/** A worker's reply then comes between two steps, however long the machine takes over it. */
export function holdWorkerReplies() {
  const questions: { worker: Worker; reply: Promise<MessageEvent | undefined> }[] = [];
  window.Worker = class extends Worker {
    waiting: ((reply?: MessageEvent) => void)[] = [];
    isEnded = false;
    constructor(...args: ConstructorParameters<typeof Worker>) {
      super(...args);
      this.addEventListener('message', (event) => {
        if (!event.isTrusted && !this.isEnded) return;
        event.stopImmediatePropagation();
        if (event.isTrusted) this.waiting.shift()?.(event);
      });
      this.addEventListener('error', () => this.terminate());
    }
    override postMessage(message: unknown) {
      questions.push({ worker: this, reply: new Promise((replied) => this.waiting.push(replied)) });
      super.postMessage(message);
    }
    override terminate() {
      this.isEnded = true;
      for (const replied of this.waiting.splice(0)) replied();
      super.terminate();
    }
  };
  globalThis.deliverWorkerReplies = async () => {
    for (const { worker, reply } of questions.splice(0)) {
      const event = await reply;
      if (event) worker.dispatchEvent(new MessageEvent('message', { data: event.data }));
    }
  };
}

/**
 * A cover is a menu, a dialog, a panel or the boss screen. The game is looked at just before each input event, and
 * must not go on between two looks that find the same cover. So the press that closes one may play, as the choice of
 * a colour does.
 */
export function watchCovers(game: string) {
  globalThis.savedSeries = () => {
    const [series, ...others] = ['series', 'practice', 'ladder'].map(
      (kind) => JSON.parse(localStorage.getItem(`coverdisk.${game}.${kind}`) ?? '{}').data,
    );
    return others.find((each) => each?.format.isOpen) ?? series;
  };

  function look() {
    const record = savedSeries()?.current?.record;
    // A room's game never waits, a replay is not play, and behind the start panel the clock shows an option.
    const isLocal =
      /^#\/sheep(\?try-out|$)/.test(location.hash) && !document.querySelector('.sheep-replay, .sheep-start');
    return {
      covers: [...document.querySelectorAll('dialog, [role=menu], .overlay, .pool-spin, .dos')],
      setup: JSON.stringify(record?.setup),
      // Peanuts! has no pause, so its time may run out at any moment.
      moves: record?.moves.filter((move) => move !== 'timeout') ?? [],
      sheepClock: isLocal ? document.querySelector('.sheep-clock')?.textContent : undefined,
    };
  }

  let last: ReturnType<typeof look> | undefined;
  globalThis.checkCovers = () => {
    const [before, now] = [last, (last = look())];
    const cover = before?.covers.find((each) => now.covers.includes(each));
    if (!before || !cover || before.setup !== now.setup) return;
    const moves = now.moves.slice(before.moves.length);
    const name = cover.textContent.slice(0, 30);
    if (moves.length > 0) reportError(new Error(`${JSON.stringify(moves)} was played behind "${name}"`));
    if (before.sheepClock && now.sheepClock && before.sheepClock !== now.sheepClock)
      reportError(new Error(`"${before.sheepClock}" became "${now.sheepClock}" behind "${name}"`));
  };
  for (const type of ['keydown', 'keyup', 'pointerdown', 'pointermove', 'pointerup', 'click'])
    addEventListener(type, checkCovers, { capture: true });
}
