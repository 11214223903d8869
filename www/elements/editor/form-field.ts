// The editor's entry in a form, and the state that the browser keeps for Back. An edit writes neither.

/** What the user had made, and where they were in it. */
export type Work = { sgf: string; gameIndex: number; path: string };

export class FormField {
  readonly #internals: ElementInternals;
  readonly #read: () => string;
  /** Keeps the entry's place among the form's. The text is put in when the form asks for its data. */
  readonly #placeholder = `sgf-editor ${Math.random()}`;
  #whileInForm: AbortController | undefined;

  constructor(internals: ElementInternals, read: () => string) {
    this.#internals = internals;
    this.#read = read;
    this.keep();
  }

  /** With nothing, Back gives the page's own record. */
  keep(work?: Work): void {
    this.#internals.setFormValue(this.#placeholder, JSON.stringify(work ?? null));
  }

  /** Reads a state that the browser has given back. */
  restore(state: unknown): Work | undefined {
    const work = typeof state === "string" && state.startsWith("{") ? JSON.parse(state) : undefined;
    this.keep(work);
    return work;
  }

  join(form: HTMLFormElement | null): void {
    this.#whileInForm?.abort();
    this.#whileInForm = new AbortController();
    // Capturing, so that the page's own listeners find the text.
    const options = { signal: this.#whileInForm.signal, capture: true };
    form?.addEventListener("formdata", ({ formData }) => this.#fill(formData), options);
  }

  #fill(data: FormData): void {
    const entries = [...data];
    if (!entries.some(([, value]) => value === this.#placeholder)) return;
    const text = this.#read();
    for (const name of new Set(data.keys())) data.delete(name);
    for (const [name, value] of entries) data.append(name, value === this.#placeholder ? text : value);
  }
}
