// Which game is on the table: the saved one, the one that a link names, or a new one.
import { signal, type Signal } from '@preact/signals';
import { GameLog } from '../../../core/rules/game-log.ts';
import { newRecord, type GameRecord } from '../../../core/rules/record.ts';
import { withGame, withProgress } from '../../../core/series.ts';
import { LocalSession } from '../../../core/session/local-session.ts';
import { seeded, type Random } from '../../../core/rules/random.ts';
import { unwrap, type Result } from '../../../core/result.ts';
import { counted, quote } from '../../../core/text/text.ts';
import { drawDeal, drawUnplayed, winnableDeal } from '../../../games/patience/choose-deal.ts';
import { readDealNumber, type Deal } from '../../../games/patience/deal.ts';
import { unpackDeals, type Grade } from '../../../games/patience/grades.ts';
import type { PatienceMove } from '../../../games/patience/moves.ts';
import { needsHint, retireHint } from '../../ui/first-hint.ts';
import { notify } from '../../ui/notices.tsx';
import { ask } from '../../ui/question.tsx';
import { dropQuery, isFirstScreen } from '../../app/route.ts';
import { playerName } from '../../ui/forms/player-name.tsx';
import { solverRunner, warmUpSolverRunner } from '../coaching/solver-runner.ts';
import { handedOver, type PlayOn } from '../review/play-on.ts';
import { tableOptions } from '../ui/table-options.tsx';
import { isUnderWay, layOut, sessionOptions, type Dealer, type Dealt } from './dealer.ts';
import type { CardSeries } from './series.ts';

type Beginning = { readonly isGuided?: true; readonly moves?: readonly PatienceMove[] };

const freshRandom = (): Random => seeded(Math.floor(Math.random() * 2 ** 32));

export class Dealing<Setup extends Deal> {
  /** Undefined until the first game is on the table. */
  readonly dealt: Signal<Dealt<Setup> | undefined> = signal();
  /** The solver is looking for a deal that can be won. */
  readonly isSearching: Signal<boolean> = signal(false);
  readonly dealer: Dealer<Setup>;
  #isClosed = false;

  constructor(dealer: Dealer<Setup>) {
    this.dealer = dealer;
  }

  async open(query: URLSearchParams): Promise<void> {
    const linked = this.#linkedSetup(query);
    const handed = handedOver.peek();
    handedOver.value = undefined;
    const series = this.dealer.series.open();
    const { game, resultsStore, difficulty } = this.dealer;
    const isNewcomer = !series.current && needsHint(game.id) && Object.keys(resultsStore.peek().results).length === 0;
    // Whoever has played before there was a choice goes on with the deals that they know.
    difficulty.value ??= isNewcomer ? 'easy' : 'random';
    if (isNewcomer && !linked && !handed) return this.dealGuided();
    // A result outlives a reload, but whoever comes from another screen or by a link wants to play.
    const saved = series.current?.winners && (linked || !isFirstScreen()) ? undefined : series.current;
    if (saved) this.#put(series);
    if (handed) return this.#takeUp(handed.record, handed);
    if (!linked) return saved ? undefined : this.dealAtRandom();
    if (JSON.stringify(saved?.record.setup) !== JSON.stringify(linked))
      await this.deal(linked, `Open deal ${query.get('deal')?.trim()}?`);
  }

