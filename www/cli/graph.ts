// `svg --graph`: a review's graph, with its words in the language of `--lang`.
import type { Review } from "../core/review.js";
import { join } from "../elements/words.js";
import { en, type ReviewKey } from "../extensions/review/messages.js";
import { valueInWords } from "../extensions/review/words.js";
import { escapeHtml } from "../markdown/markup.js";
import { addMessages, type Translate, translatorFor } from "../ui/languages/index.js";
import type { Options } from "./options.js";

const MISTAKE_LISTS = { B: "reviewBlackMistakeList", W: "reviewWhiteMistakeList" } as const;

export function drawGraph(review: Review, path: string, { theme = "", lang = "en" }: Options): string {
  addMessages({ en });
  const t = translatorFor(lang) as Translate<ReviewKey>;
  const { steps, plot } = review.line(path);
  const last = steps.findLast((step) => (step.blackWinRate ?? step.blackLead) !== undefined);
  const mistakes = Object.entries(MISTAKE_LISTS).map(([side, key]) => {
    const own = steps.filter(({ move, loss }) => move?.color === side && loss?.isMistake);
    return own.length && t(key, join(own.map(({ moveNumber }) => moveNumber)));
  });
  const texts: Record<string, string> = {
    title: t("reviewGraph"),
    description: `${join([last && t("reviewAfterMove", last.moveNumber, valueInWords(last, t)), ...mistakes], ". ")}.`,
    winRate: t("reviewPictureWinRate"),
    mistakes: t("reviewPictureMistakes"),
    lead: t("reviewPictureLead"),
    top: t("reviewPictureBlack", plot.leadScale),
    bottom: t("reviewPictureWhite", plot.leadScale),
  };
  return review.svg(path, theme, (name) => escapeHtml(texts[name] ?? ""));
}
