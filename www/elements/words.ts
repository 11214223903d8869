// Moves, points and results in the reader's language.

import type { Words } from "#wasm/sgf_viewer.js";
import { pointName } from "../core/figure.js";
import type { Color, Game, GameInfo, Move } from "../core/types.js";
import type { Translate } from "../ui/languages/index.js";

export function colorName(color: Color, t: Translate): string {
  return t(color === "B" ? "black" : "white");
}

export function join(parts: unknown[], separator = ", "): string {
  return parts.filter(Boolean).join(separator);
}

/** `Q16`, or the word for a pass or for setup. */
export function placeName(move: Move | null, board: Game, t: Translate): string {
  return move?.point ? pointName(move.point, board) : t(move ? "pass" : "setup");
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
    blackTerritory: t("territory", t("black")),
    whiteTerritory: t("territory", t("white")),
    entry: "$1 ($2)",
  };
}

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
  const name = colorName(winner.toUpperCase() as Color, t);
  return Number(points) ? t("winsBy", name, Number(points)) : t(`wins${way?.toUpperCase() ?? ""}` as "wins", name);
}

export function playerName(info: GameInfo, color: Color): string {
  return join(color === "B" ? [info.blackName, info.blackRank] : [info.whiteName, info.whiteRank], " ");
}

export function duration(seconds: number): string {
  const whole = Math.max(0, Math.floor(seconds));
  const pad = (count: number) => String(Math.floor(count) % 60).padStart(2, "0");
  return `${whole < 3600 ? Math.floor(whole / 60) : `${Math.floor(whole / 3600)}:${pad(whole / 60)}`}:${pad(whole)}`;
}