  /** A new deal of the player's difficulty. `beforeDealing` runs once the player has agreed to leave the game in play. */
  async dealAtRandom(beforeDealing?: () => void): Promise<void> {
    if (!(await this.#mayLeave('Deal again?'))) return;
    beforeDealing?.();
    const difficulty = this.dealer.difficulty.peek() ?? 'random';
    const number =
      difficulty !== 'random'
        ? this.#graded(difficulty)
        : tableOptions.peek().dealsOnlyWinnable
          ? await this.#winnable()
          : drawDeal(freshRandom());
    this.#start(unwrap(this.dealer.setupFor(number)));
  }

  /** It has no clock, so that there is time to read. */
  async dealGuided(): Promise<void> {
    if (!(await this.#mayLeave('Open the guided deal?'))) return;
    const { guidedDeal, setupFor } = this.dealer;
    const number = this.#dealsOf('easy').includes(guidedDeal) ? guidedDeal : this.#graded('easy');
    this.#start(unwrap(setupFor(number)), false, { isGuided: true });
  }

  get isGuided(): boolean {
    return this.dealer.series.value.format.isGuided === true;
  }

  /** The game goes on unguided. One that has not begun gives way to an ordinary deal, with its clock. */
  endGuide(): void {
    const { game, series } = this.dealer;
    retireHint(game.id);
    if (this.#isUnderWay) series.save({ ...series.value, format: { isTimed: false } });
    else void this.dealAtRandom();
  }

  async deal(setup: Setup, question: string, isTimed?: boolean): Promise<void> {
    if (await this.#mayLeave(question)) this.#start(setup, isTimed);
  }

  /** Ends a game of Peanuts with no points, after asking. False if the player would rather play on. */
  async giveUp(word: string): Promise<boolean> {
    if (!this.#isUnderWay) return true;
    if (!(await ask({ title: `${word}?`, text: 'The game in play ends, and scores no points.', yes: word })))
      return false;
    await this.dealt.peek()!.control.play('timeout');
    return true;
  }

  restart(isTimed = this.dealt.peek()!.isTimed): Promise<void> {
    return this.deal(this.dealt.peek()!.setup, 'Start this deal again?', isTimed);
  }

  /** Goes back to how the game stood after some moves. It goes on with no clock, since the player has had help. */
  rewindTo(moveCount: number): void {
    const { session } = this.dealt.peek()!;
    const { moves, at, ...head } = session.record();
    const record = { ...head, moves: moves.slice(0, moveCount), at: at?.slice(0, moveCount) };
    const series = withProgress(this.dealer.series.value, { record, elapsed: session.clock.elapsed() });
    this.#put({ ...series, format: { isTimed: false } });
  }

  /** From a review. It asks first if that would drop moves of a game that can go on. */
  async playOn({ moveCount, better }: PlayOn): Promise<void> {
    const { session, hints } = this.dealt.peek()!;
    const dropped = this.#isUnderWay && !hints.isLost.peek() ? session.snapshot().moveCount - moveCount : 0;
    const text = `This takes back ${counted(dropped, 'move')}.`;
    if (dropped > 0 && !(await ask({ title: 'Play from here?', text, yes: 'Go back' }))) return;
    this.rewindTo(moveCount);
    this.dealt.peek()!.hints.suggest(better);
  }

  close(): void {
    this.#isClosed = true;
    this.dealer.series.close();
    this.dealt.peek()?.autoMoves.stop();
    solverRunner.stop();
  }

  get #isUnderWay(): boolean {
    const dealt = this.dealt.peek();
    return dealt !== undefined && isUnderWay(dealt);
  }

  /** Someone's game from a replay becomes the player's own, with no clock. */
  async #takeUp(record: GameRecord, { moveCount, better }: PlayOn): Promise<void> {
    if (!(await this.#mayLeave('Play on from the replay?'))) return;
    const { setup, moves } = unwrap(GameLog.resume(this.dealer.game, record)).record();
    this.#start(setup, false, { moves: moves.slice(0, moveCount) });
    this.dealt.peek()?.hints.suggest(better);
  }

  async #mayLeave(title: string): Promise<boolean> {
    const dealt = this.dealt.peek();
    if (!dealt || !isUnderWay(dealt) || dealt.hints.isLost.peek()) return true;
    return ask({
      title,
      text: `The game in play ends${dealt.isTimed ? ', and scores no points' : ' unfinished'}.`,
      yes: 'Deal',
    });
  }

  #dealsOf(grade: Grade): number[] {
    const { gradedDeals, setupFor } = this.dealer;
    return unpackDeals(gradedDeals(unwrap(setupFor(1)))[grade]);
  }

  #graded(grade: Grade): number {
    const { resultsStore, setupFor, wayOf } = this.dealer;
    const results = [false, true].flatMap(
      (isTimed) => resultsStore.peek().results[wayOf(unwrap(setupFor(1)), isTimed)] ?? [],
    );
    const onTable = this.dealt.peek()?.number ?? [];
    return drawUnplayed(freshRandom(), this.#dealsOf(grade), results.map(({ deal }) => deal).concat(onTable));
  }

  async #winnable(): Promise<number> {
    const { game, setupFor } = this.dealer;
    solverRunner.stop();
    this.isSearching.value = true;
    // A move on the old table stops the solver runner too, so ask again.
    for (let found: number | undefined; ;) {
      found = await winnableDeal(
        freshRandom(),
        (deal) => game.engines.at(-1)!.start(unwrap(setupFor(deal))),
        solverRunner,
      );
      this.isSearching.value = found === undefined;
      if (found !== undefined) return found;
    }
  }

  #linkedSetup(query: URLSearchParams): Setup | undefined {
    const text = query.get('deal');
    if (text === null) return undefined;
    dropQuery();
    const number = readDealNumber(text);
    const setup: Result<Setup> = number.ok ? this.dealer.setupFor(number.value, query) : number;
    if (!setup.ok) notify(`The link asks for deal ${quote(text)}. ${setup.why}`);
    return setup.ok ? setup.value : undefined;
  }

  #start(
    setup: Setup,
    isTimed = this.dealer.clock?.isWanted() ?? false,
    { isGuided, moves = [] }: Beginning = {},
  ): void {
    if (this.#isClosed) return;
    const { game, series } = this.dealer;
    const name = playerName.peek();
    const terms = { players: [{ name }], format: { isTimed, isGuided } };
    this.#put(withGame({ ...series.value, ...terms }, { ...newRecord(game, setup, name ? [name] : undefined), moves }));
  }

  #put(series: CardSeries<Setup>): void {
    const { record, elapsed } = series.current!;
    const options = { ...sessionOptions(this.dealer, series.format.isTimed), elapsed };
    const session = unwrap(LocalSession.resume(this.dealer.game, record, options));
    this.dealer.series.play(series, session);
    this.dealt.peek()?.autoMoves.stop();
    solverRunner.stop();
    this.dealt.value = layOut(this.dealer, session);
    if (!this.dealt.value.isTimed) warmUpSolverRunner();
  }
}
