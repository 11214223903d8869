// dist/sgf-review.js: the reviews as a classic script, for whichever of the others is on the page.
import { shared } from "../../core/shared.js";
import { addToKifu, addToViewer, evaluations, graphSvg, stripped } from "./index.js";

shared("review", { addToKifu, addToViewer, evaluations, graphSvg, stripped });
