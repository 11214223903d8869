// The formats that show a board, and the choices that they share.

import { nextSlice } from "../../core/scheduler.js";
import type { FigureOptions, Game } from "../../core/types.js";
import { type Presentation, presentationOptions } from "../board/presentation.js";
import { checkbox, choiceOf, labelled, numberField } from "../fields.js";
import { omissionNotice } from "../omissions.js";
import { Animation, movesOnLine } from "../pictures/animation.js";
import { canvasRasteriser, encodePng } from "../pictures/canvas.js";
import { encodeGif } from "../pictures/gif.js";
import { GIF_WIDTH, PNG_WIDTH, type Range } from "../pictures/size.js";
import type { Format, Progress } from "./form.js";
import type { Translate } from "./messages.js";

const NUMBERS = {
  false: "numberNone",
  1: "numberLast",
  true: "numberAll",
  variation: "numberVariation",
  range: "numberRange",
} as const;
/** By the milliseconds for each move. */
const SPEEDS = { 2000: "slowest", 1200: "slow", 600: "normalSpeed", 300: "fast", 100: "fastest" } as const;

/** What the fields start with. The form keeps it up to date. */
export type FigureChoices = {
  numbers: `${keyof typeof NUMBERS}`;
  isCropped: boolean;
  hasCoordinates: boolean;
  /** The end of the run of moves, if that is not the end of the line. */
  lastMove?: number;
  pngWidth?: number | undefined;
  gifWidth?: number | undefined;
  delay?: number;
};

/** The pictures are turned, and name their points, as `presentation` has the board do. */
export function figureFormats(
  game: Game,
  presentation: Presentation,
  choices: FigureChoices,
  t: Translate,
  lang: string,
) {
  const count = movesOnLine(game);
  const select = (table: typeof NUMBERS | typeof SPEEDS, value: string) =>
    Object.assign(choiceOf(Object.entries(table).map(([option, key]) => [option, t(key)])), { value });
  const widthField = (value: number | undefined, { least, usual, most }: Range) =>
    numberField(value ?? "", { min: least, max: most, placeholder: usual });

  const numbers = select(NUMBERS, choices.numbers);
  const speed = select(SPEEDS, String(choices.delay ?? 600));
  const first = numberField(1, { min: 1, max: count, required: true });
  const last = numberField(choices.lastMove || count, { min: 1, max: count, required: true });
  const pngWidth = widthField(choices.pngWidth, PNG_WIDTH);
  const gifWidth = widthField(choices.gifWidth, GIF_WIDTH);
  const [isCropped, croppedLabel] = checkbox(t("cropToStones"), choices.isCropped);
  const [hasCoordinates, coordinatesLabel] = checkbox(t("coordinates"), choices.hasCoordinates);
  // `$$` text numbers a range of moves or none.
  const [isNumbered, numberedLabel] = checkbox(t("numberMoves"), choices.numbers === "range");
  isNumbered.oninput = () => (numbers.value = isNumbered.checked ? "range" : "false");
  numbers.oninput = () => (isNumbered.checked = numbers.value === "range");
  const run = [labelled(t("fromMove"), first), labelled(t("toMove"), last)];
  const numbersLabel = labelled(t("numbers"), numbers);
  const speedLabel = labelled(t("speed"), speed);
  const pngWidthLabel = labelled(t("pixels"), pngWidth);
  const gifWidthLabel = labelled(t("pixels"), gifWidth);
  const fields = [
    numbersLabel,
    pngWidthLabel,
    ...run,
    speedLabel,
    gifWidthLabel,
    numberedLabel,
    croppedLabel,
    coordinatesLabel,
  ];
  for (const field of fields) {
    field.oninput = () =>
      Object.assign(choices, {
        numbers: numbers.value,
        isCropped: isCropped.checked,
        hasCoordinates: hasCoordinates.checked,
        pngWidth: Number(pngWidth.value) || undefined,
        gifWidth: Number(gifWidth.value) || undefined,
        delay: Number(speed.value),
      });
  }

  const moves = () => `${first.value || 1}-${last.value}`;
  const hasRange = () => count > 0 && choices.numbers === "range";
  const framing = (): FigureOptions => ({
    lang,
    ...presentationOptions(presentation),
    coordinates: choices.hasCoordinates,
    ...(choices.isCropped && { crop: "auto" }),
  });
  const figure = (): FigureOptions =>
    hasRange()
      ? { ...framing(), moves: moves() }
      : { ...framing(), moves: "none", numbers: count > 0 && choices.numbers };
  const stillFields = (numbering: HTMLElement) => [
    count > 0 && numbering,
    ...(hasRange() ? run : []),
    croppedLabel,
    coordinatesLabel,
  ];

  async function animate({ signal, report }: Progress): Promise<BlobPart> {
    const animation = new Animation(game, { ...framing(), moves: moves() });
    const onProgress = async (done: number, total: number) => {
      report(done / total);
      await nextSlice();
      signal.throwIfAborted();
    };
    try {
      return await encodeGif(animation, canvasRasteriser(), {
        width: choices.gifWidth,
        delay: choices.delay,
        onProgress,
      });
    } finally {
      animation.free();
    }
  }

  const formats = {
    diagram: {
      name: t("diagram"),
      ending: "txt",
      type: "text/plain",
      fields: () => stillFields(numberedLabel),
      warning: () => omissionNotice(game, figure(), t),
      text: () => game.toDiagram(figure()),
    },
    png: {
      name: "PNG",
      description: t("thisPosition"),
      ending: "png",
      type: "image/png",
      fields: () => [...stillFields(numbersLabel), pngWidthLabel],
      preview: () => game.toSVG(figure()),
      picture: () => encodePng(game, figure(), choices.pngWidth),
    },
    svg: {
      name: "SVG",
      description: t("thisPosition"),
      ending: "svg",
      type: "image/svg+xml",
      fields: () => stillFields(numbersLabel),
      preview: () => game.toSVG(figure()),
      picture: async () => game.toSVG(figure()),
    },
    gif: {
      name: "GIF",
      description: t("runOfMoves"),
      ending: "gif",
      type: "image/gif",
      isDisabled: !count,
      fields: () => [...run, speedLabel, gifWidthLabel, croppedLabel, coordinatesLabel],
      preview: () => game.toSVG({ ...framing(), moves: "none" }),
      picture: animate,
    },
  } satisfies Record<string, Format>;
  return { ...formats, fields, moves };
}
