// `convert --merge`: every game of every input as one tree.
import { gameToSGF } from "../core/collection.js";
import type { EditableGame } from "../core/editing/types.js";
import { SgfError } from "../core/error.js";
import type { Collection } from "../core/types.js";
import { forEachRecord } from "./inputs.js";
import type { Options } from "./options.js";
import type { Plan } from "./plan.js";
import { reportRepairs } from "./repairs.js";
import { fail } from "./terminal.js";

/** No text, if no game could be read. A game that does not fit the first is reported and left out. */
export async function merged(
  names: string[],
  options: Options,
  plan: Plan,
  omit: string[],
): Promise<string | undefined> {
  // Only this command pays for the editor's wasm.
  const document = await (await import("../node/editor.js")).newDocument();
  let tree: EditableGame | undefined;
  // A function of its own: in a loop, esbuild's `using` would throw one game's error again for the next.
  const add = (collection: Collection, index: number) => {
    using game = collection.game(index);
    if (tree) {
      tree.merge(game);
    } else {
      document.addGames(gameToSGF(collection, index));
      tree = document.game(1);
    }
  };
  await forEachRecord(names, options, (collection, name) => {
    for (let index = 0; index < collection.length; index++) {
      try {
        add(collection, index);
      } catch (error) {
        if (!(error instanceof SgfError)) throw error;
        fail(`${name}: ${collection.length > 1 ? `game ${index + 1}: ` : ""}${error.message}`);
      }
    }
    reportRepairs(collection, name, plan);
  });
  return tree?.toSGF({ omit });
}
