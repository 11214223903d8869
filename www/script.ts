// dist/sgf-viewer.js: the package as one classic script.

import { upgradeAsAsked } from "./elements/upgrade/index.js";
import { init, parse, parseSync, registerLanguage, SgfError, upgradeBlocks } from "./index.js";

// A second copy leaves the first in charge, since the elements are the first's.
const scope = globalThis as { SgfViewer?: object };
scope.SgfViewer ??= { init, parse, parseSync, SgfError, registerLanguage, upgradeBlocks };

const settings = globalThis.document?.currentScript?.dataset;
if (settings && "upgrade" in settings) {
  const upgrade = () => upgradeAsAsked(settings);
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", upgrade);
  else upgrade();
}
