// The engine's panel, once a reader has asked for it: it starts and stops the jobs, and says how they are going.
import type { SgfError } from "../../core/error.js";
import { startReviews } from "../../core/game.js";
import { abortError } from "../../core/scheduler.js";
import type { Move } from "../../core/types.js";
import { beginActivity } from "../../elements/viewer/activity.js";
import { saveSgf } from "../../elements/viewer/commands.js";
import type { Controller } from "../../elements/viewer/controller.js";
import { join } from "../../elements/words.js";
import { Studies } from "../../engine/studies.js";
import { element, setEnabled, setShown, setText } from "../../ui/dom.js";
import { addReview } from "../review/index.js";
import { reviewsOf } from "../review/viewer.js";
import { Words } from "../review/words.js";
import type { Job, Viewer } from "./context.js";
import { type EngineKey, en } from "./messages.js";
import { addressOf, withTeam } from "./networks.js";
import { playMode } from "./play.js";
import { analyse, judge, think } from "./position.js";
import { reviewGame } from "./review-game.js";
import styles from "./style.css";

const CAUSES: Record<string, EngineKey> = { "bad-network": "engineBadNetwork", "unsupported-game": "engineBadBoard" };

class EnginePanel {
  readonly #viewer: Viewer;
  readonly #buttons: Record<"review" | "live" | "play", HTMLButtonElement>;
  readonly #status = element("p");
  readonly #progress = element("progress", { hidden: "" });
  readonly #error = element("p", { role: "alert", "data-verdict": "wrong" });
  readonly #liveStatus = element("p", { class: "live" });
  readonly #stop: HTMLElement;
  readonly #save: HTMLElement;
  /** Aborted when the game goes. */
  #forGame = new AbortController();
  #game: unknown;
  #reviewing: AbortController | undefined;
  #live: AbortController | undefined;
  #reviewedRevision: number | undefined;
  #writeAgain: (() => void) | undefined;

