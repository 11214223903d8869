// Problems on paper: several a page, and the answers at the back.

import { SgfError } from "../../core/error.js";
import { withoutMarkdown } from "../../core/markdown.js";
import { parseSync } from "../../core/parse.js";
import { Problem } from "../../core/problem.js";
import { nextSlice } from "../../core/scheduler.js";
import type { Collection, FigureOptions, Game } from "../../core/types.js";
import { type Child, element } from "../../ui/dom.js";
import { formattedText } from "../../ui/formatted-text.js";
import { t } from "./language.js";
import { showProgress } from "./notices.js";

const MOST_PROBLEMS = 600;
const PROBLEMS_A_SLICE = 20;
const LONGEST_HEADING = 40;

type Entry = { question: HTMLElement; answer: HTMLElement | undefined };

/** A board of more points than this gets half the page's width, and not a third. */
const NARROW_WIDTH = 13 * 40;
const NAME_OF_A_POINT = /\b[A-HJ-T]1?\d\b/;

/** With coordinates only if its notes, or the words beside it, name a point. */
function picture(game: Game, options: FigureOptions, words: string): Element {
  const draw = (coordinates: boolean) => {
    const svg = game.toSVG({
      crop: "auto",
      theme: "print",
      coordinates,
      lang: document.documentElement.lang,
      ...options,
    });
    return new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  };
  const plain = draw(false);
  const texts = [words, ...Array.from(plain.querySelectorAll("text"), (text) => text.textContent)];
  return texts.some((text) => NAME_OF_A_POINT.test(text)) ? draw(true) : plain;
}

function figure(heading: string, board: Element | undefined, words: string): HTMLElement {
  const remark = element("p", { dir: "auto" }, ...formattedText(words));
  const isWide = Number(board?.getAttribute("viewBox")?.split(" ")[2]) > NARROW_WIDTH;
  return element(
    "figure",
    isWide ? { class: "wide" } : {},
    board,
    element("figcaption", {}, element("b", {}, heading), remark),
  );
}

/** Plays the line out, and gives its comments. Each has its move's number, unless only the last move has one. */
function commentsToEnd(game: Game, problem: Problem): string {
  const lines: string[] = [];
  let known = problem.comment();
  for (let hasMoved = game.next(); hasMoved; ) {
    const { move, displayNumber } = game.node;
    // It runs on from the solver's last move.
    const comment = problem.comment();
    const added = comment.slice(move?.color === problem.task.solver ? 0 : known.length).trim();
    known = comment;
    hasMoved = game.next();
    if (added) lines.push(hasMoved || lines.length ? `${displayNumber}: ${added}` : added);
  }
  return lines.join("\n");
}

/** Leaves the game at the end of the solution. */
function entryOf(game: Game, problem: Problem, number: number): Entry {
  const turn = t(problem.task.solver === "B" ? "blackToPlay" : "whiteToPlay");
  const task = problem.comment();
  // A short task that begins by saying whose turn it is serves as the heading.
  const words = withoutMarkdown(task);
  const isHeading = words.toLowerCase().startsWith(turn.toLowerCase()) && words.length <= LONGEST_HEADING;
  const heading = `${number}. ${isHeading ? words.replace(/\.$/, "") : turn}`;
  const question = figure(heading, picture(game, { numbers: false }, task), isHeading ? "" : task);
  if (!problem.task.hasMoves) return { question, answer: undefined };
  const first = game.node.moveNumber + 1;
  problem.showSolution();
  const comments = commentsToEnd(game, problem);
  const board = picture(game, { moves: `${first}-${game.node.moveNumber}` }, comments);
  return { question, answer: figure(t("pageAnswer", number), board, comments) };
}

function* entriesOf(collection: Collection): Generator<Entry> {
  let number = 0;
  for (let index = 0; index < collection.length; index++) {
    for (let page = 0, pages = 1; page < pages; page++) {
      let game: Game | undefined;
      let problem: Problem | undefined;
      try {
        number++;
        game = collection.game(index);
        problem = new Problem(game, page);
        pages = problem.task.pages;
        yield entryOf(game, problem, number);
      } catch (error) {
        if (!(error instanceof SgfError)) throw error;
        yield { question: figure(`${number}.`, undefined, error.message), answer: undefined };
      } finally {
        problem?.free();
        game?.free();
      }
    }
  }
}

export async function worksheet(title: string, collection: Collection): Promise<HTMLElement[]> {
  const entries: Entry[] = [];
  // A picture of `$$` text has its numbered moves, which are the answer.
  const problems = collection.format === "diagram" ? parseSync(collection.toSGF()) : collection;
  let notice: HTMLElement | undefined;
  for (const entry of entriesOf(problems)) {
    if (entries.length === MOST_PROBLEMS) {
      notice = element("p", {}, t("pageOnlyFirstProblems", MOST_PROBLEMS));
      break;
    }
    if (entries.push(entry) % PROBLEMS_A_SLICE) continue;
    showProgress(t("pageLayingOut", entries.length));
    await nextSlice();
  }
  showProgress();
  if (problems !== collection) problems.free();
  const section = (heading: string, figures: Child[]) =>
    element("section", { class: "worksheet" }, element("h2", { dir: "auto" }, heading), element("div", {}, ...figures));
  const questions = entries.map(({ question }) => question);
  const answers = entries.flatMap(({ answer }) => answer ?? []);
  return [
    section(title.replace(/\.\w{2,4}$/, ""), [...questions, notice]),
    ...(answers.length ? [section(t("pageAnswers"), answers)] : []),
  ];
}
