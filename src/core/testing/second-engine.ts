import { onTestFinished } from 'vitest';

/** Gives a game one more engine, until the test ends. */
export function addEngine<Engine>(game: { readonly engines: readonly Engine[] }, change: (newest: Engine) => Engine) {
  const { engines } = game;
  Object.assign(game, { engines: [...engines, change(engines.at(-1)!)] });
  onTestFinished(() => void Object.assign(game, { engines }));
}
