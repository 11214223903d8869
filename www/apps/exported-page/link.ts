// A game in a URL's fragment, which browsers do not send to a server: `#v=1&path=30_2_5&sgf=DATA`.
// DATA is the SGF in UTF-8, compressed as zlib (whose checksum shows damage), in unpadded base64url.

import { t } from "./language.js";
import { asStudyMode, type Study } from "./page-format.js";

type LinkedGame = Study & { sgf: string; path: string };

/** Firefox and Safari refuse, or cut, much longer addresses. */
const LONGEST_FRAGMENT = 60_000;
const LARGEST_RECORD = 8 * 2 ** 20;

async function transformed(
  bytes: Uint8Array<ArrayBuffer>,
  transform: CompressionStream | DecompressionStream,
): Promise<Blob> {
  const reader = new Blob([bytes]).stream().pipeThrough(transform).getReader();
  const chunks: BlobPart[] = [];
  for (let size = 0; ; ) {
    const { value } = await reader.read();
    if (!value) return new Blob(chunks);
    size += value.length;
    if (size > LARGEST_RECORD) throw new RangeError(t("pageLinkUnpacksTooLarge"));
    chunks.push(value);
  }
}

export async function toFragment({ sgf, path, mode, drills }: LinkedGame): Promise<string> {
  const tooLarge = new RangeError(t("pageTooLargeForLink"));
  const text = new TextEncoder().encode(sgf);
  if (text.length > LARGEST_RECORD) throw tooLarge;
  const packed = new Uint8Array(await (await transformed(text, new CompressionStream("deflate"))).arrayBuffer());
  const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(""));
  const fragment = `#v=1&path=${path}${mode ? `&mode=${mode}` : ""}${drills ? `&drills=${drills}` : ""}&sgf=${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
  if (fragment.length > LONGEST_FRAGMENT) throw tooLarge;
  return fragment;
}

/** Nothing if the fragment is not a link to a game. */
export async function fromFragment(fragment: string): Promise<LinkedGame | undefined> {
  const fields = new URLSearchParams(fragment.slice(1));
  const version = fields.get("v");
  const data = fields.get("sgf");
  if (version === null) return undefined;
  if (Number(version) > 1) throw new Error(t("pageLinkIsNewer"));
  if (fragment.length > LONGEST_FRAGMENT) throw new Error(t("pageLinkTooLong"));
  if (version !== "1" || !data) throw new Error(t("pageLinkDamaged"));
  try {
    const packed = Uint8Array.from(atob(data.replaceAll("-", "+").replaceAll("_", "/")), (character) =>
      character.charCodeAt(0),
    );
    return {
      sgf: await (await transformed(packed, new DecompressionStream("deflate"))).text(),
      path: fields.get("path") ?? "0",
      mode: asStudyMode(fields.get("mode")),
      drills: fields.get("drills") ?? "",
    };
  } catch (error) {
    throw error instanceof RangeError ? error : new Error(t("pageLinkDamaged"));
  }
}
