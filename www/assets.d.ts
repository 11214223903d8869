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
