// One viewer's relay: it takes later versions, from the page or from a feed, and knows how the game stands.
import { SgfError } from "../../core/error.js";
import { bytesOf, checkSize, delivered } from "../../core/input.js";
import type { Collection, Game, Input } from "../../core/types.js";
import type { Reply } from "../../elements/fetch.js";
import type { Origin } from "../../elements/origin.js";
import type { Controller } from "../../elements/viewer/controller.js";
import { Clock } from "./clock.js";
import { ageInSeconds, type Follower, follow } from "./feed.js";
import { en, type RelayKey } from "./messages.js";
import { showRevision } from "./revise.js";
import { type Status, statusLine } from "./status.js";
import styles from "./style.css";
import { isCutShort, type Standing, standingOf, updateFile, updateGame, withGame } from "./version.js";

const DEFAULT_SECONDS = 5;

type Versions = Origin["versions"];

/** What is known of one record's source. */
type Source = {
  versions: Versions;
  /** What the session fetched itself. */
  first?: Reply;
  /** A version that may be half-written, until it has come twice. */
  doubted?: Reply;
  checkedAt: number;
  staleSince?: number | undefined;
  trustsCache: boolean;
  wasFollowed?: boolean;
  wasLive?: boolean;
};

/** What is known of the game on show. `seenMoves` counts those that are no news to the reader. */
type Shown = Standing & { game: Game; seenMoves: number; turnStartedAt: number };

function isSameFile(one: Reply, other: Reply | undefined): boolean {
  if (!other) return false;
  const bytes = bytesOf(one.input);
  const others = bytesOf(other.input);
  return bytes.length === others.length && bytes.every((byte, at) => byte === others[at]);
}

const halfWritten = () => new SgfError("no-game", "The record stops before its end, so it was not taken.");

class Relay implements Follower {
  readonly #viewer: Controller<RelayKey>;
  readonly #clock: Clock;
  readonly #status: ReturnType<typeof statusLine>;
  #source!: Source;
  #shown: Shown | undefined;
  #following: { seconds: number; stop(): void } | undefined;
  /** Versions are taken in the order of their coming. */
  #queue: Promise<unknown> = Promise.resolve();

