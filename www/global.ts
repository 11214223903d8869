// What both classic scripts do: define the elements and `SgfViewer`, and upgrade the page if asked.
import "./core/disposable.js";
import "./register.js";
import { SgfError } from "./core/error.js";
import { init } from "./core/init.js";
import { registerLanguage } from "./core/languages/tables.js";
import { parse, parseSync } from "./core/parse.js";
import { upgradeAsAsked, upgradeBlocks } from "./elements/upgrade/index.js";

// A second copy leaves the first in charge, since the elements are the first's.
const scope = globalThis as { SgfViewer?: object };
scope.SgfViewer ??= { init, parse, parseSync, SgfError, registerLanguage, upgradeBlocks };

const settings = globalThis.document?.currentScript?.dataset;
if (settings && "upgrade" in settings) {
  const upgrade = () => upgradeAsAsked(settings);
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", upgrade);
  else upgrade();
}