  constructor(viewer: Viewer, row: HTMLElement) {
    const [review, live, play] = row.children as unknown as [HTMLButtonElement, HTMLButtonElement, HTMLButtonElement];
    this.#viewer = viewer;
    this.#buttons = { review, live, play };
    this.#game = viewer.game;
    viewer.use({
      messages: { en },
      styles,
      commands: [
        {
          label: "engineChoose",
          applies: () => row.isConnected && !addressOf(viewer),
          run: () => this.#run(async () => {}, undefined, true),
        },
      ],
    });
    this.#stop = viewer.labels.textButton("engineStop", () => this.#reviewing?.abort());
    this.#save = viewer.labels.textButton(
      (t) => t("save", "SGF"),
      () => saveSgf(viewer as Controller),
    );
    viewer.labels.bind(this.#progress, "engineReviewing", "aria-label");
    row.after(
      element("div", { class: "job" }, element("div", {}, this.#status, this.#progress), this.#stop, this.#save),
      this.#liveStatus,
      this.#error,
    );
    this.#show("");
    viewer.addHooks({
      stop: () => this.#leaveGame(),
      revised: () => this.#writeAgain?.(),
      reset: () => viewer.game !== this.#game && this.#leaveGame(),
      update: (state, before) => {
        setEnabled(play, !viewer.isInActivity && !viewer.isReadonly);
        // In an editor, the review may have been undone.
        if (this.#reviewedRevision !== undefined && state.revision !== this.#reviewedRevision) this.#show("");
        if (!row.isConnected) this.#setLive(false);
        else if (this.#live && (state.nodeId !== before?.nodeId || state.revision !== before.revision))
          this.#setLive(true);
      },
    });
    viewer.arrange();
  }

  #leaveGame(): void {
    const viewer = this.#viewer;
    // The next game begins by clearing what was said.
    if (this.#reviewing) setTimeout(() => viewer.tell(viewer.t("engineStopped")));
    this.#forGame.abort();
    this.#forGame = new AbortController();
    if (this.#game !== this.#viewer.game) this.#writeAgain = undefined;
    this.#game = this.#viewer.game;
    this.#setLive(false);
    this.#show("");
    setText(this.#error, "");
  }

  /** With a share, there is a bar. */
  #show(text: string, share?: number, canSave = false): void {
    const losesFocus = this.#stop.matches(":focus") && !this.#reviewing;
    this.#reviewedRevision = undefined;
    setText(this.#status, text);
    setShown(this.#progress, share !== undefined);
    this.#progress.value = share ?? 0;
    setShown(this.#stop, this.#reviewing && share !== undefined);
    setShown(this.#save, canSave);
    setShown(this.#stop.parentElement as HTMLElement, text);
    if (losesFocus) this.#buttons.review.focus();
  }

  /** Gives nothing if the job was stopped, or has failed, which it then says. */
  async #run<T>(use: (job: Job) => Promise<T>, own?: AbortSignal, asksForNetwork = false): Promise<T | undefined> {
    const viewer = this.#viewer;
    const { game, t } = viewer;
    const signal = AbortSignal.any(own ? [this.#forGame.signal, own] : [this.#forGame.signal]);
    let isLoading = false;
    const onProgress = (done: number, total: number) => {
      isLoading = true;
      this.#show(t("engineLoading"), done / total);
    };
    setText(this.#error, "");
    try {
      const ready = Promise.all([addReview(viewer as Controller), startReviews(game)]);
      ready.catch(() => {});
      const withReview = async (team: Job["team"]) => {
        await ready;
        if (signal.aborted) throw abortError();
        if (isLoading) this.#show("");
        isLoading = false;
        const reviews = reviewsOf(viewer as Controller);
        return use({
          viewer,
          game,
          team,
          signal,
          studies: new Studies(reviews.open(), team.network),
          redraw: reviews.redraw,
        });
      };
      return await withTeam(viewer, { signal, onProgress }, withReview, asksForNetwork);
    } catch (error) {
      const { code, message } = error as SgfError;
      const cause = CAUSES[code];
      if (isLoading) this.#show("");
      if (signal.aborted || code === "aborted") return undefined;
      // The core's words say more, but are English.
      setText(this.#error, cause && t(cause) !== en[cause] ? t(cause) : message);
      if (!this.#error.isConnected) viewer.tell(this.#error.textContent);
      return undefined;
    }
  }

  async #review(): Promise<void> {
    if (this.#reviewing) return;
    const viewer = this.#viewer;
    const reviewing = new AbortController();
    const forGame = this.#forGame.signal;
    let redraw: (() => void) | undefined;
    this.#reviewing = reviewing;
    setEnabled(this.#buttons.review, false);
    const isDone = await this.#run(async (job) => {
      await reviewGame(
        job,
        (share) => {
          if (!redraw) viewer.say(viewer.t("engineReviewing"));
          redraw = job.redraw;
          this.#show(viewer.t("engineReviewing"), share);
        },
        (write) => {
          this.#writeAgain = write;
        },
      );
      return true;
    }, reviewing.signal);
    this.#reviewing = undefined;
    setEnabled(this.#buttons.review, true);
    if (forGame.aborted || !redraw) return;
    const caveat = isDone && viewer.state?.isOffMainLine && viewer.t("engineMainLineOnly");
    const text = join([viewer.t(isDone ? "engineDone" : "engineStopped"), caveat], " ");
    const isEditor = viewer.session.host.localName === "sgf-editor";
    this.#show(text, undefined, !isEditor);
    if (isEditor) this.#reviewedRevision = viewer.state?.revision;
    redraw();
    viewer.say(text);
  }

  async #setLive(isOn: boolean): Promise<void> {
    const viewer = this.#viewer;
    const wasOn = Boolean(this.#live);
    const live = isOn ? new AbortController() : undefined;
    this.#live?.abort();
    this.#live = live;
    this.#buttons.live.ariaPressed = String(isOn);
    if (!isOn) setText(this.#liveStatus, "");
    if (wasOn && !isOn) reviewsOf(viewer as Controller)?.endLive();
    if (!live) return;
    const isDone = await this.#run(async (job) => {
      if (!this.#liveStatus.textContent) reviewsOf(viewer as Controller).beginLive();
      const words = new Words(viewer.session);
      await analyse(job, ({ blackLead = 0 }, visits) =>
        setText(this.#liveStatus, `${viewer.t("engineVisits", words.lead(blackLead), visits)} · ${job.team.network}`),
      );
      return true;
    }, live.signal);
    if (!isDone && this.#live === live) this.#setLive(false);
  }

  async #play(): Promise<void> {
    const viewer = this.#viewer;
    if (viewer.isReadonly || viewer.isInActivity) return;
    // The network, and whether it can play this board, are settled first.
    if (!(await this.#run(async (job) => job.studies.unreviewed(1, true)))) return;
    this.#setLive(false);
    beginActivity(
      viewer,
      playMode(viewer, (signal) => this.#run(think, signal)),
    );
  }

  press(key: "engineReview" | "engineLive" | "enginePlay"): void {
    if (key === "engineReview") this.#review();
    else if (key === "engineLive") this.#setLive(!this.#live);
    else this.#play();
  }

  readonly judge = (path: string, move: Move, signal: AbortSignal) =>
    this.#run((job) => judge(job, path, move), signal);
}

const panels = new WeakMap<HTMLElement, EnginePanel>();

/** `row` has the three buttons. */
export function enginePanel(viewer: Controller<never> | Controller<string>, row: HTMLElement): EnginePanel {
  if (!panels.has(row)) panels.set(row, new EnginePanel(viewer as Viewer, row));
  return panels.get(row) as EnginePanel;
}
