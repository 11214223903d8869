/** Black or white, whichever has more contrast with a CSS colour. They are equal at this lightness. */
export function inkOn(color: string): string {
  return `lch(from ${color} calc((49.44 - l)*999) 0 0/1)`;
}
