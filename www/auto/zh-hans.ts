import { addBuiltIn } from "../ui/languages/index.js";
import { zhHans } from "../ui/languages/zh-hans.js";

addBuiltIn("zh-hans", zhHans);
