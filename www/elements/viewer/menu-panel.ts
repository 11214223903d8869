// The menu: ways of showing the game, and of taking it away.

import { stillFigure } from "../../core/figure.js";
import type { FigureOptions } from "../../core/types.js";
import { readPalette } from "../../ui/board/board.js";
import { extent } from "../../ui/board/geometry.js";
import { createPainter } from "../../ui/board/painter.js";
import { element } from "../../ui/dom.js";
import { copyText, download, fileName, SGF_TYPE } from "../../ui/download.js";
import { ICONS } from "../../ui/icons.js";
import { attachMenu, type MenuItem } from "../../ui/menu.js";
import { omissionNotice } from "../../ui/omissions.js";
import { boardWords } from "../words.js";
import type { Controller } from "./controller.js";

const PNG_PIXELS_A_POINT = 64;

/** The menu's items, as they should be now. */
function items(viewer: Controller): MenuItem[] {
  const { session, t } = viewer;
  const save = (ending: string, content: BlobPart, type: string) =>
    download(`${fileName(viewer.game.info)}.${ending}`, content, type);
  const pictureOptions = (): FigureOptions => ({
    ...viewer.options,
    theme: session.host.getAttribute("theme")?.match(/^(dark|print)$/)?.[0] ?? "wood",
  });

  function savePng(): void {
    const figure = stillFigure(viewer.game, viewer.options, boardWords(t));
    const [width, height] = extent(figure).map((units) => Math.ceil(units * PNG_PIXELS_A_POINT)) as [number, number];
    const canvas = element("canvas", { width, height });
    createPainter(canvas, figure, readPalette(viewer.board.canvas)).paint(figure);
    canvas.toBlob((blob) => blob && save("png", blob, blob.type));
  }

  function saveSgf(): void {
    save("sgf", session.file?.toSGF(t("recordEnded")) ?? "", SGF_TYPE);
  }

  async function copy(): Promise<void> {
    const notice = omissionNotice(viewer.game, viewer.options, t);
    const isCopied = await copyText(viewer.game.toDiagram(viewer.options));
    viewer.tell(isCopied ? [t("copied"), notice].filter(Boolean).join(" · ") : t("notCopied"));
  }

  const item = (text: string, action: () => unknown): MenuItem => ({ text, action });
  const choice = (key: "numbers" | "siblings", isChecked: boolean): MenuItem => {
    const action = () => {
      viewer.prefers[key] = !isChecked;
      viewer.restyle();
    };
    return { text: t(key), action, isChecked };
  };
  return [
    choice("numbers", !/^(false|undefined)$/.test(String(viewer.options.numbers))),
    !viewer.reading.hasOwnStyle && choice("siblings", Boolean(viewer.prefers.siblings)),
    item(t("pass"), () => viewer.mode.play(null)),
    document.fullscreenEnabled &&
      item(t("fullScreen"), () =>
        session.host.matches(":fullscreen") ? document.exitFullscreen() : session.host.requestFullscreen(),
      ),
    item(t("save", "SGF"), saveSgf),
    item(t("save", "SVG"), () => save("svg", viewer.game.toSVG(pictureOptions()), "image/svg+xml")),
    item(t("save", "PNG"), savePng),
    item(t("copy"), copy),
  ].filter((entry) => entry !== false);
}

export function menuPanel(viewer: Controller): HTMLElement[] {
  const toggle = viewer.labels.iconButton(ICONS.menu, "menu", () => {});
  const { menu, dismiss } = attachMenu(toggle, () => items(viewer));
  viewer.panels.push({ stop: dismiss });
  return [toggle, menu];
}
