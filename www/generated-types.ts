// The public types are written by hand, as a contract with their own comments. Here `tsc` proves that they are the
// types which Rust generates.
import type { rule_sets } from "#wasm/constants.js";
import type * as Editor from "#wasm/sgf_editor.js";
import type * as Search from "#wasm/sgf_search.js";
import type * as Viewer from "#wasm/sgf_viewer.js";
import type { Count, RuleSetName } from "./core/editing/count.js";
import type { IllegalMove, Transform } from "./core/editing/types.js";
import type * as Api from "./core/types.js";
import type { Continuation, SortColumn } from "./search/types.js";

/** So that an optional field on only one side is a difference. */
type Filled<T> = T extends Uint8Array ? T : T extends object ? { [Key in keyof T]-?: Filled<T[Key]> } : T;
type Same<A, B> = [A, B, Filled<A>, Filled<B>] extends [B, A, Filled<B>, Filled<A>] ? true : false;
type Check<Proof extends true> = Proof;

export type Proofs = [
  Check<Same<Api.Chain, Viewer.Chain>>,
  Check<Same<Api.Diagnostic, Viewer.Diagnostic>>,
  Check<Same<Api.Format, Viewer.Format>>,
  Check<Same<Api.Legality, Viewer.Legality>>,
  Check<Same<Api.ListedNode, Viewer.ListedNode>>,
  Check<Same<Api.Position, Viewer.Position>>,
  Check<Same<Api.GameNode, Viewer.Node>>,
  Check<Same<keyof Api.FigureOptions, keyof Viewer.FigureOptions | "lang">>,
  Check<Same<Count, Editor.Score>>,
  Check<Same<RuleSetName, (typeof rule_sets)[keyof typeof rule_sets]["name"]>>,
  Check<Same<IllegalMove, Editor.IllegalMove>>,
  Check<Same<Transform, Editor.Transform>>,
  Check<Same<Continuation, Search.Continuation>>,
  Check<Same<SortColumn, Search.Column>>,
];
