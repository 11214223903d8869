// Supplies the `languages:` modules that `www/assets.d.ts` declares, so that no source lists the languages.
import { gzipSync } from "node:zlib";
import { languageNames, readLanguage } from "./languages.mjs";
import { root } from "./run.mjs";

/** The keys of each excerpt. @type {Record<string, RegExp>} */
const EXCERPTS = {
  pictures: /^(black|white|pictureTitle|pictureLabels|notePass|(note|circle|square|triangle|cross|selected)At)$/,
  poster: /^(first|previous|next|last)$/,
  verdicts: /^verdict[A-Z]/,
};

/** The keys of the offline and exported pages, and the entry points that show them. @type {[RegExp, RegExp][]} */
const APP_KEYS = [
  [/^page[A-Z]/, /apps\W+(exported-page|offline)\W+main/],
  [/^offline[A-Z]/, /apps\W+offline\W+main/],
];

/** A language, less the messages of the apps that are not being built. @param {string} name @param {unknown} entryPoints */
function tableFor(name, entryPoints) {
  const unused = APP_KEYS.filter(([, entry]) => !entry.test(JSON.stringify(entryPoints ?? [])));
  const entries = Object.entries(readLanguage(name));
  return Object.fromEntries(entries.filter(([key]) => !unused.some(([keys]) => keys.test(key))));
}

const exporting = (/** @type {unknown} */ value) => `export default ${JSON.stringify(value)};`;

function excerpt(/** @type {string} */ kind) {
  const entries = (/** @type {string} */ name) =>
    Object.entries(readLanguage(name)).filter(([key]) => EXCERPTS[kind]?.test(key));
  return Object.fromEntries(languageNames().map((name) => [name, Object.fromEntries(entries(name))]));
}

function chunkLoaders() {
  const loaders = languageNames().map((name) => `"${name}": () => import("languages:table/${name}")`);
  return `export default { ${loaders} };`;
}

/** They are gzipped, because a script that is all ASCII spends six bytes on a Russian letter. */
function packedLoaders() {
  const names = languageNames();
  const imports = names.map((name, index) => `import packed${index} from "languages:packed/${name}";`);
  const loaders = names.map((name, index) => `"${name}": () => JSON.parse(strFromU8(gunzipSync(packed${index})))`);
  return `import { gunzipSync, strFromU8 } from "fflate"; ${imports.join("")} export default { ${loaders} };`;
}

/** @type {import("esbuild").Plugin} */
export const LANGUAGES = {
  name: "languages",
  setup(plugin) {
    const { splitting, platform, entryPoints } = plugin.initialOptions;
    /** @type {Record<string, (name: string) => string | Uint8Array>} */
    const modules = {
      names: () => exporting(languageNames()),
      loaders: splitting && platform !== "node" ? chunkLoaders : packedLoaders,
      table: (name) => exporting(tableFor(name, entryPoints)),
      packed: (name) => gzipSync(JSON.stringify(tableFor(name, entryPoints)), { level: 9 }),
      excerpt: (kind) => exporting(excerpt(kind)),
    };
    plugin.onResolve({ filter: /^languages:/ }, ({ path }) => ({
      path: path.replace("languages:", ""),
      namespace: "languages",
    }));
    plugin.onLoad({ filter: /./, namespace: "languages" }, ({ path }) => {
      const [kind = "", name = ""] = path.split("/");
      return { contents: modules[kind]?.(name), loader: kind === "packed" ? "binary" : "js", resolveDir: root };
    });
  },
};
