// `import type {} from "sgf-viewer/react"` teaches JSX the elements.
import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { EditorEvents, EditorSettings, SgfEditorElement } from "../elements/editor/types.js";
import type {
  DiagramSettings,
  SgfDiagramElement,
  SgfEvents,
  SgfViewerElement,
  TemplateAttributes,
  ViewerSettings,
} from "../elements/types.js";

type Listeners<Events = SgfEvents> = { [Type in keyof Events & string as `on${Type}`]?: (event: Events[Type]) => void };
type Props<Element, Settings> = DetailedHTMLProps<HTMLAttributes<Element>, Element> &
  TemplateAttributes<Settings> &
  Listeners;

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "sgf-viewer": Props<SgfViewerElement, ViewerSettings>;
      "sgf-editor": Props<SgfEditorElement, EditorSettings> & Listeners<EditorEvents>;
      "sgf-diagram": Props<SgfDiagramElement, DiagramSettings>;
    }
  }
}
