// What the build turns into strings and bytes.
declare module "*.css" {
  const css: string;
  export default css;
}

declare module "*.sgf" {
  const sgf: string;
  export default sgf;
}

declare module "*.wasm.gz" {
  const gzipped: Uint8Array;
  export default gzipped;
}

/** The text of a script or a page that another one carries. */
declare module "generated:*" {
  const text: string;
  export default text;
}

// `scripts/languages-plugin.mjs` makes these from the files in `languages/`.
declare module "languages:names" {
  const names: string[];
  export default names;
}

/** By name. In Node and the one-file scripts a table is there at once; elsewhere it is a chunk. */
declare module "languages:loaders" {
  type Table = import("./core/languages/types.js").Table;
  const loaders: Partial<Record<string, () => Table | Promise<{ default: Table }>>>;
  export default loaders;
}

/** A few messages of every language, by its name, for what cannot wait for a file. */
declare module "languages:excerpt/*" {
  const tables: Record<string, import("./core/languages/types.js").Table>;
  export default tables;
}
