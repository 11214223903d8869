// The fields of a form. `fields.css` has their styles.
import { element } from "./dom.js";

export function labelled(text: string, control: HTMLElement, className = ""): HTMLElement {
  return element("label", { class: `field ${className}` }, element("span", {}, text), control);
}

export function checkbox(text: string, checked: boolean): [HTMLInputElement, HTMLElement] {
  const box = Object.assign(element("input", { type: "checkbox" }), { checked });
  return [box, element("label", { class: "check" }, box, text)];
}

export function numberField(
  value: number | string,
  limits: Record<string, string | number | boolean>,
): HTMLInputElement {
  return element("input", { type: "number", value, ...limits });
}

export function choiceOf(choices: (readonly [value: string, text: string])[]): HTMLSelectElement {
  return element("select", {}, ...choices.map(([value, text]) => element("option", { value }, text)));
}
