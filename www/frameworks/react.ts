// `import type {} from "sgf-viewer/react"` teaches JSX the elements.
import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { BoardEvents, BoardSettings, SgfBoardElement } from "../elements/board/types.js";
import type { EditorEvents, EditorSettings, SgfEditorElement } from "../elements/editor/types.js";
import type { LibraryEvents, LibrarySettings, SgfLibraryElement } from "../elements/library/types.js";
import type {
  DiagramSettings,
  SgfDiagramElement,
  SgfEvents,
  SgfViewerElement,
  TemplateAttributes,
  ViewerSettings,
} from "../elements/types.js";

type Listeners<Events> = { [Type in keyof Events & string as `on${Type}`]?: (event: Events[Type]) => void };
type Props<Element, Settings, Events = SgfEvents> = DetailedHTMLProps<HTMLAttributes<Element>, Element> &
  TemplateAttributes<Settings> &
  Partial<Pick<Element, keyof Element & ("shapes" | "position")>> &
  Listeners<Events>;

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "sgf-board": Props<SgfBoardElement, BoardSettings, BoardEvents>;
      "sgf-viewer": Props<SgfViewerElement, ViewerSettings>;
      "sgf-editor": Props<SgfEditorElement, EditorSettings> & Listeners<EditorEvents>;
      "sgf-library": Props<SgfLibraryElement, LibrarySettings, LibraryEvents>;
      "sgf-diagram": Props<SgfDiagramElement, DiagramSettings>;
    }
  }
}
