// A review's facts in the reader's language.

import type { Loss, Step } from "#wasm/sgf_review.js";
import type { Color, Move } from "../../core/types.js";
import type { Session } from "../../elements/session.js";
import { colorName, join, placeName, sideOf } from "../../elements/words.js";
import { numberAt, type Translate } from "../../ui/languages/index.js";
import type { ReviewKey } from "./messages.js";

/** By grade. */
export const GRADES = [
  "reviewAccurate",
  "reviewSmallLoss",
  "reviewInaccuracy",
  "reviewMistake",
  "reviewBigMistake",
  "reviewBlunder",
] as const;

type Value = Pick<Step, "blackWinRate" | "blackLead">;

export const tenths = (value: number) => ({ value, digits: 1 });
const percent = (value: number) => ({ value, digits: 1, style: "percent" }) as const;

export function valueInWords({ blackWinRate: rate, blackLead: lead }: Value, t: Translate<ReviewKey>): string {
  const facts = [
    rate !== undefined && t("reviewWinRate", percent(rate)),
    lead !== undefined && t(lead < 0 ? "reviewWhiteLeads" : "reviewBlackLeads", tenths(Math.abs(lead))),
  ];
  return join(facts) || t("reviewNoValue");
}

export class Words {
  readonly t: Translate<ReviewKey>;
  readonly #session: Session;

  constructor(session: Session) {
    this.t = session.translate as Translate<ReviewKey>;
    this.#session = session;
  }

  percent(share: number): string {
    return numberAt(this.#session.host, percent(share));
  }

  /** Such as "+1.2". */
  signed(points: number): string {
    return (points <= -0.05 ? "−" : "+") + numberAt(this.#session.host, tenths(Math.abs(points)));
  }

  side(color: Color): string {
    return colorName(color, this.t);
  }

  place(move: Move): string {
    return placeName(move, this.#session, this.t);
  }

  /** Such as "Black 33, C2". */
  move({ move, moveNumber }: Step): string {
    if (!move) return this.t("reviewMove", moveNumber);
    return join([this.t(`${sideOf(move.color)}Move`, moveNumber), this.place(move)]);
  }

  better(move: Move): string {
    return move.point ? this.t("reviewBetter", this.place(move)) : this.t("reviewBetterPass");
  }

  /** Such as "In place of Black 33, C2". */
  instead({ move, moveNumber }: Step): string {
    const key = move?.color === "W" ? "reviewInsteadOfWhite" : "reviewInsteadOfBlack";
    return move ? join([this.t(key, moveNumber), this.place(move)]) : "";
  }

  /** Such as "White +1.2". */
  lead(blackLead: number): string {
    return this.t(blackLead < 0 ? "reviewWhiteAhead" : "reviewBlackAhead", tenths(Math.abs(blackLead)));
  }

  value(value: Value = {}): string {
    return valueInWords(value, this.t);
  }

  grade({ grade }: Pick<Loss, "grade">): string {
    return this.t(GRADES[grade] as ReviewKey);
  }

  /** Such as "−4.2 points" and "−8.1%". A loss that would be written as 0 is left out. */
  amounts({ points = 0, winRate = 0 }: Pick<Loss, "points" | "winRate">): string[] {
    const amounts = [
      points >= 0.05 && this.t("reviewPointsLost", tenths(points)),
      winRate >= 0.0005 && `−${this.percent(winRate)}`,
    ];
    return amounts.filter((amount) => amount !== false);
  }

  loss(loss: Loss): string {
    return join([this.grade(loss), ...this.amounts(loss)]);
  }
}
