// The patterns that are timed, in a form from which both contenders' own can be made.

const OPENING = Array.from({ length: 19 }, (_, y) => {
  const stones = { 3: "...O...........X", 15: "...O", 16: "...............X" }[y] ?? "";
  return stones.padEnd(19, ".");
});

/** `kind` is where it may lie. @type {Record<string, { kind: "board" | "corner" | "side" | "centre", rows: string[] }>} */
export const PATTERNS = {
  opening: { kind: "board", rows: OPENING },
  corner: { kind: "corner", rows: [".......", ".......", "..O....", "...X...", ".......", ".......", "......."] },
  side: { kind: "side", rows: [".....", ".....", ".X.X.", "?V.V?"] },
  ponnuki: { kind: "centre", rows: [".X.", "X.X", ".X."] },
  crosscut: { kind: "centre", rows: ["XO", "OX"] },
};

/** @param {typeof PATTERNS[string]} pattern */
export function asDiagram({ kind, rows }) {
  const left = kind === "board" || kind === "corner" ? "|" : "";
  const right = kind === "board" ? "|" : "";
  const edge = ["-".repeat(rows[0]?.length ?? 0)];
  const lines = [...(kind === "centre" ? [] : edge), ...rows.map((row) => left + row + right), ...(right ? edge : [])];
  return ["$$", ...lines.map((line) => `$$ ${[...line].join(" ")}`)].join("\n");
}

/** Its type, width, height and points. @param {typeof PATTERNS[string]} pattern */
export function asKombilo({ kind, rows }) {
  const points = rows.join("").replaceAll("?", "*").replaceAll("A", "x").replaceAll("V", "o");
  return [{ corner: 0, side: 4, centre: 8, board: 9 }[kind], rows[0]?.length, rows.length, points].map(String);
}
