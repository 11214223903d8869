// `import type {} from "sgf-viewer/vue"` teaches Vue's templates the elements.
import type { HTMLAttributes, PublicProps } from "vue";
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

type Listeners<Events> = {
  [Type in keyof Events as Type extends `sgf-${infer Name}` ? `onSgf${Capitalize<Name>}` : never]?: (
    event: Events[Type],
  ) => void;
};
type Component<Element, Settings, Events = SgfEvents> = new () => Element & {
  $props: HTMLAttributes &
    PublicProps &
    TemplateAttributes<Settings> &
    Partial<Pick<Element, keyof Element & ("shapes" | "position")>> &
    Listeners<Events>;
};

declare module "vue" {
  interface GlobalComponents {
    "sgf-board": Component<SgfBoardElement, BoardSettings, BoardEvents>;
    "sgf-viewer": Component<SgfViewerElement, ViewerSettings>;
    "sgf-editor": Component<SgfEditorElement, EditorSettings, SgfEvents & EditorEvents>;
    "sgf-library": Component<SgfLibraryElement, LibrarySettings, LibraryEvents>;
    "sgf-diagram": Component<SgfDiagramElement, DiagramSettings>;
  }
}
