// The menu's items: ways of showing the game, and of taking it away.

import { stillFigure } from "../../core/figure.js";
import { extent } from "../../ui/board/geometry.js";
import { createPainter } from "../../ui/board/painter.js";
import { readPalette, withoutImages } from "../../ui/board/palette.js";
import { element } from "../../ui/dom.js";
import { copyText, download, fileName, SGF_TYPE } from "../../ui/download.js";
import { languageAt } from "../../ui/languages/index.js";
import { omissionNotice } from "../../ui/omissions.js";
import { sound } from "../../ui/sound/index.js";
import type { Command } from "../extension.js";
import { boardWords, join } from "../words.js";
import type { Controller } from "./controller.js";

const PNG_PIXELS_PER_POINT = 64;
/** Autoplay's moves a second, written so that they need no translation. */
const SPEEDS = new Map([
  [0.25, "¼"],
  [0.5, "½"],
  [1, "1"],
  [2, "2"],
  [4, "4"],
]);

function save({ game }: Controller, ending: string, content: BlobPart, type: string): void {
  download(`${fileName(game.info)}.${ending}`, content, type);
}

export function saveSgf(viewer: Controller): void {
  save(viewer, "sgf", viewer.session.file?.toSGF(viewer.t("recordEnded")) ?? "", SGF_TYPE);
}

function saveSvg(viewer: Controller): void {
  const theme = viewer.session.host.getAttribute("theme")?.match(/^(dark|print)$/)?.[0] ?? "wood";
  save(
    viewer,
    "svg",
    viewer.game.toSVG({ ...viewer.options, theme, lang: languageAt(viewer.session.host) }),
    "image/svg+xml",
  );
}

function savePng(viewer: Controller): void {
  const figure = stillFigure(viewer.game, viewer.options, boardWords(viewer.t));
  const { presentation } = viewer.board;
  const [width, height] = extent(figure, presentation).map((units) => Math.ceil(units * PNG_PIXELS_PER_POINT)) as [
    number,
    number,
  ];
  const canvas = element("canvas", { width, height });
  createPainter(canvas, figure, withoutImages(readPalette(viewer.board.canvas)), presentation).paint(figure);
  canvas.toBlob((blob) => blob && save(viewer, "png", blob, blob.type));
}

async function copyDiagram(viewer: Controller): Promise<void> {
  const { game, options, t } = viewer;
  const notice = omissionNotice(game, options, t);
  const isCopied = await copyText(game.toDiagram(options));
  viewer.tell(isCopied ? join([t("copied"), notice], " · ") : t("notCopied"));
}

function preference(name: "numbers" | "siblings", isChecked: (viewer: Controller) => boolean): Command {
  const run = (viewer: Controller) => {
    viewer.preferences[name] = !isChecked(viewer);
    viewer.restyle();
  };
  return { label: name, isChecked, run };
}

export const COMMANDS: Command[] = [
  preference("numbers", ({ options }) => !/^(false|undefined)$/.test(String(options.numbers))),
  {
    ...preference("siblings", ({ preferences }) => Boolean(preferences.siblings)),
    applies: ({ reading }) => !reading.hasOwnStyle,
  },
  { label: "turnBoard", run: (viewer) => viewer.turnBoard() },
  {
    label: "autoplaySpeed",
    applies: ({ mode }) => !mode.isTesting,
    value: ({ preferences }) => `${SPEEDS.get(preferences.speed ?? 1)}×`,
    run({ preferences }) {
      const faster = (preferences.speed ?? 1) * 2;
      preferences.speed = SPEEDS.has(faster) ? faster : Math.min(...SPEEDS.keys());
    },
  },
  {
    label: "sound",
    applies: ({ session }) => session.setting("sound"),
    isChecked: () => !sound.isMuted,
    run() {
      sound.isMuted = !sound.isMuted;
    },
  },
  { label: "pass", applies: ({ isReadonly }) => !isReadonly, run: ({ mode }) => mode.play(null) },
  {
    label: "fullScreen",
    applies: () => document.fullscreenEnabled,
    run: ({ session: { host } }) =>
      host.matches(":fullscreen") ? document.exitFullscreen() : host.requestFullscreen(),
  },
  { label: (t) => t("save", "SGF"), run: saveSgf },
  { label: (t) => t("save", "SVG"), run: saveSvg },
  { label: (t) => t("save", "PNG"), run: savePng },
  { label: "copy", run: copyDiagram },
];
