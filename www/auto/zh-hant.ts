import { addBuiltIn } from "../languages/index.js";
import { zhHant } from "../languages/zh-hant.js";

addBuiltIn("zh-hant", zhHant);
