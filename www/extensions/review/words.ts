// A review's facts in the reader's language.

import type { Loss, Step } from "#wasm/sgf_review.js";
import type { Review } from "../../core/review.js";
import type { Color, Move } from "../../core/types.js";
import type { Session } from "../../elements/session.js";
import { colorName, join } from "../../elements/words.js";
import type { Translate } from "../../ui/languages/index.js";
import type { ReviewKey } from "./messages/index.js";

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

export const percent = (share: number) => `${(share * 100).toFixed(1)}%`;

export class Words {
  readonly t: Translate<ReviewKey>;
  readonly #record: Review;

  constructor(session: Session, record: Review) {
    this.t = session.translate as Translate<ReviewKey>;
    this.#record = record;
  }

  side(color: Color): string {
    return colorName(color, this.t);
  }

  place(move: Move): string {
    return this.#record.placeOf(move) ?? this.t("pass");
  }

  /** Such as "Black 33, C2". */
  move({ move, moveNumber }: Step): string {
    return move ? `${this.side(move.color)} ${moveNumber}, ${this.place(move)}` : this.t("reviewMove", moveNumber);
  }

  /** Such as "White +1.2". */
  lead(blackLead: number): string {
    return `${this.side(blackLead < 0 ? "W" : "B")} +${Math.abs(blackLead).toFixed(1)}`;
  }

  value({ blackWinRate: rate, blackLead: lead }: Value = {}): string {
    const facts = [
      rate !== undefined && this.t("reviewWinRate", percent(rate)),
      lead !== undefined && this.t("reviewLead", this.side(lead < 0 ? "W" : "B"), Math.abs(lead).toFixed(1)),
    ];
    return join(facts) || this.t("reviewNoValue");
  }

  grade({ grade }: Loss): string {
    return this.t(GRADES[grade] as ReviewKey);
  }

  /** Such as "−4.2 points" and "−8.1%". A loss that would be written as 0 is left out. */
  amounts({ points = 0, winRate = 0 }: Pick<Loss, "points" | "winRate">): string[] {
    const amounts = [
      points >= 0.05 && this.t("reviewPoints", `−${points.toFixed(1)}`),
      winRate >= 0.0005 && `−${percent(winRate)}`,
    ];
    return amounts.filter((amount) => amount !== false);
  }

  loss(loss: Loss): string {
    return join([this.grade(loss), ...this.amounts(loss)]);
  }
}
