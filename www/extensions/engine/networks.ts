// Where a reader's network comes from: the site, the browser's store, or a dialog.
import { openDB } from "idb";
import { abortError } from "../../core/scheduler.js";
import { button } from "../../elements/controls.js";
import { browser } from "../../engine/browser.js";
import { fetchNetwork, readNetwork } from "../../engine/network.js";
import type { Team } from "../../engine/team.js";
import type { Work } from "../../engine/types.js";
import { startWorkers } from "../../engine/workers.js";
import { element } from "../../ui/dom.js";
import type { Viewer } from "./context.js";

const SMALL_NETWORK =
  "https://raw.githubusercontent.com/lightvector/KataGo/6a1fc5de9fc253723ac475a0683bf0b9d9b7bd19/cpp/tests/models/g170-b6c96-s175395328-d26788732.bin.gz";
const SMALL_NETWORK_HASH = "sha256-9dMmBONnXEgMfI9qpXmh6oVxNWKKCvzMj6VjMPus040=";
const STRONGER_NETWORKS = "https://katagotraining.org/networks/";
/** Workers that nobody has used for so long give their memory back. */
const IDLE_MS = 120_000;

export const networkPolicy = { mayFetch: true };

/** The page's viewers share one team for each address. The reader's own network is under "". */
const teams = new Map<string, { team: Team; users: number; timer?: ReturnType<typeof setTimeout> }>();
/** In case the browser will not store it. */
let chosen: Blob | undefined;

const openStore = () =>
  openDB("sgf-viewer-engine", 1, { upgrade: (store) => void store.createObjectStore("networks") });

export const addressOf = ({ session }: Viewer) =>
  String(session.setting("network") ?? "")
    .trim()
    .replace(/^true$/, "");

/** Gives the reader's file, or "fetch". */
function askForNetwork(viewer: Viewer): Promise<Blob | "fetch"> {
  const { t } = viewer;
  return new Promise((resolve, reject) => {
    const answer = (choice: Blob | "fetch") => {
      resolve(choice);
      dialog.close();
    };
    const link = (href: string, text: string) => element("a", { href, target: "_blank", rel: "noreferrer" }, text);
    const input = element("input", { type: "file", hidden: "" });
    input.onchange = () => input.files?.[0] && answer(input.files[0]);
    const small = networkPolicy.mayFetch
      ? button(() => answer("fetch"), "primary", t("engineFetch"))
      : link(SMALL_NETWORK, t("engineDownload"));
    const content = element(
      "div",
      { class: "choices" },
      element("p", {}, t("engineNetworkHint")),
      small,
      button(() => input.click(), "", t("engineChooseFile")),
      input,
      link(STRONGER_NETWORKS, t("engineStronger")),
    );
    const dialog = viewer.openDialog(viewer.layout.card, t("engineNetworkTitle"), content);
    dialog.addEventListener("close", () => reject(abortError()));
  });
}

async function start(file: Blob | string, work: Work): Promise<Team> {
  return startWorkers(browser, await readNetwork(file, work), work);
}

async function startChosen(viewer: Viewer, work: Work, asksAnew: boolean): Promise<Team> {
  const stored = () => openStore().then((store) => store.get("networks", "chosen"));
  const kept: Blob | undefined = asksAnew ? undefined : (chosen ?? (await stored().catch(() => undefined)));
  if (kept) return start(kept, work);
  const choice = await askForNetwork(viewer);
  const file = choice === "fetch" ? await fetchNetwork(SMALL_NETWORK, work, SMALL_NETWORK_HASH) : choice;
  // Only one that works is kept, and as a copy, since its file may be moved.
  const team = await start(file, work);
  chosen = new Blob([await file.arrayBuffer()]);
  openStore()
    .then((store) => store.put("networks", chosen, "chosen"))
    .catch(() => {});
  return team;
}

/** `work` hears of the network's download. With `asksAnew`, the reader chooses another network first. */
export async function withTeam<T>(
  viewer: Viewer,
  work: Work,
  use: (team: Team) => Promise<T>,
  asksAnew = false,
): Promise<T> {
  const address = addressOf(viewer);
  let entry = asksAnew ? undefined : teams.get(address);
  if (!entry) {
    const team = await (address ? start(address, work) : startChosen(viewer, work, asksAnew));
    entry = { team, users: 0 };
    teams.set(address, entry);
  }
  const own = entry;
  const forget = () => teams.get(address) === own && teams.delete(address);
  own.users++;
  clearTimeout(own.timer);
  try {
    return await use(own.team);
  } catch (error) {
    if ((error as { code?: string }).code === "failed") forget();
    throw error;
  } finally {
    if (--own.users === 0) {
      own.timer = setTimeout(() => {
        forget();
        own.team.free();
      }, IDLE_MS);
    }
  }
}
