// A mode whose code is loaded only when an element asks for it.
import { orFetchFailed } from "../core/wasm/fetch.js";
import type { Controller, Mode } from "./viewer/controller.js";

type CreateMode = (viewer: Controller) => Mode;

const loaders = new Map<string | null, () => Promise<void>>();

/** An element waits for this with its record, so that it opens in its mode. */
export function loadMode(name: string | null): Promise<void> | undefined {
  return loaders.get(name)?.();
}

export function lazyMode(name: string, importMode: () => Promise<CreateMode>): { name: string; create: CreateMode } {
  let createLoaded: CreateMode | undefined;
  let failure: unknown;

  async function load(): Promise<void> {
    createLoaded ??= await orFetchFailed(importMode());
  }

  /** A mode that is set later has a stand-in until it arrives, which gives nothing away. */
  function create(viewer: Controller): Mode {
    if (createLoaded) return createLoaded(viewer);
    if (failure) throw failure;
    load()
      .catch((error) => {
        failure = error;
      })
      .then(() => viewer.mode.isStandIn && viewer.session.restart());
    return { isStandIn: true, isTesting: true, comment: () => "", play: () => true };
  }

  loaders.set(name, load);
  return { name, create };
}
