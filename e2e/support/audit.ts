// What every screen must pass, at a wide size and at 320 pixels.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { AxeBuilder } from '@axe-core/playwright';
import type { Page } from 'playwright-core';
import { resizeWindow } from './browser.ts';

type Violations = Awaited<ReturnType<AxeBuilder['analyze']>>['violations'];

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
const NARROW = { width: 320, height: 568 };
export const ROOMY = { width: 1024, height: 640 };

const builderPath = createRequire(import.meta.url).resolve('@axe-core/playwright');
const AXE = readFileSync(createRequire(builderPath).resolve('axe-core/axe.min.js'), 'utf8');

async function violationsOn(page: Page) {
  // Playwright's builder loads axe twice for each check, and copies out all that passed, which takes far longer than the check.
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(`${AXE};undefined`);
  const options = {
    runOnly: WCAG_22_AA,
    resultTypes: ['violations'],
    selectors: false,
    iframes: false,
    preload: false,
  };
  // All outside the top dialog is inert, which axe does not see when one dialog lies over another.
  const scope = 'document.activeElement?.closest(":modal") ?? document';
  const violations: Violations = await page.evaluate(
    `axe.run(${scope}, ${JSON.stringify(options)}).then((all) => all.violations)`,
  );
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
}

/** Runs in the page, and finds what axe does not look for. */
function faultsOfLayout() {
  const faults: string[] = [];
  const nameOf = (element: Element) =>
    `<${element.localName} class="${element.getAttribute('class') ?? ''}"> ${(element.ariaLabel ?? element.textContent).slice(0, 40)}`;
  const scrolls = (overflow: string) => overflow === 'auto' || overflow === 'scroll';

  for (const element of document.querySelectorAll('html, body *')) {
    const isScroller = element === document.documentElement || scrolls(getComputedStyle(element).overflowX);
    if (isScroller && element.scrollWidth > element.clientWidth) faults.push(`${nameOf(element)} scrolls sideways`);
  }

  function isCutOff(control: Element) {
    const { left, right } = control.getBoundingClientRect();
    let { top, bottom } = control.getBoundingClientRect();
    for (let box = control.parentElement; box && box !== document.body; box = box.parentElement) {
      const { overflowY, position } = getComputedStyle(box);
      const edges = box.getBoundingClientRect();
      if (overflowY !== 'visible' && (left < edges.left - 1 || right > edges.right + 1)) return true;
      if (overflowY !== 'visible' && top + box.scrollTop < edges.top - 1) return true;
      if (scrolls(overflowY)) ({ top, bottom } = edges);
      if (overflowY !== 'visible' && bottom > edges.bottom + 1) return true;
      if (position === 'fixed') break;
    }
    return left < -1 || right > innerWidth + 1;
  }

  function isBehindPanel(control: Element) {
    const { x, y, width, height } = control.getBoundingClientRect();
    const cover = document.elementFromPoint(x + width / 2, y + height / 2)?.closest('.overlay');
    return cover && !cover.contains(control);
  }

  const dialog = document.activeElement?.closest(':modal');
  if (!dialog && document.querySelector(':modal')) faults.push('The focus is outside the dialog');
  const panel = [...document.querySelectorAll('.overlay')].at(-1);
  if (panel && document.activeElement === document.body) faults.push(`Nothing has the focus at ${nameOf(panel)}`);
  for (const control of (dialog ?? document).querySelectorAll('a, button, input, select, summary, [tabindex="0"]')) {
    if (control.closest('[inert]') || !control.checkVisibility({ visibilityProperty: true })) continue;
    if (isCutOff(control)) faults.push(`${nameOf(control)} is cut off`);
    if (isBehindPanel(control)) faults.push(`${nameOf(control)} takes the focus behind a panel`);
  }
  return faults;
}

/** A size is observed in one frame, and what follows from it is laid out by the next. */
const untilLaidOut = (page: Page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 2; frame++) {
      await new Promise((observed) =>
        new ResizeObserver((_, self) => observed(self.disconnect())).observe(document.body),
      );
      await new Promise((later) => setTimeout(later));
    }
    await document.fonts.ready;
  });

/** Every fault of what the page shows now. With SCREENSHOTS set to a folder, it leaves its pictures there. */
export async function faultsOn(page: Page, name: string) {
  const faults: string[] = [];
  for (const size of [NARROW, ROOMY]) {
    await resizeWindow(page, size);
    await untilLaidOut(page);
    const found = [...(await page.evaluate(faultsOfLayout)), ...(await violationsOn(page))];
    faults.push(...found.map((fault) => `${name}, at ${size.width} px: ${fault}`));
    const folder = process.env.SCREENSHOTS;
    if (folder) await page.screenshot({ path: join(folder, `${size.width}`, `${name.replace(/\W+/g, '-')}.png`) });
  }
  return faults;
}
