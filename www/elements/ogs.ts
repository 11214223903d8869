// The addresses of OGS's pages, as `src/routes.tsx` of online-go.com has them, with or without the scheme.
const PAGE = /^\s*(?:https?:\/\/)?(?:www\.)?online-go\.com\/(game|review|demo)\/(?:view\/)?(\d+)/;

/** Where OGS has the SGF of the game, review or demo board that a page of its site shows. */
export function ogsAddress(src: string): string | undefined {
  const [, kind, id] = PAGE.exec(src) ?? [];
  return id && `https://online-go.com/api/v1/${kind === "game" ? "games" : "reviews"}/${id}/sgf`;
}
