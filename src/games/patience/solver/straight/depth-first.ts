import type { Leg } from '../node-store.ts';
import type { Puzzle } from '../puzzle.ts';
import { Choices } from './choices.ts';
import type { ProvedOutcome, Outcomes } from './outcomes.ts';
import { ALL_UP, reserveSize, State } from './state.ts';
import { StraightStepper } from './straight-steps.ts';
import type { StepOrder } from './step-order.ts';

type Frame = { readonly state: State; readonly choices: Choices };

/**
 * A search of one game, real or easier. No step can be undone, so a state whose steps have all been tried is lost
 * however it was reached. The search can therefore start again, from anywhere, and keep all that it has proved.
 */
export class DepthFirst {
  /** Of the state that it started from. */
  outcome: ProvedOutcome | undefined;
  depth = 0;
  readonly #game: number;
  readonly #isEasier: boolean;
  readonly #stepper: StraightStepper;
  readonly #outcomes: Outcomes;
  readonly #frames: Frame[] = [];

  /** Searches that share `outcomes` each need their own `game`, a small number. */
  constructor(puzzle: Puzzle, game: number, outcomes: Outcomes, stepOrder: StepOrder) {
    this.#game = game;
    this.#isEasier = (puzzle.spares[0] | puzzle.spares[1]) !== 0;
    this.#stepper = new StraightStepper(puzzle, stepOrder);
    this.#outcomes = outcomes;
  }

  get state(): State {
    return this.#frames[this.depth]!.state;
  }

  get hasChoices(): boolean {
    return this.#frames[this.depth]!.choices.count > 0;
  }

  /** The way to the win, in the real game. */
  get legs(): Leg[] {
    return this.#frames
      .slice(0, this.depth + 1)
      .map(({ choices }, at) => ({ step: choices.step, position: this.#frames[at + 1]!.state.toPosition() }));
  }

  startFrom(real: State): void {
    const { state, choices } = this.#frameAt((this.depth = 0));
    this.#stepper.ease(real, state);
    this.outcome = this.#outcomeOf(state);
    if (!this.outcome) this.#stepper.list(state, choices);
  }

  /** Goes on to a state whose outcome is unknown, or else one back. */
  move(): void {
    const { state, choices } = this.#frames[this.depth]!;
    const next = this.#frameAt(this.depth + 1);
    while (choices.count > 0) {
      choices.takeBest(state, next.state);
      const known = this.#outcomeOf(next.state);
      if (known === 'lost') continue;
      if (known === 'won') return this.#win();
      this.depth++;
      return this.#stepper.list(next.state, next.choices);
    }
    this.goBack();
  }

  /** Only for a state that is proved lost. */
  goBack(): void {
    this.#outcomes.note(this.#game, this.state, 'lost');
    if (this.depth === 0) this.outcome = 'lost';
    else this.depth--;
  }

  #win(): void {
    this.outcome = 'won';
    if (!this.#isEasier) return;
    for (let depth = 0; depth <= this.depth; depth++)
      this.#outcomes.note(this.#game, this.#frames[depth]!.state, 'won');
  }

  /** Only an easier game's losses count, so it may call itself won once nothing is left but spares and columns. */
  #outcomeOf(state: State): ProvedOutcome | undefined {
    const isOver = this.#isEasier ? reserveSize(state.counts) + state.talonSize === 0 : state.counts === ALL_UP;
    return isOver ? 'won' : this.#outcomes.of(this.#game, state);
  }

  #frameAt(depth: number): Frame {
    return (this.#frames[depth] ??= { state: new State(), choices: new Choices() });
  }
}
