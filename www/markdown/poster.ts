// What stands in an element's place until its script arrives: the same board, in a box of the size that it will have.
// The sums follow the elements' style sheets. A miss moves nothing, because the element keeps this box until it is used.
import labels from "languages:excerpt/poster";
import { plainMessage, tablesFor } from "../core/languages/tables.js";
import { en } from "../ui/languages/en.js";
import { escapeHtml, markup } from "./markup.js";

/** What the viewer will show beside its board. */
export type Panels = {
  games: boolean;
  /** The line that names the players; empty if the panel has only the game's title. */
  players: string | undefined;
  controls: boolean;
  comment: string | undefined;
  variations: boolean;
  tree: boolean;
  task: boolean;
};

const SVG_UNITS_A_POINT = 40;
const TWO_COLUMNS_FROM = 760;
const BLOG_COLUMN_FROM = 480;
const HEIGHTS = {
  border: 18,
  games: 50,
  title: 38,
  players: 82,
  controls: 88,
  task: 130,
  heading: 42,
  line: 23,
  variations: 52,
  tree: 140,
  buttons: 44,
};
/** A longer line of names wraps on a phone. */
const SHORT_NAMES = 30;
const LETTERS_A_LINE = 38;
const MOST_LINES = 12;
/** Of one button, before any script has run. */
const MOST_PRESSES = 5;

function pointsOf(svg: string): { columns: number; rows: number } {
  const [, width, height] = /viewBox="0 0 (\d+) (\d+)"/.exec(svg) ?? [];
  return { columns: Number(width) / SVG_UNITS_A_POINT, rows: Number(height) / SVG_UNITS_A_POINT };
}

const box = (style: string, content: string) => markup("div", [["style", style]], content);
const styled = (svg: string, style: string) => svg.replace("<svg ", `<svg style="display:block;height:auto;${style}" `);

function poster(style: string, content: string, holdsPlace = true): string {
  const attributes = { slot: "poster", "data-holds-place": holdsPlace ? "" : undefined, style };
  return markup("div", Object.entries(attributes), content);
}

/**
 * A button that counts its presses with no script and no style sheet: each opens a `<details>`, which lays the next
 * over it. The element reads them when it has a board.
 */
function control(name: "first" | "previous" | "next" | "last", language: string): string {
  const isStep = name === "previous" || name === "next";
  const cover = "position:absolute;inset:0";
  const layer = (attributes: Record<string, string>, face: string, inner: string) => {
    const style = `all:revert;${cover};display:flex;align-items:center;justify-content:center;font-size:0;cursor:pointer`;
    const summary = markup("summary", Object.entries({ ...attributes, style }), face);
    return markup("details", [["style", "all:revert"]], summary + inner);
  };
  // Without the last cover, one press too many would close a layer again.
  let layers = box(cover, "");
  for (let count = isStep ? MOST_PRESSES : 1; count > 1; count--)
    layers = layer({ tabindex: "-1", "aria-hidden": "true" }, "", layers);
  const stroke = (style: string) => markup("span", [["style", `box-sizing:border-box;${style}`]], "");
  const arrow = stroke("width:10px;height:10px;border:solid;border-width:2px 2px 0 0;rotate:45deg;margin-right:4px");
  const face = isStep ? arrow : arrow + stroke("height:13px;border-left:2px solid");
  const size = isStep ? "flex:1;background:#8882" : "width:44px";
  const turn = name === "first" || name === "previous" ? ";scale:-1 1" : "";
  const label = plainMessage(tablesFor(language, labels), name);
  const lang = label ? language : "en";
  const attributes = { "data-control": name, lang, style: `position:relative;border-radius:8px;${size}${turn}` };
  return markup("div", Object.entries(attributes), layer({ "aria-label": label ?? en[name] }, face, layers));
}

/** Where the viewer has them: under its slider, between autoplay and the menu. */
function controlsRow(left: string, language: string): string {
  const place = `position:absolute;left:calc(${left} + 48px);width:calc(min(var(--width),100%) - 96px);margin-top:44px`;
  const controls = (["first", "previous", "next", "last"] as const).map((name) => control(name, language)).join("");
  return box(`${place};height:44px;display:flex;gap:4px;direction:ltr;touch-action:manipulation`, controls);
}

