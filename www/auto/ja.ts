import { addBuiltIn } from "../ui/languages/index.js";
import { ja } from "../ui/languages/ja.js";

addBuiltIn("ja", ja);
