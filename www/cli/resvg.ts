// What we ask of resvg, which sees no fonts but those it is handed.
import { Resvg } from "@resvg/resvg-wasm";

/** A font file's bytes. Text is set in the first of a list, and the others supply what that lacks. */
export type Font = Uint8Array;
export type Rendered = ReturnType<InstanceType<typeof Resvg>["render"]>;

/** No font has this private character, so it shows what a missing one looks like. */
const NEVER_DRAWN = "\u{10fffd}";
const SAMPLE_SIZE = 24;

function using<Held extends { free(): void }, T>(held: Held, use: (held: Held) => T): T {
  try {
    return use(held);
  } finally {
    held.free();
  }
}

const sheet = (height: number, content: string): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${SAMPLE_SIZE}" height="${height}">${content}</svg>`;

export function render<T>(svg: string, fontBuffers: Font[], use: (image: Rendered) => T): T {
  return using(new Resvg(svg, { font: { fontBuffers } }), (renderer) => using(renderer.render(), use));
}

/** resvg does not say what it could not draw, so this draws each character and looks. */
export function drawable(characters: string[], fonts: Font[]): string[] {
  const samples = [NEVER_DRAWN, ...characters].map(
    (character, row) => `<text x="4" y="${row * SAMPLE_SIZE + 17}" font-size="14">${character}</text>`,
  );
  const pixels = render(sheet(samples.length * SAMPLE_SIZE, samples.join("")), fonts, (image) => image.pixels);
  const length = SAMPLE_SIZE ** 2 * 4;
  const sample = (row: number) => pixels.subarray(row * length, (row + 1) * length);
  const isUnlikeMissing = (value: number, at: number) => Math.abs(value - (pixels[at] as number)) > 64;
  return characters.filter((_, index) => sample(index + 1).some(isUnlikeMissing));
}

/** In ems, with its spaces: how far the ink moves when the text ends, rather than starts, at a point. */
export function widthOf(text: string, fontBuffers: Font[]): number {
  const inkLeft = (anchor: string) => {
    const svg = sheet(SAMPLE_SIZE, `<text font-size="100" text-anchor="${anchor}" xml:space="preserve">${text}</text>`);
    return using(new Resvg(svg, { font: { fontBuffers } }), (renderer) => {
      const box = renderer.getBBox();
      return box ? using(box, ({ x }) => x) : 0;
    });
  };
  return (inkLeft("start") - inkLeft("end")) / 100;
}