/** A `style` attribute can hold no query, so the choice is made by arithmetic. */
function byWidth(from: number, narrow: string, wide: string): string {
  const unless = (excess: string) => `max(0px,(${excess})*9999)`;
  return `max(${narrow} - ${unless(`100cqw - ${from - 0.5}px`)},${wide} - ${unless(`${from - 0.5}px - 100cqw`)})`;
}

function heightUnderBoard({ comment, variations, tree, task }: Panels): number {
  const lines = (comment ?? "")
    .split("\n")
    .reduce((sum, line) => sum + Math.ceil((line.length || 1) / LETTERS_A_LINE), 0);
  const text = comment === undefined ? 0 : HEIGHTS.heading + Math.min(lines, MOST_LINES) * HEIGHTS.line;
  return text + (task ? HEIGHTS.task : (tree ? HEIGHTS.tree : 0) + (variations ? HEIGHTS.variations : 0));
}

function boardWidth(svg: string, { task, games }: Panels, hasSide: boolean): string {
  const { columns, rows } = pointsOf(svg);
  const bar = games ? HEIGHTS.games : 0;
  const widest = (spare: number, least: number, taken: number) => {
    const tallest = `var(--sgf-max-board-height,max(100svh - ${spare}px,${least}px))`;
    return `max(320px,min((${tallest} - ${taken}px)*${(columns / rows).toFixed(3)},${Math.round(columns * 64)}px))`;
  };
  const room = `100cqw - ${HEIGHTS.border}px`;
  const alone = `min(${room},${widest(150, 260, task ? HEIGHTS.task : bar)})`;
  if (!hasSide) return alone;
  const stacked = byWidth(BLOG_COLUMN_FROM, alone, `min(${room},${widest(340, 340, task ? 0 : bar)})`);
  return byWidth(TWO_COLUMNS_FROM, stacked, `min(62cqw - 16px,${widest(150, 260, bar)})`);
}

export function viewerPoster(svg: string, panels: Panels, language: string): string {
  const { players, comment, task } = panels;
  const hasSide = players !== undefined || comment !== undefined || panels.tree || task;
  const choose = (narrow: string, wide: string) => (hasSide ? byWidth(TWO_COLUMNS_FROM, narrow, wide) : narrow);
  const top = HEIGHTS.border / 2 + (panels.games ? HEIGHTS.games : 0);
  const heading = top + (players ? HEIGHTS.players : players === undefined ? 0 : HEIGHTS.title);
  const wrapped = (players ?? "").length > SHORT_NAMES ? 2 * HEIGHTS.line : 0;
  const hasControls = panels.controls && !task;
  const controls = (hasControls ? HEIGHTS.controls : 0) + HEIGHTS.border / 2;
  const below = controls + (hasSide ? heightUnderBoard(panels) : 0);
  const padding = [
    choose(byWidth(BLOG_COLUMN_FROM, `${heading + wrapped}px`, `${heading}px`), `${top + 4}px`),
    0,
    choose(`${below}px`, `${controls + 4}px`),
  ];
  // Words fill the room that the panels will take, and add none.
  const words = (text: string | undefined, place: string) => {
    const left = choose("9px", "var(--width) + 29px");
    const style = `position:absolute;left:calc(${left});right:9px;${place};overflow:hidden;white-space:pre-wrap`;
    return text ? box(style, escapeHtml(text)) : "";
  };
  const left = choose("(100cqw - var(--width))/2", "13px");
  const board = styled(svg, `width:var(--width);max-width:100%;margin-left:calc(${left})`);
  const content =
    words(players, `top:${top + 16}px;max-height:${HEIGHTS.players - 16}px;font-weight:bold`) +
    board +
    (hasControls ? controlsRow(left, language) : "") +
    words(comment, `bottom:0;height:calc(${choose(`${below - controls}px`, `100% - ${heading}px`)})`);
  const style = `position:relative;--width:${boardWidth(svg, panels, hasSide)};padding:${padding.join(" ")}`;
  return poster("container-type:inline-size", box(style, content));
}

/** A whole book of figures is too long to guess at, so its poster holds no place. */
export function diagramPoster(svg: string, isBook: boolean): string {
  const width = `calc(${pointsOf(svg).columns}*var(--sgf-point-size,28px))`;
  const style = `display:inline-block;vertical-align:top;width:max(${width},170px);max-width:100%`;
  return poster(`${style};padding-bottom:${HEIGHTS.buttons}px`, styled(svg, `width:${width};max-width:100%`), !isBook);
}
