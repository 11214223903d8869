// The sounds of stones, made by code. Only a board with `sound` loads this.
import { cell as Cell } from "#wasm/constants.js";
import type { Figure } from "#wasm/sgf_viewer.js";

/** A struck thing rings in a few modes, each with its hertz, its loudness and the seconds in which it dies away. */
type Modes = [hertz: number, loudness: number, seconds: number][];

/** The board's low knock, and the stone's own snap. */
const STONE_ON_WOOD: Modes = [
  [410, 0.16, 0.02],
  [930, 0.2, 0.014],
  [1870, 0.16, 0.008],
  [3300, 0.12, 0.004],
  [5600, 0.08, 0.002],
];
const STONE_ON_STONE: Modes = [
  [2900, 0.09, 0.006],
  [4700, 0.08, 0.005],
  [7300, 0.05, 0.003],
];
const MOST_CAPTURES_HEARD = 6;

let context: AudioContext | undefined;

function strike(audio: AudioContext, modes: Modes, delay: number): void {
  const start = audio.currentTime + delay;
  // No two stones sound quite the same.
  const pitch = 0.94 + Math.random() * 0.12;
  for (const [hertz, loudness, seconds] of modes) {
    const tone = new OscillatorNode(audio, { frequency: hertz * pitch });
    const volume = new GainNode(audio, { gain: loudness });
    volume.gain.setTargetAtTime(0, start, seconds);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + seconds * 8);
  }
}

/** Sounds the change, if it is one stone and what that took. */
export function playMove(before: Figure, after: Figure): void {
  // Before the reader has touched the page, the browser would hold the sounds back and then play them all at once.
  if (!navigator.userActivation.hasBeenActive || before.cells.length !== after.cells.length) return;
  const added: number[] = [];
  const removed: number[] = [];
  after.cells.forEach((cell, index) => {
    const was = before.cells[index] as number;
    if (!(cell & was & Cell.VISIBLE) || !((cell ^ was) & Cell.STONE)) return;
    if (cell & Cell.STONE) added.push(cell & Cell.STONE);
    else removed.push(was & Cell.STONE);
  });
  if (added.length !== 1) return;
  context ??= new AudioContext();
  context.resume();
  strike(context, STONE_ON_WOOD, 0.01);
  const captures = Math.min(removed.filter((color) => color !== added[0]).length, MOST_CAPTURES_HEARD);
  for (let count = 0; count < captures; count++)
    strike(context, STONE_ON_STONE, 0.2 + count * 0.06 + Math.random() * 0.03);
}
