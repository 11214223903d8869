import { addBuiltIn } from "../languages/index.js";
import { ja } from "../languages/ja.js";

addBuiltIn("ja", ja);
