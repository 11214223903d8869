import { withBase } from "vitepress";
import theme from "vitepress/theme";
import { h, onMounted, ref } from "vue";
import { startMaker } from "./maker.ts";
import "./style.css";

/** A viewer lays itself out for a phone held sideways in any frame that is lower. */
const LEAST_HEIGHT_WITH_PANELS = 510;

function fitToContent({ target: frame }) {
  const { body } = frame.contentDocument;
  const least = body.querySelector("sgf-viewer,sgf-editor,sgf-library") ? LEAST_HEIGHT_WITH_PANELS : 0;
  new frame.contentWindow.ResizeObserver(() => {
    frame.style.height = `${Math.max(least, body.offsetHeight + 6)}px`;
  }).observe(body);
}

const LiveExample = {
  props: ["page"],
  setup({ page }) {
    // A frame that was in the page's HTML could load before anything listens.
    const src = ref();
    onMounted(() => {
      src.value = withBase(`/${page}`);
    });
    const attributes = { class: "live", title: "The example, running", loading: "lazy", allow: "fullscreen" };
    return () =>
      src.value ? h("iframe", { ...attributes, src: src.value, onLoad: fitToContent }) : h("div", { class: "live" });
  },
};

/** Brings the form inside it to life. */
const BoardMaker = {
  setup(_, { slots }) {
    const box = ref();
    onMounted(() => startMaker(box.value, new URL(withBase("/"), location.href)));
    return () => h("div", { ref: box, class: "maker" }, slots.default());
  },
};

export default {
  extends: theme,
  enhanceApp({ app }) {
    // The elements follow a change of the system's theme at once.
    globalThis.matchMedia?.("(prefers-color-scheme: dark)").addEventListener("change", ({ matches }) => {
      document.documentElement.classList.toggle("dark", matches);
    });
    app.component("LiveExample", LiveExample).component("BoardMaker", BoardMaker);
  },
};
