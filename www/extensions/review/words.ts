// A review's facts in the reader's language.
import type { Color, Move } from "../../core/types.js";
import type { Session } from "../../elements/session.js";
import { languageAt, type MessageKey } from "../../ui/languages/index.js";
import { BUILT_IN_BY_TAG, lookUp } from "../../ui/languages/tags.js";
import { en, type ReviewMessages } from "./messages/en.js";
import { ja } from "./messages/ja.js";
import { ko } from "./messages/ko.js";
import { zhHans } from "./messages/zh-hans.js";
import { zhHant } from "./messages/zh-hant.js";
import type { ReviewedRecord } from "./record.js";
import type { Loss, Step, Value } from "./types.js";

const BUILT_IN = { ja, ko, "zh-hans": zhHans, "zh-hant": zhHant };

/** By grade. */
export const GRADES = [
  "reviewAccurate",
  "reviewSmallLoss",
  "reviewInaccuracy",
  "reviewMistake",
  "reviewBigMistake",
  "reviewBlunder",
] as const;

export type ReviewKey = keyof ReviewMessages;

export const percent = (share: number) => `${(share * 100).toFixed(1)}%`;
export const listed = (parts: unknown[], separator = ", ") => parts.filter(Boolean).join(separator);

export class Words {
  readonly #session: Session;
  readonly #record: ReviewedRecord;
  readonly #messages: ReviewMessages;

  constructor(session: Session, record: ReviewedRecord) {
    const language = lookUp(BUILT_IN_BY_TAG, languageAt(session.host));
    this.#session = session;
    this.#record = record;
    this.#messages = language ? BUILT_IN[language] : en;
  }

  /** What a page gave to `registerLanguage` comes first. */
  say(key: ReviewKey, ...values: (string | number)[]): string {
    const text = this.#session.translate(key as MessageKey) ?? this.#messages[key];
    return values.length ? text.replace(/\$(\d)/g, (_, at) => String(values[at - 1])) : text;
  }

  side(color: Color): string {
    return this.#session.translate(color === "B" ? "black" : "white");
  }

  place(move: Move): string {
    return this.#record.placeOf(move) ?? this.#session.translate("pass");
  }

  /** Such as "Black 33, C2". */
  move({ move, moveNumber }: Step): string {
    return move ? `${this.side(move.color)} ${moveNumber}, ${this.place(move)}` : this.say("reviewMove", moveNumber);
  }

  /** Such as "White +1.2". */
  lead(blackLead: number): string {
    return `${this.side(blackLead < 0 ? "W" : "B")} +${Math.abs(blackLead).toFixed(1)}`;
  }

  value({ blackWinRate: rate, blackLead: lead }: Value = {}): string {
    const facts = [
      rate !== undefined && this.say("reviewWinRate", percent(rate)),
      lead !== undefined && this.say("reviewLead", this.side(lead < 0 ? "W" : "B"), Math.abs(lead).toFixed(1)),
    ];
    return listed(facts) || this.say("reviewNoValue");
  }

  grade({ grade }: Loss): string {
    return this.say(GRADES[grade] as ReviewKey);
  }

  /** Such as "−4.2 points" and "−8.1%". A loss that would be written as 0 is left out. */
  amounts({ points = 0, winRate = 0 }: Pick<Loss, "points" | "winRate">): string[] {
    const amounts = [
      points >= 0.05 && this.say("reviewPoints", `−${points.toFixed(1)}`),
      winRate >= 0.0005 && `−${percent(winRate)}`,
    ];
    return amounts.filter((amount) => amount !== false);
  }

  loss(loss: Loss): string {
    return listed([this.grade(loss), ...this.amounts(loss)]);
  }
}
