import { addBuiltIn } from "../ui/languages/index.js";
import { zhHant } from "../ui/languages/zh-hant.js";

addBuiltIn("zh-hant", zhHant);
