// How much of an element a change makes stale. Each includes those before it.
const ORDER = ["look", "position", "game", "record"] as const;

export type Stale = (typeof ORDER)[number];

export function includes(stale: Stale | undefined, part: Stale): boolean {
  return ORDER.indexOf(stale as Stale) >= ORDER.indexOf(part);
}

export function greater(one: Stale | undefined, other: Stale): Stale {
  return includes(one, other) ? (one as Stale) : other;
}
