import { en } from "./en.js";
import { ja } from "./ja.js";
import { ko } from "./ko.js";
import { zhHans } from "./zh-hans.js";
import { zhHant } from "./zh-hant.js";

export type ReviewKey = keyof typeof en;

export const messages = { en, ja, ko, "zh-hans": zhHans, "zh-hant": zhHant };
