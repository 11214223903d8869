// The menu: ways of showing the game, and of taking it away.
import { readPalette } from "../board/board.js";
import { extent } from "../board/geometry.js";
import { createPainter } from "../board/painter.js";
import { toFigure } from "../core/figure.js";
import { withOptions } from "../core/game.js";
import type { FigureOptions } from "../core/types.js";
import { element, setAttribute, setShown } from "../page/dom.js";
import { copyText, download, fileName, SGF_TYPE } from "../page/download.js";
import type { Controller } from "./controller.js";

const PNG_PIXELS_A_POINT = 64;

export function menuPanel(viewer: Controller): HTMLElement[] {
  const { labels, session } = viewer;
  const toggle = labels.iconButton("menu", "menu", () => {});
  const save = (ending: string, content: BlobPart, type: string) =>
    download(`${fileName(viewer.game.info)}.${ending}`, content, type);
  const pictureOptions = (): FigureOptions => ({
    ...viewer.options,
    theme: session.host.getAttribute("theme")?.match(/^(dark|print)$/)?.[0] ?? "wood",
  });

  function savePng(): void {
    const figure = toFigure(withOptions(viewer.game, viewer.options, (handle) => handle.still(-1)));
    const [width, height] = extent(figure).map((units) => Math.ceil(units * PNG_PIXELS_A_POINT)) as [number, number];
    const canvas = element("canvas", { width, height });
    createPainter(canvas, figure, readPalette(viewer.board.canvas)).paint(figure);
    canvas.toBlob((blob) => blob && save("png", blob, blob.type));
  }

  const numbers = labels.textButton("numbers", () => {
    viewer.numbers = numbers.ariaPressed !== "true";
    viewer.restyle();
  });
  const siblings = labels.textButton("siblings", () => {
    viewer.prefersSiblings = !viewer.prefersSiblings;
    viewer.restyle();
  });
  const pass = labels.textButton("pass", () => viewer.mode.play(null));
  const fullScreen = labels.textButton("fullScreen", () =>
    session.host.matches(":fullscreen") ? document.exitFullscreen() : session.host.requestFullscreen(),
  );
  const menu = element(
    "div",
    { popover: "", class: "menu" },
    numbers,
    siblings,
    pass,
    fullScreen,
    labels.textButton("save", () => save("sgf", session.toSGF(), SGF_TYPE), "SGF"),
    labels.textButton("save", () => save("svg", viewer.game.toSVG(pictureOptions()), "image/svg+xml"), "SVG"),
    labels.textButton("save", savePng, "PNG"),
    labels.textButton(
      "copy",
      async () => (await copyText(viewer.game.toDiagram(viewer.options))) && viewer.say(viewer.t("copied")),
    ),
  );
  toggle.popoverTargetElement = menu;
  menu.onclick = () => menu.hidePopover();
  menu.onbeforetoggle = () => {
    // It opens towards the side of the button that has more room.
    const { top, bottom, right } = toggle.getBoundingClientRect();
    const [clientWidth, clientHeight] = [document.documentElement.clientWidth, innerHeight];
    const opensUp = top > clientHeight - bottom;
    Object.assign(menu.style, {
      inset: opensUp
        ? `auto ${clientWidth - right}px ${clientHeight - top}px auto`
        : `${bottom}px ${clientWidth - right}px auto auto`,
      maxHeight: `${(opensUp ? top : clientHeight - bottom) - 8}px`,
    });
  };

  viewer.panels.push({
    update({ hasOwnStyle }, before) {
      if (before) return;
      setAttribute(numbers, "aria-pressed", !/^(false|undefined)$/.test(String(viewer.options.numbers)));
      setAttribute(siblings, "aria-pressed", viewer.prefersSiblings);
      setShown(siblings, !hasOwnStyle);
      setShown(fullScreen, document.fullscreenEnabled);
    },
  });
  return [toggle, menu];
}
