// A record as markup for a page: pictures, or live elements with their posters.
import { withoutMarkdown } from "../core/markdown.js";
import "../core/languages/picture-supply.js";
import { gameToSGF } from "../core/collection.js";
import { goToStart } from "../core/start.js";
import { stillOptions } from "../core/still.js";
import type { Collection, Game } from "../core/types.js";
import { attributeName, figureOptions, propertyValue } from "../elements/settings.js";
import type { Attributes } from "./attributes.js";
import { inlineSvg } from "./inline-svg.js";
import { escapeBraces, markup } from "./markup.js";
import { diagramPoster, type Panels, viewerPoster } from "./poster.js";

export type Tag = "sgf-viewer" | "sgf-diagram";

/** Only a diagram has `moves` and `figures`. */
export function tagFor(isDiagram: boolean, attributes: Attributes): Tag {
  return isDiagram || attributes.has("moves") || attributes.has("figures") ? "sgf-diagram" : "sgf-viewer";
}

/** `$$` text shows every diagram that it holds; a record, one game. */
function indicesShown(collection: Collection, attributes: Attributes): number[] {
  const chosen = attributes.get("game-index");
  const isAll = chosen === undefined && collection.format === "diagram";
  return isAll ? [...Array(collection.length).keys()] : [Number(chosen ?? 0)];
}

function panelsOf(game: Game, collection: Collection, attributes: Attributes): Panels {
  const shows = (panel: string) => (attributes.get("panels") ?? panel).includes(panel);
  const { blackName, whiteName, gameName, event } = game.info;
  const names = blackName || whiteName ? `● ${blackName ?? ""}\u2003○ ${whiteName ?? ""}` : "";
  let hasFork = false;
  for (const { path } of game.nodes()) {
    hasFork = path.includes("_");
    if (hasFork) break;
  }
  return {
    games: collection.length > 1,
    players: shows("players") && (names || gameName || event) ? names : undefined,
    variations: game.node.children.length > 1,
    controls: shows("controls"),
    comment: shows("comment") ? withoutMarkdown(game.node.comment ?? "") : undefined,
    tree: shows("tree") && hasFork,
    task: /problem|guess/.test(attributes.get("mode") ?? ""),
  };
}

/** With a tag, the picture is that element's poster. */
function draw(collection: Collection, index: number, attributes: Attributes, tag?: Tag): string {
  const options = figureOptions((name) => attributes.get(attributeName(name)));
  options.theme = attributes.get("theme") ?? "";
  options.lang = attributes.get("lang") ?? "en";
  const game = collection.game(index);
  try {
    const hasOwnView = tag === "sgf-viewer" && "VW" in game.properties();
    // A picture of a problem must not give its answer.
    if (attributes.get("mode") === "problem")
      Object.assign(options, { move: options.move ?? "0", crop: options.crop ?? (hasOwnView ? undefined : "auto") });
    goToStart(game, options);
    // A problem's stones may be set up after the root.
    if (options.move === "0") while (game.node.children.length === 1 && !game.node.children[0]?.move) game.next();
    const shown = tag === "sgf-viewer" ? { coordinates: true, ...options, moves: "none" } : stillOptions(options);
    const svg = escapeBraces(inlineSvg(game.toSVG(shown), options.theme));
    if (tag === "sgf-viewer") return viewerPoster(svg, panelsOf(game, collection, attributes), options.lang);
    return tag ? diagramPoster(svg, Boolean(propertyValue("figures", attributes.get("figures") ?? null))) : svg;
  } finally {
    game.free();
  }
}

/** A host's style sheet knows nothing of boards, and a whole one is wider than a phone. */
const FITTED = '<svg style="max-width:100%;height:auto" ';

export function pictures(collection: Collection, attributes: Attributes): string {
  return indicesShown(collection, attributes)
    .map((index) => draw(collection, index, attributes).replace("<svg ", FITTED))
    .join("");
}

/** The text of one game, or with no index of the whole record. */
export type SourceOf = (index?: number) => string;

/** Without `sourceOf`, the attributes must have `src`. A diagram shows one game, and so carries no other. */
export function liveElements(
  tag: Tag,
  collection: Collection,
  attributes: Attributes,
  sourceOf?: SourceOf,
  moreAttributes: Record<string, string> = {},
): string {
  const indices = indicesShown(collection, attributes).slice(0, tag === "sgf-viewer" ? 1 : undefined);
  const elements = indices.map((index, place) => {
    const poster = draw(collection, index, attributes, tag);
    const own = new Map(attributes);
    if (place) own.delete("id");
    if (sourceOf && tag === "sgf-diagram" && collection.length > 1) {
      own.delete("game-index");
      own.set("source", sourceOf(index));
    } else if (sourceOf) {
      own.set("source", sourceOf());
    } else if (indices.length > 1) {
      own.set("game-index", String(index));
    }
    return markup(tag, [...own, ...Object.entries(moreAttributes)], poster);
  });
  return elements.join(" ");
}

export function sgfSource(collection: Collection): SourceOf {
  return (index) => (index === undefined ? collection.toSGF() : gameToSGF(collection, index));
}
