// A canvas's colours and images. The style sheet hands them over in properties that the browser resolves.
import { look } from "#wasm/constants.js";
import { announceChange } from "../environment.js";
import { inkOn } from "./colors.js";

/** `ink` is for what is drawn on the stone, and `ring` for the last move. `image` is the address of one that has loaded. */
export type StoneLook = { color: string; ink: string; ring: string; image: string };

export type Palette = {
  board: string;
  ink: string;
  /** An image is the canvas's CSS background, and shows through it. */
  surface: "grain" | "plain" | "image";
  /** Black's and White's. */
  stones: StoneLook[];
  /** For print and forced colours: no gloss, shadow or hue. */
  isFlat: boolean;
};

export const stoneImages = new Map<string, HTMLImageElement>();

/** The address in a computed `url("…")`, once its image is there. Every board is then looked at again. */
function loadedAddress(layer = ""): string {
  if (!layer.startsWith("url")) return "";
  const src = layer.slice(5, -2).replace(/\\(.)/g, "$1");
  const image = stoneImages.get(src) ?? Object.assign(new Image(), { src, onload: announceChange });
  stoneImages.set(src, image);
  return image.complete && image.naturalWidth ? src : "";
}

export function readPalette(canvas: Element): Palette {
  const style = getComputedStyle(canvas);
  const isFlat = style.getPropertyValue("--flat") === "1";
  const isSet = (name: string) => style.getPropertyValue(`--sgf-${name}`);
  const [boardImage, ...images] = style.backgroundImage.split(/, (?=none|url|\S*gradient)/);
  const stones = [style.floodColor, style.lightingColor].map((color, index) => {
    const isOwn = isSet(index ? "white" : "black");
    const ink = isOwn ? inkOn(color) : index ? "#000" : "#fff";
    const ring = isOwn || isFlat ? ink : (look.LAST_MOVE[index] as string);
    return { color, ink, ring, image: loadedAddress(images[index]) };
  });
  const surface = boardImage !== "none" ? "image" : isFlat || isSet("board") ? "plain" : "grain";
  return { board: style.backgroundColor, ink: style.color, surface, stones, isFlat };
}

/** For a picture that is saved: another site's image would make its canvas unreadable. */
export function withoutImages(palette: Palette): Palette {
  const surface = palette.surface === "image" ? "plain" : palette.surface;
  return { ...palette, surface, stones: palette.stones.map((stone) => ({ ...stone, image: "" })) };
}
