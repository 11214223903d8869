// Moves, points and results in the reader's language.
import { cellAt, FEATURES, labelsOf, MARKS, markOf, STONE, territoryOf } from "../board/cell.js";
import { type Figure, pointName } from "../core/figure.js";
import type { Color, Game, GameInfo, Move, Point } from "../core/types.js";
import type { Translate } from "../languages/index.js";

const SIDES = ["empty", "black", "white"] as const;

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

function features(cell: number, label: string | undefined, t: Translate): string {
  const [mark, territory] = [MARKS[markOf(cell)], territoryOf(cell)];
  return join([label, mark && t(mark), territory && t("territory", t(SIDES[territory] as "black"))]);
}

export function describePoint(figure: Figure, point: Point, t: Translate): string {
  const cell = cellAt(figure, point);
  const label = labelsOf(figure)[point.y * figure.width + point.x];
  return join([pointName(point, figure), t(SIDES[cell & STONE] as "empty"), features(cell, label, t)]);
}

/** The text alternative: each side's stones, then the empty points that have something on them. */
export function describeFigure(figure: Figure, t: Translate): string {
  const labels = labelsOf(figure);
  const lists: string[][] = [[], [], []];
  figure.cells.forEach((cell, index) => {
    const extra = cell & FEATURES && features(cell, labels[index], t);
    if (!(cell & STONE || extra)) return;
    const name = pointName({ x: index % figure.width, y: Math.floor(index / figure.width) }, figure);
    lists[cell & STONE]?.push(extra ? `${name} (${extra})` : name);
  });
  const sides = [1, 2, 0].map((side) => lists[side]?.length && `${t(SIDES[side] as "empty")}: ${join(lists[side])}`);
  return join([t("board"), ...sides], ". ");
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
