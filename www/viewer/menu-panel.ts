// The menu: ways of showing the game, and of taking it away.
import { readPalette } from "../board/board.js";
import { extent } from "../board/geometry.js";
import { createPainter } from "../board/painter.js";
import { toFigure } from "../core/figure.js";
import { withOptions } from "../core/game.js";
import type { FigureOptions } from "../core/types.js";
import { button } from "../elements/controls.js";
import { type Child, element, fill } from "../page/dom.js";
import { copyText, download, fileName, SGF_TYPE } from "../page/download.js";
import type { Controller } from "./controller.js";

const PNG_PIXELS_A_POINT = 64;

/** The menu's buttons, as they should be now. */
function items(viewer: Controller): Child[] {
  const { session, t } = viewer;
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

  const item = (text: string, action: () => void) => button(action, "", text);
  const choice = (key: "numbers" | "siblings", isOn: boolean) => {
    const flip = () => {
      viewer.prefers[key] = !isOn;
      viewer.restyle();
    };
    return Object.assign(item(t(key), flip), { ariaPressed: String(isOn) });
  };
  return [
    choice("numbers", !/^(false|undefined)$/.test(String(viewer.options.numbers))),
    !viewer.state?.hasOwnStyle && choice("siblings", Boolean(viewer.prefers.siblings)),
    item(t("pass"), () => viewer.mode.play(null)),
    document.fullscreenEnabled &&
      item(t("fullScreen"), () =>
        session.host.matches(":fullscreen") ? document.exitFullscreen() : session.host.requestFullscreen(),
      ),
    item(t("save", "SGF"), () => save("sgf", session.toSGF(), SGF_TYPE)),
    item(t("save", "SVG"), () => save("svg", viewer.game.toSVG(pictureOptions()), "image/svg+xml")),
    item(t("save", "PNG"), savePng),
    item(t("copy"), async () => (await copyText(viewer.game.toDiagram(viewer.options))) && viewer.say(t("copied"))),
  ];
}

export function menuPanel(viewer: Controller): HTMLElement[] {
  const toggle = viewer.labels.iconButton("menu", "menu", () => {});
  const menu = element("div", { popover: "", class: "menu" });
  toggle.popoverTargetElement = menu;
  menu.onclick = () => menu.hidePopover();
  menu.onbeforetoggle = ({ newState }) => {
    if (newState !== "open") return;
    fill(menu, items(viewer));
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
  return [toggle, menu];
}
