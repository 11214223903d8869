// A figure's SVG, made to follow the page's custom properties as the canvas does. A file needs plain colours, because
// only browsers know `var()`. `src/figure/svg/paint.rs` writes the groups that are read here.
import { look } from "#wasm/constants.js";
import { inkOn } from "../ui/board/colors.js";

const GROUP = /<g data-paint="([\w-]+)" (fill|stroke)="([^"]*)"([^>]*)>(.*?)<\/g>/gs;
/** All the groups of one colour's stones, and the path that has their centres. */
const STONES =
  /<g data-paint="(black|white)"[^>]*><path d="M(\d+) (\d+)([^"]*h0)".*?<\/g>(?:<g data-paint="gloss".*?<\/g>)?/g;

/** By the name of a paint. A value that is invalid, as with an unset property, leaves the figure's own colour. */
function colorsFor(followsSystem: boolean): Record<string, string> {
  const themed = (name: string, index: number) =>
    followsSystem ? `var(--sgf-${name},light-dark(${look.WOOD[index]},${look.DARK[index]}))` : `var(--sgf-${name})`;
  return {
    board: themed("board", 0),
    line: themed("line", 1),
    black: "var(--sgf-black)",
    white: "var(--sgf-white)",
    "on-black": inkOn("var(--sgf-black)"),
    "on-white": inkOn("var(--sgf-white)"),
  };
}

/** Only CSS can show an image that a property names, and only on a box. Without the property, the box is unseen. */
function withImages(svg: string): string {
  const [board = "", size] = /<g data-paint="board"[^>]*><rect (width="\d+" height="\d+").*?<\/g>/.exec(svg) ?? [];
  // Firefox paints no background on the foreign object itself.
  const box = (style: string, clip = "") =>
    `<foreignObject ${size}${clip}><span style="display:block;height:100%;${style}"></span></foreignObject>`;
  return svg
    .replace(board, board + box("background:var(--sgf-board-image) center/cover;border-radius:6px"))
    .replace(STONES, (groups, color: string, x: string, y: string, steps: string) => {
      const circles = `M${x}.5 ${Number(y) - 19}${steps.replaceAll("h0", "a19 19 0 1 1-1 0z")}`;
      const tiles = `var(--sgf-${color}-image) ${Number(x) - 20}px ${Number(y) - 20}px/40px 40px`;
      return groups + box(`background:${tiles}`, ` style="clip-path:path('${circles}')"`);
    });
}

/** All but the images and the system's scheme also works under a content policy that forbids `style` attributes. */
export function inlineSvg(svg: string, theme: string): string {
  const followsSystem = /^(auto)?$/.test(theme.trim());
  const colors = colorsFor(followsSystem);
  const follow = (whole: string, paint: string, property: string, own: string, rest: string, content: string) => {
    if (paint === "margin") return "";
    // As under a diagram: off the board, and in the page's colour.
    if (paint === "caption") {
      const texts = content.replace(/<text x="\d+"/g, "<text");
      return `<g fill="currentColor" text-anchor="start" direction="ltr">${texts}</g>`;
    }
    // A colour or an image is no width, so with either the stripes inherit none.
    if (paint === "grain") {
      const width = /stroke-width="(\d+)"/.exec(content)?.[1];
      const stripes = content.replace(/ stroke-width="\d+"/g, "");
      return `<g stroke="${own}" stroke-width="0"><g stroke-width="var(--sgf-board,var(--sgf-board-image,${width}))">${stripes}</g></g>`;
    }
    if (!colors[paint]) return whole.replace(/ data-paint="[^"]*"/, "");
    return `<g ${property}="${own}"${rest}><g ${property}="${colors[paint]}">${content}</g></g>`;
  };
  const inline = (theme.trim() === "print" ? svg : withImages(svg)).replace(GROUP, follow);
  if (!followsSystem) return inline;
  // The caption stays in the page's own scheme.
  return inline
    .replace("</desc>", '$&<g style="color-scheme:light dark">')
    .replace(/<g fill="currentColor"|<\/svg>$/, "</g>$&");
}
