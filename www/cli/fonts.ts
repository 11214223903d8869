// The font files that a picture may use, best first.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, delimiter, join } from "node:path";
import { fromSystem } from "./terminal.js";
import { CommandError } from "./usage.js";

/** TrueType in two spellings, OpenType, a collection and WOFF2. */
const SIGNATURES = ["\0\x01\0\0", "true", "OTTO", "ttcf", "wOF2"];

/** Plain faces that Linux, macOS and Windows come with. Opening every font to see what it holds would take minutes. */
const SYSTEM_FONTS = [
  /^(NotoSansCJK|SourceHanSans|NotoSans(?=SC|TC|JP|KR))\w*(-Regular|-VF|\[wght\])?\./i,
  /^(PingFang|Hiragino Sans GB|AppleSDGothicNeo|msyh|msjh|YuGothR|meiryo|malgun)\./i,
  /^(wqy-\w+|DroidSansFallback\w*|ipa\w*gp?|NanumGothic|msgothic|simsun|Arial Unicode)\./i,
  /^(DejaVuSans|segoeui|seguisym|tahoma|Thonburi|Loma|Garuda)\./i,
  /^NotoSans(Thai|Arabic|Hebrew|Devanagari|Symbols2?)?-Regular\./i,
];

function systemFolders(): string[] {
  const { env, platform } = process;
  if (platform === "darwin") return [join(homedir(), "Library/Fonts"), "/Library/Fonts", "/System/Library/Fonts"];
  if (platform === "win32") {
    return [join(env.WINDIR ?? "C:\\Windows", "Fonts"), join(env.LOCALAPPDATA ?? homedir(), "Microsoft/Windows/Fonts")];
  }
  const shared = (env.XDG_DATA_DIRS || "/usr/local/share:/usr/share").split(delimiter);
  const folders = [env.XDG_DATA_HOME || join(homedir(), ".local/share"), ...shared];
  return [...folders.map((folder) => join(folder, "fonts")), join(homedir(), ".fonts")];
}

function filesUnder(folder: string): string[] {
  try {
    return readdirSync(folder, { recursive: true, encoding: "utf8" })
      .map((name) => join(folder, name))
      .sort();
  } catch {
    return [];
  }
}

export function readFont(path: string): Uint8Array {
  let bytes: Buffer | undefined;
  try {
    // A device may have no end.
    if (statSync(path).isFile()) bytes = readFileSync(path);
  } catch (error) {
    throw new CommandError(`The font ${path} cannot be read. ${fromSystem(error).message}`);
  }
  if (bytes && SIGNATURES.includes(bytes.toString("latin1", 0, 4))) return bytes;
  throw new CommandError(`--font takes a TTF, OTF, TTC or WOFF2 file, and ${path} is none of those.`);
}

/** Only for characters that the package's own font lacks, and read only as far as they are needed. */
export function* systemFonts(): Generator<Uint8Array> {
  const paths = systemFolders().flatMap(filesUnder);
  for (const path of SYSTEM_FONTS.flatMap((name) => paths.filter((path) => name.test(basename(path))))) {
    try {
      yield readFont(path);
    } catch {
      // The next may do.
    }
  }
}
