// "Review this game".
import { isFreed } from "../../core/game.js";
import { abortError, throttleWrites } from "../../core/scheduler.js";
import { button } from "../../elements/controls.js";
import { REVIEW_VISITS, reviewMainLine } from "../../engine/review.js";
import { element } from "../../ui/dom.js";
import type { Job } from "./context.js";

const REDRAW_MS = 300;
/** A viewer's record takes the numbers as they come, so that leaving it loses little. */
const WRITE_MS = 5000;
const NEVER_MS = 1e9;
const DEEPER = 4;

type Choice = { visits: number; replaces: boolean };

/** A review that is there is replaced only if the reader says so. */
function choose({ viewer, studies, team: { network }, redraw }: Job): Choice | Promise<Choice> {
  const usual = { visits: REVIEW_VISITS, replaces: false };
  const open = studies.unreviewed(REVIEW_VISITS, false).length;
  const ownOrOpen = studies.unreviewed(2 ** 31, false).length;
  const all = studies.unreviewed(1, true).length;
  const hasOther = ownOrOpen < all;
  if (open && !hasOther) return usual;
  const [, fewest = 0] = studies.review.line("0").sources.find(([name]) => name === network) ?? [];
  // The panels are shown the candidates of the line last asked for.
  redraw();
  const deeper = Math.max(fewest, REVIEW_VISITS) * DEEPER;
  const { t } = viewer;
  const choices: [string, Choice, unknown][] = [
    [`${t("engineFillGaps")} (${open}/${all})`, usual, open],
    [t("engineVisits", t("engineDeeper"), deeper), { visits: deeper, replaces: false }, ownOrOpen && !open],
    [t("engineReplace"), { ...usual, replaces: true }, hasOther],
  ];
  return new Promise((resolve, reject) => {
    const offered = choices.filter(([, , isOffered]) => isOffered);
    const answer = (choice: Choice) => {
      resolve(choice);
      dialog.close();
    };
    const buttons = offered.map(([label, choice]) => button(() => answer(choice), "", label));
    const content = element(
      "div",
      { class: "choices" },
      ...buttons,
      hasOther && element("p", {}, t("engineKeepsComments")),
    );
    const dialog = viewer.openDialog(viewer.layout.card, viewer.t("engineHasReview"), content);
    dialog.addEventListener("close", () => reject(abortError()));
  });
}

/** What has been found goes into the record however it ends. In an editor, that is one step to undo.
 * A relay's next version takes it out again, so `onRevised` is given the way to put it back. */
export async function reviewGame(
  job: Job,
  onProgress: (share: number) => void,
  onRevised: (write: () => void) => void,
): Promise<void> {
  const { viewer, game, studies, team, signal } = job;
  const { session } = viewer;
  const choice = await choose(job);
  const index = session.gameIndex;
  const isEditor = session.host.localName === "sgf-editor";
  let drawn = 0;
  let writes = 0;
  let hasEnded = false;

  function write(): void {
    if (isFreed(game) || !studies.write(game, choice.replaces)) return;
    // An undo must take them from the graph too.
    if (isEditor) studies.clearInserted();
    session.emit("sgf-review", { game, index });
  }

  // A page that saves, or turns to another element, has this done at once.
  const writeSoon = throttleWrites(
    () => {
      // The first call comes at once.
      if (writes++ && !hasEnded) write();
    },
    isEditor ? NEVER_MS : WRITE_MS,
  );

  function progressed(done: number, total: number): void {
    const now = performance.now();
    onProgress(done / total);
    writeSoon();
    if (now < drawn + REDRAW_MS) return;
    job.redraw();
    // On a phone, the graph is below the fold.
    if (!drawn) viewer.layout.side.querySelector(".chart")?.scrollIntoView({ block: "nearest" });
    drawn = now;
  }

  onProgress(0);
  signal.addEventListener("abort", write);
  onRevised(write);
  try {
    // The game may be edited, or grow, meanwhile.
    for (
      let { replaces } = choice, revision = -1;
      revision !== (viewer.state?.revision ?? revision);
      replaces = false
    ) {
      revision = viewer.state?.revision ?? revision;
      await reviewMainLine(studies, team, { visits: choice.visits, replaces, signal, onProgress: progressed });
    }
  } finally {
    hasEnded = true;
    signal.removeEventListener("abort", write);
    if (!signal.aborted) write();
  }
}
