// Whether a record is worth loading `www/extensions/review` for. It may say yes in vain; `src/review` has the rules.

const SIGNS = /\b(V|KTV?|LZ\w*|SBK.|OGSC|Q..V|CBM|\w\wWR)\[|[:：] ?(\S )?[\d.,]+%|\d v=\d|jueyi|[-?kdp]\\]:|-- chat/;

export function hasReviewSigns(sgf: string): boolean {
  return SIGNS.test(sgf) || (/PC\[OGS:/.test(sgf) && /\bC\[[^[\]]*: /.test(sgf));
}
