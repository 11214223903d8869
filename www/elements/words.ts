// Moves, points and results in the reader's language.

import type { Words } from "#wasm/sgf_viewer.js";
import type { Color, GameInfo, Move, Point } from "../core/types.js";
import type { Shape } from "../ui/board/types.js";
import type { Translate } from "../ui/languages/index.js";

/** What the keys of a colour's messages begin with. */
export const sideOf = (color: Color) => (color === "B" ? "black" : "white");

export function colorName(color: Color, t: Translate): string {
  return t(sideOf(color));
}

export function join(parts: unknown[], separator = ", "): string {
  return parts.filter(Boolean).join(separator);
}

/** `Q16`, or the word for a pass or for setup. */
export function placeName(move: Move | null, names: { pointName(point: Point): string }, t: Translate): string {
  return move?.point ? names.pointName(move.point) : t(move ? "pass" : "setup");
}

/** What the core describes a board with. */
export function boardWords(t: Translate): Words {
  return {
    B: t("black"),
    W: t("white"),
    empty: t("empty"),
    circle: t("circle"),
    square: t("square"),
    triangle: t("triangle"),
    cross: t("cross"),
    selected: t("selected"),
    blackTerritory: t("blackTerritory"),
    whiteTerritory: t("whiteTerritory"),
    entry: "$1 ($2)",
  };
}

/** What the page has drawn on a point. */
export function shapesInWords(shapes: Shape[], { x, y }: Point, t: Translate): string {
  const inWords = (shape: Shape) => {
    if (!("point" in shape) || shape.point.x !== x || shape.point.y !== y) return "";
    if (shape.type === "label") return shape.text;
    if (shape.type === "heat") return shape.value && t("heat", Math.round(shape.value * 100));
    if (shape.type === "stone") return t(shape.stone === "B" ? "faintBlack" : "faintWhite");
    return boardWords(t)[shape.type];
  };
  return join(shapes.map(inWords));
}

const WAYS_TO_WIN = { R: "WinsByResignation", T: "WinsOnTime", F: "WinsByForfeit" } as const;

/** A result that is not in SGF's notation stays as written. */
export function resultInWords(result: string, t: Translate): string {
  const [, winner, points, way] = /^([BW])\+(?:([\d.]+)|(R|T|F)(?:esign|ime|orfeit)?)?$/i.exec(result) ?? [];
  if (!winner)
    return /^(0|draw|jigo)$/i.test(result)
      ? t("draw")
      : /^void$/i.test(result)
        ? t("void")
        : result === "?"
          ? ""
          : result;
  const side = sideOf(winner.toUpperCase() as Color);
  if (Number(points)) return t(`${side}WinsBy`, Number(points));
  return t(`${side}${way ? WAYS_TO_WIN[way.toUpperCase() as keyof typeof WAYS_TO_WIN] : "Wins"}`);
}

export function playerName(info: GameInfo, color: Color): string {
  return join(color === "B" ? [info.blackName, info.blackRank] : [info.whiteName, info.whiteRank], " ");
}

export function duration(seconds: number): string {
  const whole = Math.max(0, Math.floor(seconds));
  const pad = (count: number) => String(Math.floor(count) % 60).padStart(2, "0");
  return `${whole < 3600 ? Math.floor(whole / 60) : `${Math.floor(whole / 3600)}:${pad(whole / 60)}`}:${pad(whole)}`;
}
