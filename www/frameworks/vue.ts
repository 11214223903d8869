// `import type {} from "sgf-viewer/vue"` teaches Vue's templates the two elements.
import type { HTMLAttributes, PublicProps } from "vue";
import type {
  DiagramSettings,
  SgfDiagramElement,
  SgfEvents,
  SgfViewerElement,
  TemplateAttributes,
  ViewerSettings,
} from "../elements/types.js";

type Listeners = {
  [Type in keyof SgfEvents as Type extends `sgf-${infer Name}` ? `onSgf${Capitalize<Name>}` : never]?: (
    event: SgfEvents[Type],
  ) => void;
};
type Component<Element, Settings> = new () => Element & {
  $props: HTMLAttributes & PublicProps & TemplateAttributes<Settings> & Listeners;
};

declare module "vue" {
  interface GlobalComponents {
    "sgf-viewer": Component<SgfViewerElement, ViewerSettings>;
    "sgf-diagram": Component<SgfDiagramElement, DiagramSettings>;
  }
}
