// Runs the clock of the player whose turn it is, between one version and the next.
import type { Controller } from "../../elements/viewer/controller.js";
import type { RelayKey } from "./messages.js";

export class Clock {
  readonly #viewer: Controller<RelayKey>;
  #timer = 0;
  /** By `Date.now`, which goes on while the device sleeps. Nothing if the game is not being played. */
  #startedAt: number | undefined;
  #stoppedAt: number | undefined;

  constructor(viewer: Controller<RelayKey>) {
    this.#viewer = viewer;
    viewer.addHooks({ update: () => this.#show(), stop: () => clearTimeout(this.#timer) });
  }

  set(startedAt: number | undefined, stoppedAt?: number): void {
    this.#startedAt = startedAt;
    this.#stoppedAt = stoppedAt;
    this.#show();
  }

  #show(): void {
    const viewer = this.#viewer;
    const { state } = viewer;
    const isAtEnd = state && !state.isOffMainLine && state.depth === state.line.length - 1;
    const clock = isAtEnd && (state.toPlay === "B" ? state.node.blackClock : state.node.whiteClock);
    const now = this.#stoppedAt ?? Date.now();
    const thought = clock ? Math.max(0, now - (this.#startedAt ?? now)) : 0;
    viewer.thinkingSeconds = Math.floor(thought / 1000);
    for (const hooks of viewer.hooks) hooks.tick?.();
    clearTimeout(this.#timer);
    const isRunning = clock && this.#startedAt && !this.#stoppedAt && viewer.thinkingSeconds < clock.seconds;
    if (isRunning && viewer.session.host.isConnected)
      this.#timer = window.setTimeout(() => this.#show(), 1000 - (thought % 1000));
  }
}
