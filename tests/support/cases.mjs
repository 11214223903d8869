import { readdirSync, readFileSync } from "node:fs";

const folder = new URL("../cases/", import.meta.url);

/** The cases that open, each with its `bytes`. */
export const cases = readdirSync(folder)
  .filter((name) => name.endsWith(".json"))
  .flatMap((name) => JSON.parse(readFileSync(new URL(name, folder), "utf8")))
  .filter(({ expect }) => !expect.error)
  .map((entry) => ({
    ...entry,
    bytes: entry.input === undefined ? Buffer.from(entry.input_base64, "base64") : Buffer.from(entry.input),
  }));

/** Where Node's own decoders differ from the browsers': a CP949 syllable, and Windows-1252 quotation marks. */
export const AWKWARD_TEXT = [
  { bytes: Buffer.from("(;CA[EUC-KR]C[\x8c\x63])", "latin1"), comment: "똠" },
  { bytes: Buffer.from("(;CA[ISO-8859-1]C[\x93a\x94])", "latin1"), comment: "“a”" },
];
