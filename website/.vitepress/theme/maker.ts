// "Make a board": from a record and some options to a tag, a fence, a picture or a whole page.
import type * as Core from "../../../www/core/index.js";
import type { SgfViewerElement } from "../../../www/elements/types.js";

const PNG_WIDTH = 1200;
/** Where the form is kept while the visitor reads another page. */
const DRAFT = "sgf-viewer:maker";

function save(name: string, content: BlobPart, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function pngOf(svg: string): Promise<Blob> {
  const image = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await image.decode();
  const canvas = new OffscreenCanvas(PNG_WIDTH, Math.round((PNG_WIDTH * image.height) / image.width));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

/** The element's name and attributes. A field that is hidden does not count. */
function choicesIn(form: HTMLFormElement): { tag: string; attributes: [string, string][] } {
  const kind = (form.elements.namedItem("kind") as HTMLSelectElement).value;
  const attributes: [string, string][] = ["problem", "guess"].includes(kind) ? [["mode", kind]] : [];
  for (const label of form.querySelectorAll<HTMLElement>("[data-for]")) {
    label.hidden = !label.dataset.for?.split(" ").includes(kind);
    const { name, type, value, checked } = label.querySelector("input,select") as HTMLInputElement;
    const isFlag = type === "checkbox";
    if (!label.hidden && (isFlag ? checked : value.trim())) attributes.push([name, isFlag ? "" : value.trim()]);
  }
  return { tag: kind === "diagram" ? "sgf-diagram" : "sgf-viewer", attributes };
}

function fenceOf(record: string, attributes: [string, string][], isLive: boolean): string {
  const longest = (record.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const marks = "`".repeat(longest + 1);
  const words = attributes.map(([name, value]) =>
    value ? `${name}=${/\s/.test(value) ? `"${value}"` : value}` : name,
  );
  const language = record.startsWith("$$") ? "go-diagram" : "sgf";
  return `${marks}${[language, ...(isLive ? ["live"] : []), ...words].join(" ")}\n${record}\n${marks}`;
}

export function startMaker(box: HTMLElement, site: URL): void {
  const part = <T extends HTMLElement>(selector: string) => box.querySelector(selector) as T;
  const form = part<HTMLFormElement>("form");
  const field = part<HTMLTextAreaElement>("[name=record]");
  const status = part("[role=status]");
  const outputs = { tag: part<HTMLTextAreaElement>("#tag"), fence: part<HTMLTextAreaElement>("#fence") };
  const core = (): Promise<typeof Core> => import(/* @vite-ignore */ new URL("dist/core.js", site).href);
  const fileError = part("[role=alert]");
  const fields = [...form.querySelectorAll<HTMLInputElement>("[name]")];
  const buttons = box.querySelectorAll<HTMLButtonElement>("button[value]");
  let shown: SgfViewerElement | undefined;

  async function attempt(action: () => unknown, report = status): Promise<void> {
    try {
      await action();
    } catch (error) {
      report.textContent = (error as Error).message;
    }
  }

  function update(): void {
    const record = field.value.trim();
    const { tag, attributes } = choicesIn(form);
    // In a document of its own, it stays plain markup.
    const markup = document.implementation.createHTMLDocument().createElement(tag);
    for (const [name, value] of [...attributes, ["source", record]])
      markup.setAttribute(name as string, value as string);
    const script = `<script src="${new URL("dist/sgf-viewer.js", site)}" defer></script>`;
    outputs.tag.value = `${script}\n${markup.outerHTML}`;
    outputs.fence.value = fenceOf(record, attributes, tag === "sgf-viewer");
    shown = record ? (document.importNode(markup) as SgfViewerElement) : undefined;
    part(".preview").replaceChildren(...(shown ? [shown] : ["Paste a record, or drop its file here."]));
    status.textContent = fileError.textContent = "";
    offerIfShown(shown);
    const values = fields.map((one) => (one.type === "checkbox" ? one.checked : one.value));
    attempt(() => sessionStorage.setItem(DRAFT, JSON.stringify(values)), document.createElement("p"));
  }

  /** A tag that would show an error is not offered. */
  async function offerIfShown(element: SgfViewerElement | undefined): Promise<void> {
    await customElements.whenDefined(element?.localName ?? "sgf-viewer");
    const works = await element?.ready.then(
      () => true,
      () => false,
    );
    if (element !== shown) return;
    for (const button of buttons) button.disabled = !works;
    if (!works) outputs.tag.value = outputs.fence.value = "";
  }

  function recordChanged(): void {
    const kind = part<HTMLSelectElement>("[name=kind]");
    if (field.value.trimStart().startsWith("$$") && kind.value === "game") kind.value = "diagram";
    update();
  }

  async function open(file: File | undefined): Promise<void> {
    if (!file) return;
    const collection = await (await core()).parse(file);
    field.value = collection.toSGF();
    collection.free();
    recordChanged();
  }

  /** What the preview now shows. */
  async function svg(): Promise<string> {
    await shown?.ready;
    if (!shown?.game) throw new Error("There is no board to draw yet.");
    const { tag, attributes } = choicesIn(form);
    const options = Object.fromEntries(attributes.map(([name, value]) => [name, value || true]));
    const isDiagram = tag === "sgf-diagram";
    const isWholeGame = isDiagram && !options.move && !options.moves && !field.value.trim().startsWith("$$");
    const moves = isWholeGame ? { moves: "1-" } : {};
    return shown.game.toSVG({
      coordinates: !isDiagram,
      crop: options.mode === "problem" ? "auto" : undefined,
      ...moves,
      ...options,
    });
  }

  async function copy(output: HTMLTextAreaElement): Promise<void> {
    output.select();
    await navigator.clipboard.writeText(output.value);
    status.textContent = "Copied.";
  }

  const actions: Record<string, () => unknown> = {
    tag: () => copy(outputs.tag),
    fence: () => copy(outputs.fence),
    svg: async () => save("board.svg", await svg(), "image/svg+xml"),
    png: async () => save("board.png", await pngOf(await svg()), "image/png"),
    page() {
      const head = '<!doctype html>\n<meta charset="utf-8">\n<meta name="viewport" content="width=device-width">';
      save("board.html", `${head}\n<title>A Go board</title>\n${outputs.tag.value}\n`, "text/html");
    },
  };
  for (const button of buttons) button.onclick = () => attempt(() => actions[button.value]?.());

  const picker = part<HTMLInputElement>("[type=file]");
  form.oninput = ({ target }) => {
    if (target === picker) attempt(() => open(picker.files?.[0]), fileError);
    else if (target === field) recordChanged();
    else update();
  };
  form.onsubmit = (event) => event.preventDefault();
  box.ondragover = (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault();
  box.ondrop = (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    attempt(() => open(file), fileError);
  };
  attempt(() => {
    const values: (string | boolean)[] = JSON.parse(sessionStorage.getItem(DRAFT) ?? "[]");
    for (const [at, value] of values.entries())
      Object.assign(fields[at] ?? {}, typeof value === "string" ? { value } : { checked: value });
  });
  field.value ||=
    "(;PB[Shusaku]PW[Gennan Inseki];B[qd];W[dc];B[pq];W[oc];B[cp];W[cf];B[ep];W[qo];B[pe]C[Shusaku’s diagonal move.])";
  update();
}
