// What a game can be taken away as.
import { moveNumberOf } from "../../core/game.js";
import type { FigureOptions, Game } from "../../core/types.js";
import { markup } from "../../markdown/markup.js";
import { SGF_TYPE } from "../../ui/download.js";
import { Animation } from "../../ui/pictures/animation.js";
import { canvasRasteriser, encodePng } from "../../ui/pictures/canvas.js";
import { encodeGif } from "../../ui/pictures/gif.js";
import { nextTask } from "../queue.js";

export type Request = {
  game: Game;
  /** This game, or all of the file's. */
  sgf(): string;
  /** The game's place in that text. */
  index: number;
  figure: FigureOptions;
  mode: string;
  startsHere: boolean;
};

export type Work = { signal: AbortSignal; progress(share: number): void };

/** Text can be shown and copied as it is. A picture is previewed as the SVG that it is made from. */
export type Format = { ending: string; type: string } & (
  | { text(request: Request): string }
  | { picture(request: Request, work: Work): Promise<BlobPart> }
);

function snippet({ game, sgf, index, mode, startsHere }: Request): string {
  const place =
    game.path.includes("_") || !moveNumberOf(game) ? ["path", game.path] : ["move", String(moveNumberOf(game))];
  const attributes = [
    mode !== "view" && ["mode", mode],
    index && ["game-index", String(index)],
    startsHere && place,
    ["source", sgf().trim()],
  ];
  const viewer = markup("sgf-viewer", attributes.filter(Boolean) as [string, string][], "");
  return `<script src="sgf-viewer.js" defer></script>\n${viewer}\n`;
}

async function gif({ game, figure }: Request, { signal, progress }: Work): Promise<BlobPart> {
  const animation = new Animation(game, figure);
  const onProgress = async (done: number, total: number) => {
    progress(done / total);
    await new Promise<void>(nextTask);
    signal.throwIfAborted();
  };
  try {
    return await encodeGif(animation, canvasRasteriser(), { onProgress });
  } finally {
    animation.free();
  }
}

export const FORMATS = {
  sgf: { ending: "sgf", type: SGF_TYPE, text: ({ sgf }) => sgf() },
  diagram: { ending: "txt", type: "text/plain", text: ({ game, figure }) => game.toDiagram(figure) },
  snippet: { ending: "html", type: "text/html;charset=utf-8", text: snippet },
  png: { ending: "png", type: "image/png", picture: ({ game, figure }) => encodePng(game, figure) },
  svg: { ending: "svg", type: "image/svg+xml", picture: async ({ game, figure }) => game.toSVG(figure) },
  gif: { ending: "gif", type: "image/gif", picture: gif },
} satisfies Record<string, Format>;

export type FormatName = keyof typeof FORMATS;
