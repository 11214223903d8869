// Whether a record is worth loading `www/review` for. It may say yes in vain; `src/review` has the rules.

const SIGNS =
  /\b(V|KTV?|LZ(OP)?2?|SBK[VS]|OGSC|Q(LZ|KG)V|CBM|(BW|VN|MC)WR)\[|[:：] ?(\S )?[\d.,]+%|\d v=\d|jueyi|[-?kdp]\\]:|-- chat/;

export function hasReviewSigns(sgf: string): boolean {
  return SIGNS.test(sgf) || (/PC\[OGS:/.test(sgf) && /\bC\[[^[\]]*: /.test(sgf));
}
