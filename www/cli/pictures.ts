// The png and gif commands. What draws them is loaded only when one runs.
import { isatty } from "node:tty";
import { stillOptions } from "../core/still.js";
import { Animation } from "../ui/pictures/animation.js";
import { stillPicture } from "../ui/pictures/drawing.js";
import { GIF_WIDTH, PNG_WIDTH, type Range } from "../ui/pictures/size.js";
import { GIF_DELAY } from "../ui/pictures/timing.js";
import { type Command, drawOnlyGame, FIGURE_OPTIONS, LOOK_OPTIONS } from "./commands.js";
import { allowOnly, checkLanguage, figureOptionsOf, type Options } from "./options.js";
import type { Rasteriser } from "./rasteriser.js";
import { fail, fromSystem, showProgress } from "./terminal.js";
import { CommandError } from "./usage.js";
import { NOT_FOR_TERMINAL } from "./write.js";

/** The build puts them beside this command's script. */
const ASSETS = new URL("pictures/", import.meta.url);

function wholeNumber(options: Options, name: "width" | "delay", { least, most }: Range): number | undefined {
  const text = options[name];
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  const unit = name === "width" ? "pixels" : "milliseconds";
  throw new CommandError(`--${name} takes a whole number of ${unit} from ${least} to ${most}, not “${text}”.`);
}

function checkOutput({ output = "" }: Options, format: string): void {
  if ((!output || output === "-") && isatty(1)) throw new CommandError(NOT_FOR_TERMINAL);
  const ending = /\.(svg|png|gif|jpe?g|webp|pdf|mp4)$/i.exec(output)?.[1]?.toLowerCase() ?? format;
  if (ending === format) return;
  const other = ["svg", "png", "gif"].includes(ending) ? `, or use the ${ending} command` : "";
  throw new CommandError(`This command writes ${format.toUpperCase()}; name the output .${format}${other}.`);
}

async function loadRasteriser({ font }: Options): Promise<Rasteriser> {
  return (await import("./rasteriser.js")).Rasteriser.load(ASSETS, font);
}

const png: Command = async (names, options, plan) => {
  allowOnly(options, [...FIGURE_OPTIONS, ...LOOK_OPTIONS, "game-index", "numbers", "lang", "width", "font"], "png");
  checkLanguage(options);
  const width = wholeNumber(options, "width", PNG_WIDTH);
  checkOutput(options, "png");
  const rasteriser = await loadRasteriser(options);
  await drawOnlyGame(names, options, (game) => {
    const svg = game.toSVG(stillOptions(figureOptionsOf(options)));
    plan.add([rasteriser.png(stillPicture(svg, options.theme, width).svg)]);
  });
  rasteriser.warnOfMissingCharacters(names[0] as string);
};

const gif: Command = async (names, options, plan) => {
  allowOnly(
    options,
    ["path", "moves", "crop", "coordinates", ...LOOK_OPTIONS, "game-index", "width", "delay", "font"],
    "gif",
  );
  const width = wholeNumber(options, "width", GIF_WIDTH);
  const delay = wholeNumber(options, "delay", GIF_DELAY);
  checkOutput(options, "gif");
  const [rasteriser, { encodeGif }] = await Promise.all([loadRasteriser(options), import("../ui/pictures/gif.js")]);
  let animation: Animation | undefined;
  await drawOnlyGame(names, options, (game) => {
    animation = new Animation(game, figureOptionsOf(options));
  });
  if (!animation) return;
  try {
    const onProgress = (done: number, total: number) => showProgress(done < total ? `${done} of ${total} frames` : "");
    plan.add([await encodeGif(animation, (svg) => rasteriser.pixels(svg), { width, delay, onProgress })]);
    rasteriser.warnOfMissingCharacters(names[0] as string);
  } catch (error) {
    fail(`${names[0]}: ${fromSystem(error).message}`);
  } finally {
    animation.free();
  }
};

export const PICTURE_COMMANDS = new Map(Object.entries({ png, gif }));
