// Everything at once. `auto/` has the same in pieces.
import { defineDiagram } from "./diagram/define.js";
import { addBuiltIn } from "./languages/index.js";
import { ja } from "./languages/ja.js";
import { ko } from "./languages/ko.js";
import { zhHans } from "./languages/zh-hans.js";
import { zhHant } from "./languages/zh-hant.js";
import { defineViewer } from "./viewer/define.js";

addBuiltIn("ja", ja);
addBuiltIn("ko", ko);
addBuiltIn("zh-hans", zhHans);
addBuiltIn("zh-hant", zhHant);

// On a server there is nothing to register with.
if (globalThis.customElements) {
  defineViewer();
  defineDiagram();
}
