// A live Markdown fence that holds many diagrams, rendered in Node.
import MarkdownIt from "markdown-it";
import { importFromDist } from "./subject.mjs";

const { default: sgf } = await importFromDist("markdown-it.js");

/** @param {number} count */
export function liveFence(count) {
  const diagrams = Array.from({ length: count }, (_, index) => `$$B Shape ${index}\n$$ . X .\n$$ X 1 O\n`);
  const markdown = `~~~go-diagram live\n${diagrams.join("\n")}~~~\n`;
  const start = performance.now();
  const html = new MarkdownIt().use(sgf).render(markdown);
  return { time: performance.now() - start, bytes: Buffer.byteLength(html) };
}
