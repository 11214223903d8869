// What stands in an element's place until its script arrives: the same board, in a box of the size that it will have.
// The sums follow the elements' style sheets. A miss moves nothing, because the element keeps this box until it is used.
import { markup } from "./markup.js";

/** What the viewer will show beside its board. */
export type Panels = { players: boolean; controls: boolean; comment: string | undefined; tree: boolean; task: boolean };

const SVG_UNITS_A_POINT = 40;
const TWO_COLUMNS_FROM = 760;
const BLOG_COLUMN_FROM = 480;
const HEIGHTS = { border: 18, players: 76, controls: 52, heading: 42, line: 23, tree: 120, task: 110, buttons: 44 };
const LETTERS_A_LINE = 44;
const MOST_LINES = 12;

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

/** A `style` attribute can hold no query, so the choice is made by arithmetic. */
function byWidth(from: number, narrow: string, wide: string): string {
  const unless = (excess: string) => `max(0px,(${excess})*9999)`;
  return `max(${narrow} - ${unless(`100cqw - ${from - 0.5}px`)},${wide} - ${unless(`${from - 0.5}px - 100cqw`)})`;
}

function heightUnderBoard({ comment, tree, task }: Panels): number {
  const lines = (comment ?? "").split("\n").reduce((sum, line) => sum + Math.ceil(line.length / LETTERS_A_LINE), 0);
  const text = comment === undefined ? 0 : HEIGHTS.heading + Math.min(lines, MOST_LINES) * HEIGHTS.line;
  return text + (task ? HEIGHTS.task : tree ? HEIGHTS.tree : 0);
}

export function viewerPoster(svg: string, panels: Panels): string {
  const { columns, rows } = pointsOf(svg);
  const hasSide = panels.players || panels.comment !== undefined || panels.tree || panels.task;
  const widest = (spare: number, least: number) => {
    const tallest = `var(--sgf-max-board-height,max(100svh - ${spare}px,${least}px))`;
    return `max(320px,min(${tallest}*${(columns / rows).toFixed(3)},${Math.round(columns * 64)}px))`;
  };
  const room = `100cqw - ${HEIGHTS.border}px`;
  const alone = `min(${room},${widest(panels.task ? 280 : 150, 260)})`;
  const stacked = byWidth(BLOG_COLUMN_FROM, alone, `min(${room},${widest(340, 340)})`);
  const choose = (narrow: string, wide: string) => (hasSide ? byWidth(TWO_COLUMNS_FROM, narrow, wide) : narrow);
  const width = choose(hasSide ? stacked : alone, `min(62cqw - 16px,${widest(150, 260)})`);
  const controls = (panels.controls && !panels.task ? HEIGHTS.controls : 0) + HEIGHTS.border / 2;
  const above = choose(`${HEIGHTS.border / 2 + (panels.players ? HEIGHTS.players : 0)}px`, "13px");
  const below = choose(`${controls + (hasSide ? heightUnderBoard(panels) : 0)}px`, `${controls + 4}px`);
  const left = choose("(100cqw - var(--width))/2", "13px");
  const board = styled(svg, `width:var(--width);max-width:100%;margin-left:calc(${left})`);
  return poster("container-type:inline-size", box(`--width:${width};padding:${above} 0 ${below}`, board));
}

/** A whole book of figures is too long to guess at, so its poster holds no place. */
export function diagramPoster(svg: string, isBook: boolean): string {
  const width = `calc(${pointsOf(svg).columns}*var(--sgf-point-size,28px))`;
  const style = `display:inline-block;vertical-align:top;width:max(${width},170px);max-width:100%`;
  return poster(`${style};padding-bottom:${HEIGHTS.buttons}px`, styled(svg, `width:${width};max-width:100%`), !isBook);
}
