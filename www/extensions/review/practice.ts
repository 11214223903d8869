// "Practise my mistakes": each is set as a problem, the worst first. The record is not touched.
import type { Loss, Step } from "#wasm/sgf_review.js";
import { samePoint } from "../../core/figure.js";
import type { Review } from "../../core/review.js";
import type { Candidate, Color, Move, Point } from "../../core/types.js";
import { button } from "../../elements/controls.js";
import { beginActivity, endActivity } from "../../elements/viewer/activity.js";
import type { Controller, Mode } from "../../elements/viewer/controller.js";
import { join, sideOf } from "../../elements/words.js";
import { element, fill, setAttribute, setEnabled, setText } from "../../ui/dom.js";
import type { Context, LinePosition } from "./context.js";
import type { ReviewKey } from "./messages.js";
import { Words } from "./words.js";

type Mistake = Step & { move: Move; loss: Loss };

function practiceMode(viewer: Controller<ReviewKey>, record: Review, mistakes: Mistake[]): Mode {
  const { game, labels, board } = viewer;
  const status = element("p", { class: "status" });
  const detail = element("p");
  const miss = element("div", { class: "highlight miss" });
  const solved = new Set<Mistake>();
  let at = 0;
  let mistake = mistakes[0] as Mistake;
  let asking: AbortController | undefined;
  let sawAnswer = false;
  /** It is given its words late, since the language may change. */
  let outcome: { verdict?: "correct" | "wrong"; text(words: Words): string } | undefined;

  function show(attempt: Move | undefined, said?: typeof outcome): void {
    mode.attempt = attempt;
    outcome = said;
    viewer.update();
    viewer.say(join([status.textContent, detail.textContent], ". "));
  }

  function goTo(index: number): void {
    asking?.abort();
    at = index;
    mistake = mistakes[at] as Mistake;
    sawAnswer = false;
    mode.attempt = undefined;
    game.goTo(mistake.path);
    game.prev();
  }

  /** Nothing comes of it without an engine. `undefined` means that the reader has gone on. */
  async function askEngine(move: Move, shown: Move | undefined) {
    const own = new AbortController();
    asking?.abort();
    asking = own;
    const asked = viewer.hooks.map((hooks) => hooks.askEngine?.(game.path, move, own.signal)).find(Boolean);
    if (asked) show(shown, { text: (words) => words.t("reviewChecking") });
    const verdict = await asked;
    return own.signal.aborted ? undefined : verdict || {};
  }

  async function judge(move: Move): Promise<void> {
    asking?.abort();
    const isBest = mistake.better && samePoint(mistake.better.move.point, move.point);
    const isOriginal = samePoint(mistake.move.point, move.point);
    const known = isOriginal ? mistake.loss : record.rate(game.path, move);
    const found = known || isBest ? { loss: known } : await askEngine(move, move);
    if (!found) return;
    const { loss } = found;
    if (!loss && !isBest) return show(move, { text: (words) => words.t("reviewUnrated") });
    const correct = Boolean(isBest || loss?.isSmall);
    if (correct && !sawAnswer) solved.add(mistake);
    const text = (words: Words) => join([isOriginal && words.t("reviewAsPlayed"), loss && words.loss(loss)], " ");
    show(move, { verdict: correct ? "correct" : "wrong", text });
    viewer.session.emit("sgf-verdict", { correct });
  }

  async function reveal(): Promise<void> {
    asking?.abort();
    const found: { best?: Candidate | undefined } | undefined = mistake.better
      ? { best: mistake.better }
      : await askEngine(mistake.move, undefined);
    if (!found) return;
    const move = found.best?.move;
    sawAnswer = true;
    show(move, { text: (words) => (move ? words.better(move) : words.t("reviewNoCandidates")) });
  }

  function finish(): void {
    const score = viewer.t("reviewPractised", solved.size, at + 1);
    game.goTo(mistake.path);
    endActivity(viewer);
    // A new mode begins by clearing what was said.
    requestAnimationFrame(() => viewer.tell(score));
  }

  const answer = labels.textButton("reviewShowAnswer", reveal);
  const next = labels.textButton("reviewNextMistake", () => {
    goTo(at + 1);
    show(undefined);
  });
  const stop = labels.textButton("reviewFinish", finish);

  const mode: Mode = {
    isTesting: true,
    attempt: undefined,
    comment: () => "",
    begin() {
      fill(viewer.task, [status, detail, element("div", { class: "chips one-row" }, answer, next, stop)]);
      goTo(0);
    },
    play(point: Point | null) {
      if (point && game.legality(point) !== "legal") return false;
      judge({ color: mistake.move.color, point });
      return true;
    },
    update() {
      const words = new Words(viewer.session);
      const { t } = words;
      const heading = outcome?.verdict ? t(outcome.verdict) : !mode.attempt && t(`${sideOf(mistake.move.color)}ToPlay`);
      const task = t("reviewFindBetter", words.place(mistake.move), join(words.amounts(mistake.loss).slice(0, 1)));
      setText(status, join([heading, t("reviewMistakeOf", at + 1, mistakes.length)], " · "));
      setAttribute(status, "data-verdict", outcome?.verdict ?? "");
      setText(detail, outcome?.text(words) || task);
      setEnabled(next, at + 1 < mistakes.length);
      board.pin(miss, mode.attempt ? undefined : mistake.move.point);
    },
    stop: () => board.pin(miss),
    end() {
      asking?.abort();
      board.pin(miss);
    },
  };
  return mode;
}

export function practiceButton({ viewer, record, words }: Context) {
  let position: LinePosition | undefined;

  function mistakesOf(side: Color): Mistake[] {
    const { steps = [], [side]: report } = position?.mainLine ?? {};
    const hasEngine = viewer.session.setting("network") !== null;
    const all = report?.mistakes.map((depth) => steps.find((step) => step.depth === depth) as Mistake) ?? [];
    return all.filter(({ better }) => better || hasEngine);
  }

  function begin(side: Color): void {
    viewer.dialog?.close();
    beginActivity(viewer, practiceMode(viewer as Controller<ReviewKey>, record, mistakesOf(side)));
  }

  const created = button(() => {
    const { blackName, whiteName } = viewer.game.info;
    const choice = (side: Color, name: string | undefined) => {
      const count = mistakesOf(side).length;
      const label = [
        element("span", { class: "dot", "data-side": side }),
        element("bdi", {}, name || words.side(side)),
      ];
      const chosen = button(
        () => begin(side),
        "",
        ...label,
        element("small", {}, words.t("reviewMistakeCount", count)),
      );
      chosen.ariaLabel = join([words.side(side), name, words.t("reviewMistakeCount", count)]);
      chosen.disabled = !count;
      return chosen;
    };
    const content = element("div", { class: "sides" }, choice("B", blackName), choice("W", whiteName));
    viewer.openDialog(viewer.layout.card, words.t("reviewWhose"), content);
  }, "practise");
  created.textContent = words.t("reviewPractise");

  return {
    button: created,
    update(now: LinePosition | undefined) {
      const isNew = now && now.mainLine !== position?.mainLine;
      position = now ?? position;
      if (isNew) created.hidden = viewer.isReadonly || !(mistakesOf("B").length + mistakesOf("W").length);
    },
  };
}
