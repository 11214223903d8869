/** FNV-1a, with the length. It is part of the keys under which things are stored. */
export function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x1000193);
  return `${text.length}-${hash >>> 0}`;
}
