// As much of a page as its storage needs. A test imports this before anything that keeps a signal.
const items = {};
const methods = {
  getItem: (key: string) => Reflect.get(items, key) ?? null,
  setItem: (key: string, text: string) => Reflect.set(items, key, text),
  removeItem: (key: string) => Reflect.deleteProperty(items, key),
};
const addEventListener = () => {};
const page = { addEventListener, document: { addEventListener }, location: { hash: '' } };
Object.assign(globalThis, page, { localStorage: Object.setPrototypeOf(items, methods) });
