import { addBuiltIn } from "./index.js";
import { ja } from "./ja.js";
import { ko } from "./ko.js";
import { zhHans } from "./zh-hans.js";
import { zhHant } from "./zh-hant.js";

addBuiltIn("ja", ja);
addBuiltIn("ko", ko);
addBuiltIn("zh-hans", zhHans);
addBuiltIn("zh-hant", zhHant);