  constructor(viewer: Controller<RelayKey>) {
    this.#viewer = viewer;
    this.#clock = new Clock(viewer);
    this.#status = statusLine(viewer);
    viewer.use({ panels: [{ place: "top", create: () => this.#status.panel }], messages: { en }, styles });
    viewer.addHooks({
      update: () => this.#showStatus(),
      rendered: () => this.#sync(),
      // An element that is only being moved is back by then.
      stop: () => queueMicrotask(() => this.#sync()),
    });
    viewer.arrange();
    this.#sync();
  }

  /** 0 if the record is not to be asked for again. An editor would lose its edits. */
  get seconds(): number {
    const { session } = this.#viewer;
    const refresh = session.setting("refresh");
    if (!refresh || !session.origin.address || session.host.localName !== "sgf-viewer") return 0;
    return Number.parseFloat(String(refresh)) || DEFAULT_SECONDS;
  }

  get trustsCache(): boolean {
    return this.#source.trustsCache;
  }

  /** Catches up with the session's record, game and settings. */
  #sync(): void {
    const { origin, game, state, host } = this.#viewer.session;
    if (origin.versions !== this.#source?.versions) {
      this.#stopFollowing();
      this.#source = { versions: origin.versions, checkedAt: Date.now(), trustsCache: false };
      this.#shown = undefined;
    }
    if (state === "showing" || state === "failed") {
      if (game !== this.#shown?.game) this.#beginGame();
      const seconds = host.isConnected && !this.#shown?.isOver ? this.seconds : 0;
      if (seconds !== this.#following?.seconds) this.#stopFollowing();
      if (seconds && !this.#following) {
        this.#following = { seconds, stop: follow(origin.address as string, this, Boolean(this.#source.wasFollowed)) };
      }
      this.#source.wasFollowed = true;
    }
    const isLive = this.#isRelay && !this.#shown?.isOver;
    this.#clock.set(isLive ? this.#shown?.turnStartedAt : undefined, this.#source.staleSince);
    this.#showStatus();
  }

  get #isRelay(): boolean {
    return Boolean(this.seconds || this.#source.versions.latest);
  }

  #stopFollowing(): void {
    this.#following?.stop();
    this.#following = undefined;
  }

  async #beginGame(): Promise<void> {
    const { game, file, gameIndex, origin } = this.#viewer.session;
    const source = this.#source;
    this.#shown = undefined;
    if (!game || !file || file.isLost) return;
    const standing = withGame(file.collection, gameIndex, standingOf);
    const shown = { ...standing, game, seenMoves: standing.moveNumber, turnStartedAt: source.checkedAt };
    this.#shown = shown;
    if (!origin.address) return;
    // The session still has it, so nothing is fetched.
    const reply = await origin.read();
    const age = ageInSeconds(reply);
    shown.turnStartedAt -= (age ?? 0) * 1000;
    source.first ??= reply;
    source.trustsCache = age !== 0;
    this.#sync();
  }

  #statusName(): Status["name"] {
    const { error } = this.#viewer.session;
    const source = this.#source;
    if (!this.#isRelay) return undefined;
    if (!this.#shown)
      return this.seconds && ["fetch-failed", "no-game"].includes(error?.code ?? "") ? "relayWaiting" : undefined;
    // The line stays for a reader who saw the game end, or the board would move.
    if (this.#shown.isOver) return source.wasLive ? "relayEnded" : undefined;
    source.wasLive = true;
    return source.staleSince && this.seconds ? "relayStale" : "relayLive";
  }

  #showStatus(): void {
    const { state, mode } = this.#viewer;
    const shown = this.#shown;
    let newMoves = 0;
    if (shown && state?.game === shown.game && !mode.isTesting) {
      if (!state.isOffMainLine) shown.seenMoves = Math.max(shown.seenMoves, state.node.moveNumber);
      newMoves = Math.max(0, shown.moveNumber - shown.seenMoves);
    }
    this.#status.show({ name: this.#statusName(), checkedAt: this.#source.checkedAt, newMoves });
  }

  async receive(reply: Reply | undefined): Promise<boolean> {
    const source = this.#source;
    const taking = reply && this.#inTurn(() => this.#take(reply, source.versions));
    const isGood = await Promise.resolve(taking).then(
      () => Boolean(reply),
      () => false,
    );
    if (isGood) source.checkedAt = Date.now();
    source.staleSince = isGood ? undefined : (source.staleSince ?? Date.now());
    // A date has whole seconds, so a server calls a file unchanged that was written twice in one.
    source.trustsCache = isGood && ageInSeconds(reply as Reply) !== 0;
    this.#sync();
    return isGood;
  }

  /** `versions` is the origin's, as it was when the page called. */
  update(given: Input | Blob, versions: Versions): Promise<void> {
    return this.#inTurn(async () => {
      const { input, type } = await delivered(given);
      checkSize(bytesOf(input).length);
      // The page may use its buffer again.
      await this.#take({ input: typeof input === "string" ? input : new Uint8Array(bytesOf(input)), type }, versions);
    });
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  /** Rejects, having changed nothing, unless the version is now on show. */
  async #take(reply: Reply, versions: Versions): Promise<void> {
    const { session } = this.#viewer;
    const isCurrent = () => session.origin.versions === versions;
    if (isCurrent() && session.file && isSameFile(reply, versions.latest ?? this.#source.first)) return;
    const collection = await session.parse(reply);
    let isShown = false;
    try {
      while (session.state === "loading" && isCurrent()) await session.ready.catch(() => {});
      if (!isCurrent()) throw new SgfError("aborted", "Another record came before this version was shown.");
      const index = session.file ? session.gameIndex : Number(session.setting("gameIndex") ?? 0);
      isShown = withGame(collection, index, (later) => this.#merge(reply, collection, later));
    } finally {
      if (session.file?.collection !== collection) collection.free();
    }
    if (isShown) return;
    versions.latest = reply;
    this.#source.checkedAt = Date.now();
    session.reload();
    await session.ready;
    if (isCurrent() && this.#shown) session.emit("sgf-update", { moveNumber: this.#shown.moveNumber });
  }

  /** Throws if a version may have been read while it was being written. */
  #refuseHalf(reply: Reply, collection: Collection, isShorter: boolean): void {
    const source = this.#source;
    // Some programs only ever add to their file, and close it when the game ends.
    if (isCutShort(collection) && (isShorter || !isCutShort(this.#viewer.session.file?.collection as Collection)))
      throw halfWritten();
    // The other formats have no mark at their end, so half a file looks like a takeback.
    const isDoubtful = reply.headers && isShorter && !["sgf", "gib"].includes(collection.format);
    const isConfirmed = isSameFile(reply, source.doubted);
    source.doubted = isDoubtful ? reply : undefined;
    if (isDoubtful && !isConfirmed) throw halfWritten();
  }

  /** False if the version has to be opened as a new record. */
  #merge(reply: Reply, collection: Collection, later: Game): boolean {
    const viewer = this.#viewer;
    const { game, file, state } = viewer.session;
    this.#sync();
    const shown = this.#shown;
    if (state !== "showing" || !game || !file || file.isLost || !shown || !viewer.state) return false;
    const standing = standingOf(later);
    this.#refuseHalf(reply, collection, standing.moveNumber < shown.moveNumber);
    const { path } = game;
    const follows = !viewer.mode.isTesting && !viewer.isInActivity;
    // An attempt at a problem belongs to the answers that it was judged by.
    const isChanged = viewer.isProblem ? undefined : updateGame(game, later, follows);
    if (isChanged === undefined) return false;
    updateFile(file, collection, game);
    this.#source.versions.latest = reply;
    // The move came after the last check, whatever the file's date says.
    if (standing.turn !== shown.turn)
      shown.turnStartedAt = Math.max(this.#source.checkedAt, Date.now() - (ageInSeconds(reply) ?? 0) * 1000);
    Object.assign(shown, standing, { seenMoves: Math.min(shown.seenMoves, standing.moveNumber) });
    showRevision(viewer, game, path, isChanged);
    if (isChanged) viewer.session.emit("sgf-update", { moveNumber: standing.moveNumber });
    return true;
  }
}

const relays = new WeakMap<object, Relay>();

export function relayOf(viewer: Controller): Relay {
  const relay = relays.get(viewer) ?? new Relay(viewer as Controller<RelayKey>);
  relays.set(viewer, relay);
  return relay;
}
