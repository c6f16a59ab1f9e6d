// How a gamepad's cross and the arrow keys walk through the controls of a panel or a dialog.

/** By the name of a gamepad's button, which is also the end of an arrow key's name. */
const STEPS: Readonly<Record<string, number>> = { up: -1, left: -1, down: 1, right: 1 };

const controlsIn = (box: Element): HTMLElement[] =>
  [...box.querySelectorAll<HTMLElement>('button:enabled, a, summary')].filter((control) => control.offsetParent);

/** False if `name` is no direction. */
export function stepFocus(box: Element, name: string): boolean {
  const step = STEPS[name];
  if (!step) return false;
  const controls = controlsIn(box);
  const at = controls.findIndex((control) => control === document.activeElement);
  controls.at(at < 0 ? Math.min(step, 0) : (at + step) % controls.length)?.focus();
  return true;
}

export function pressFocused(box: Element): void {
  controlsIn(box)
    .find((control) => control === document.activeElement)
    ?.click();
}
