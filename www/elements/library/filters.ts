// The fields above the list: words, a player, dates and the order.
import type { SortColumn } from "../../search/types.js";
import { element, setShown } from "../../ui/dom.js";
import { ICONS } from "../../ui/icons.js";
import type { Context } from "./context.js";
import { LIBRARY_ICONS } from "./icons.js";
import type { LibraryKey } from "./messages.js";
import { TEXT_FIELDS } from "./state.js";

const SORT_LABELS = {
  date: "date",
  blackName: "black",
  whiteName: "white",
  event: "event",
  result: "result",
  name: "libraryFile",
} as const;

export const SORT_COLUMNS = Object.keys(SORT_LABELS) as SortColumn[];

export function filters(context: Context, status: HTMLElement) {
  const { labels } = context;

  function field(name: (typeof TEXT_FIELDS)[number], label: LibraryKey, hint: LibraryKey): HTMLInputElement {
    const input = element("input", { type: name === "text" ? "search" : "text", name, autocomplete: "off" });
    input.oninput = () => context.change({ [name]: input.value }, name);
    return labels.bind(labels.bind(input, label, "aria-label"), hint, "placeholder");
  }

  const fields = {
    text: field("text", "libraryFind", "libraryFindHint"),
    player: field("player", "libraryPlayer", "libraryPlayer"),
    dateFrom: field("dateFrom", "libraryFromDate", "libraryFrom"),
    dateTo: field("dateTo", "libraryToDate", "libraryTo"),
  };
  const badDate = labels.bind(element("p", { class: "hint", role: "alert", hidden: "" }), "libraryBadDate");
  const details = element(
    "details",
    {},
    labels.bind(element("summary"), "libraryFilters"),
    element("div", { class: "row" }, fields.player, fields.dateFrom, fields.dateTo),
    badDate,
  );
  const showPosition = labels.textButton("libraryShowPosition", () => context.change({ pane: "position" }, true));
  const forget = labels.iconButton(ICONS.close, "libraryForgetPosition", () => {
    context.change({ position: undefined }, true);
    fields.text.focus({ preventScroll: true });
  });
  const withPosition = labels.bind(element("span"), "libraryWithPosition");
  const searched = element("div", { class: "row searched" }, withPosition, showPosition, forget);
  const options = Object.entries({ "": "libraryAsAdded", ...SORT_LABELS } as const).map(([value, label]) =>
    labels.bind(element("option", { value }), label),
  );
  const sort = labels.bind(element("select", {}, ...options), "librarySortBy", "aria-label");
  sort.onchange = () => context.change({ sort: sort.value as SortColumn }, "order");
  const reverse = labels.iconButton(LIBRARY_ICONS.reverse, "libraryReverse", () =>
    context.change({ isDescending: !context.state.isDescending }, "order"),
  );
  const order = element("div", { class: "row" }, status, sort, reverse);

  return {
    element: element("div", { part: "filters" }, fields.text, details, searched, order),
    showDateFault: (isBad: boolean) => setShown(badDate, isBad),
    render(isPositionShown: boolean): void {
      const { state } = context;
      for (const name of TEXT_FIELDS) {
        if (fields[name].value === state[name]) continue;
        fields[name].value = state[name];
        if (name !== "text" && state[name]) details.open = true;
      }
      sort.value = state.sort;
      reverse.ariaPressed = String(state.isDescending);
      setShown(searched, state.position);
      showPosition.classList.toggle("redundant", isPositionShown);
    },
  };
}
