// Keeps text live on a page that the browser translates.
// A translator swaps text nodes for nodes of its own, while Preact goes on writing to the ones that it made. So those go
// back into their element, emptied. At the page's next change there, they get their text again and the translation goes.
import { options } from 'preact';

type Translation = {
  /** The element's children as the page made them. */
  readonly own: readonly Node[];
  readonly texts: Map<Node, string | null>;
  readonly standIns: readonly ChildNode[];
};

const translations = new WeakMap<Node, Translation>();

function childrenBefore(parent: Node, records: readonly MutationRecord[]): Node[] {
  let children: Node[] = [...parent.childNodes];
  for (const { addedNodes, removedNodes, previousSibling } of records.toReversed()) {
    children = children.filter((child) => ![...addedNodes].some((added) => added === child));
    children.splice(previousSibling ? children.indexOf(previousSibling) + 1 : 0, 0, ...removedNodes);
  }
  return children;
}

function dropTranslation(parent: Node, records: readonly MutationRecord[]): void {
  const translation = translations.get(parent);
  if (!translation) return;
  translations.delete(parent);
  for (const node of translation.standIns) node.remove();
  for (const [node, text] of translation.texts)
    if (!records.some(({ target }) => target === node)) node.nodeValue = text;
  // Another language may have put the elements in another order.
  const isSameList = records.every(({ type }) => type !== 'childList');
  for (const [index, node] of isSameList ? translation.own.entries() : []) {
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
  }
}

function noteTranslation(parent: Node, records: readonly MutationRecord[]): void {
  const earlier = translations.get(parent);
  const own = earlier?.own ?? childrenBefore(parent, records);
  const lost = own.filter((node) => node.parentNode !== parent);
  if (!earlier && !lost.some((node) => node instanceof Text)) return;

  const texts = earlier?.texts ?? new Map<Node, string | null>();
  // Neighbouring texts may have been joined first.
  for (const { target, oldValue } of records) if (oldValue !== null && !texts.has(target)) texts.set(target, oldValue);
  const standIns = [...parent.childNodes].filter((node) => !own.includes(node));
  translations.set(parent, { own, texts, standIns });
  for (const node of lost.toReversed().filter((each) => each instanceof Text)) {
    if (!texts.has(node)) texts.set(node, node.data);
    node.data = '';
    parent.insertBefore(node, own.slice(own.indexOf(node)).find((next) => next.parentNode === parent) ?? null);
  }
  // A copy of an element would be dead, so such a sentence stays as it was written.
  const hasCopies = lost.some((node) => node instanceof Element);
  if (hasCopies && parent instanceof HTMLElement) parent.translate = false;
  if (hasCopies || standIns.length === 0) dropTranslation(parent, []);
}

export function keepTextLive(root: Element): void {
  const observer = new MutationObserver((records) => follow(records, false));

  function follow(records: readonly MutationRecord[], isRendered: boolean): void {
    const byParent = new Map<Node | null, MutationRecord[]>();
    for (const record of records) {
      const { target, type } = record;
      const takenFrom = (): Node | undefined =>
        records.find((each) => [...each.removedNodes].some((node) => node === target))?.target;
      const parent = type === 'childList' ? target : (target.parentNode ?? takenFrom() ?? null);
      if (!byParent.get(parent)?.push(record)) byParent.set(parent, [record]);
    }
    for (const [parent, changes] of byParent) {
      if (!parent) continue;
      // Outside a render the page changes no list of children, but a signal may set its own text.
      if (!isRendered && changes.some(({ type }) => type === 'childList')) noteTranslation(parent, changes);
      else if (
        changes.some(({ type, target }) => type === 'childList' || translations.get(parent)?.own.includes(target))
      )
        dropTranslation(parent, changes);
    }
    observer.takeRecords();
  }

  observer.observe(root, { subtree: true, childList: true, characterDataOldValue: true });
  options.debounceRendering = (render) =>
    queueMicrotask(() => {
      follow(observer.takeRecords(), false);
      render();
      follow(observer.takeRecords(), true);
    });
}
