const scope = globalThis as Record<symbol, unknown>;

/** One for the whole page, however many of the package's scripts and entries it loads: the first one's. */
export function shared<T>(name: string, own: T): T {
  const key = Symbol.for(`sgf-viewer ${name}`);
  scope[key] ??= own;
  return scope[key] as T;
}
