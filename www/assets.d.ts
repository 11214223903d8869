// The build turns these files into strings.
declare module "*.css" {
  const css: string;
  export default css;
}

declare module "*.sgf" {
  const sgf: string;
  export default sgf;
}
