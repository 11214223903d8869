// The line above a relay: whether it is up to date, and the offer of the moves that the reader has not seen.
import { button } from "../../elements/controls.js";
import type { Controller } from "../../elements/viewer/controller.js";
import { element, setAttribute, setShown, setText } from "../../ui/dom.js";
import { languageAt } from "../../ui/languages/index.js";
import { localesOf } from "../../ui/languages/numbers.js";
import type { RelayKey } from "./messages.js";

export type Status = {
  /** With none, the line is hidden. */
  name: "relayLive" | "relayWaiting" | "relayStale" | "relayEnded" | undefined;
  /** When the source last gave a good answer. */
  checkedAt: number;
  newMoves: number;
};

function timeOfDay(time: number, language: string): string {
  return new Date(time).toLocaleTimeString(localesOf(language), { timeStyle: "short" });
}

export function statusLine(viewer: Controller<RelayKey>): { panel: HTMLElement; show(status: Status): void } {
  const { host } = viewer.session;
  const text = element("span");
  const offerText = element("span");
  const offer = button(goToLatest, "", offerText);
  const panel = element("div", { part: "relay", hidden: "" }, text, offer);

  function goToLatest(): void {
    viewer.leaveStrayMove();
    viewer.game.toMainLine();
    viewer.step(Infinity);
  }

  function show({ name, checkedAt, newMoves }: Status): void {
    const words = name ? viewer.t(name, name === "relayStale" ? timeOfDay(checkedAt, languageAt(host)) : "") : "";
    const offered = newMoves ? viewer.t("relayNewMoves", newMoves) : "";
    // On a page of many boards, only the one that the reader is in speaks.
    if (host.matches(":focus-within")) {
      if (!panel.hidden && words && words !== text.textContent && name !== "relayEnded") viewer.say(words);
      else if (offered && offered !== offerText.textContent && viewer.isRevising) viewer.say(offered);
    }
    // The keys must keep working when the button that had the focus goes.
    if (!offered && offer.matches(":focus")) viewer.board.box.focus({ preventScroll: true });
    setText(text, words);
    setText(offerText, offered);
    setAttribute(panel, "data-status", name ?? "");
    setAttribute(panel, "data-english", /^en\b/i.test(languageAt(host)));
    setShown(offer, offered);
    setShown(panel, name);
  }
  return { panel, show };
}
