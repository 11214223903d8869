// `import type {} from "sgf-viewer/react"` teaches JSX the two elements.
import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type {
  DiagramSettings,
  SgfDiagramElement,
  SgfEvents,
  SgfViewerElement,
  TemplateAttributes,
  ViewerSettings,
} from "../elements/types.js";

type Listeners = { [Type in keyof SgfEvents as `on${Type}`]?: (event: SgfEvents[Type]) => void };
type Props<Element, Settings> = DetailedHTMLProps<HTMLAttributes<Element>, Element> &
  TemplateAttributes<Settings> &
  Listeners;

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "sgf-viewer": Props<SgfViewerElement, ViewerSettings>;
      "sgf-diagram": Props<SgfDiagramElement, DiagramSettings>;
    }
  }
}
