import { addBuiltIn } from "../languages/index.js";
import { zhHans } from "../languages/zh-hans.js";

addBuiltIn("zh-hans", zhHans);
