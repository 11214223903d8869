// A figure's SVG to pixels, with a font for each character.
import { readdirSync, readFileSync } from "node:fs";
import { initWasm } from "@resvg/resvg-wasm";
import { readFont, systemFonts } from "./fonts.js";
import { drawable, type Font, type Rendered, render, widthOf } from "./resvg.js";
import { printError } from "./terminal.js";

const MAIN_FONT = "inter-latin-500-normal.woff2";
const TEXT = /<text x="(\d+)"( y="\d+" font-size="(\d+)"[^>]*)>([^<]*)<\/text>/g;
/** All but ASCII, which the main font has, and what leaves no ink. */
const UNCERTAIN = /[^ -~\s\p{Default_Ignorable_Code_Point}]/gu;
/** A character, with the marks and spaces that follow it. */
const CLUSTER = /(.)[\p{M}\s\p{Default_Ignorable_Code_Point}]*/gsu;
const MOST_NAMED = 10;

export class Rasteriser {
  readonly #main: Font;
  readonly #spare: Font[];
  readonly #system = systemFonts();
  /** For each uncertain character met so far; `undefined` if no font has it. */
  readonly #fontOf = new Map<string, Font | undefined>();
  readonly #widths = new Map<string, number>();

  private constructor(main: Font, spare: Font[]) {
    this.#main = main;
    this.#spare = spare;
  }

  static async load(assets: URL, fontPath: string | undefined): Promise<Rasteriser> {
    const read = (name: string) => readFileSync(new URL(name, assets));
    const given = fontPath === undefined ? [] : [readFont(fontPath)];
    const subsets = readdirSync(assets).filter((name) => name.endsWith(".woff2") && name !== MAIN_FONT);
    await initWasm(read("resvg.wasm"));
    return new Rasteriser(read(MAIN_FONT), [...subsets.sort().map(read), ...given]);
  }

  *#candidates(): Generator<Font> {
    yield this.#main;
    yield* this.#spare;
    for (let found = this.#system.next(); !found.done; found = this.#system.next()) {
      this.#spare.push(found.value);
      yield found.value;
    }
  }

  #findFonts(characters: string[]): void {
    for (const character of characters) this.#fontOf.set(character, undefined);
    let wanted = characters;
    for (const font of this.#candidates()) {
      for (const character of drawable(wanted, [this.#main, font])) this.#fontOf.set(character, font);
      wanted = wanted.filter((character) => !this.#fontOf.get(character));
      if (!wanted.length) return;
    }
  }

  /** resvg unpacks its fonts for every drawing, so each gets only those that it needs. */
  #fontsFor(text: string): Font[] {
    const characters = [...new Set(text.match(UNCERTAIN))];
    const unseen = characters.filter((character) => !this.#fontOf.has(character));
    if (unseen.length) this.#findFonts(unseen);
    const needed = new Set(characters.map((character) => this.#fontOf.get(character)));
    return [this.#main, ...this.#spare.filter((font) => needed.has(font))];
  }

  #runsOfOneFont(text: string): string[] {
    const runs: string[] = [];
    let before: Font | undefined;
    for (const [cluster, character = ""] of text.matchAll(CLUSTER)) {
      const font = this.#fontOf.has(character) ? this.#fontOf.get(character) : this.#main;
      runs.push(runs.length && font === before ? runs.pop() + cluster : cluster);
      before = font;
    }
    return runs;
  }

  #widthOf(run: string): number {
    const width = this.#widths.get(run) ?? widthOf(run, this.#fontsFor(run));
    this.#widths.set(run, width);
    return width;
  }

  /** resvg draws boxes if two fonts count a line's glyphs differently, so each font's runs are placed one by one. */
  #withOneFontEach(svg: string): string {
    return svg.replace(TEXT, (whole, centre: string, attributes: string, size: string, text: string) => {
      const runs = this.#runsOfOneFont(text);
      if (runs.length < 2) return whole;
      let x = Number(centre) - (runs.reduce((sum, run) => sum + this.#widthOf(run), 0) * Number(size)) / 2;
      const placed = runs.map((run) => {
        const element = `<text x="${x}"${attributes} text-anchor="start" xml:space="preserve">${run}</text>`;
        x += this.#widthOf(run) * Number(size);
        return element;
      });
      return placed.join("");
    });
  }

  #render<T>(figure: string, use: (image: Rendered) => T): T {
    const svg = figure.replace(/(?<=>)[^<]+/g, (text) => text.normalize());
    const fonts = this.#fontsFor(svg.match(TEXT)?.join("") ?? "");
    return render(this.#withOneFontEach(svg), fonts, use);
  }

  png(svg: string): Uint8Array {
    return this.#render(svg, (image) => image.asPng());
  }

  pixels(svg: string): Uint8Array {
    return this.#render(svg, (image) => image.pixels);
  }

  warnOfMissingCharacters(file: string): void {
    const missing = [...this.#fontOf].filter(([, font]) => !font).map(([character]) => character);
    if (!missing.length) return;
    const named = missing.slice(0, MOST_NAMED).join(" ") + (missing.length > MOST_NAMED ? " …" : "");
    printError(`${file}: no font was found for ${named}, so the picture has boxes there. Name one with --font FILE.`);
  }
}
