/// <reference lib="esnext.disposable" preserve="true" />

// Apart from the other types, so that only this file asks for the `using` declarations.
declare module "./types.js" {
  interface Collection extends Disposable {}
  interface Game extends Disposable {}
}

export const DISPOSE: typeof Symbol.dispose = Symbol.dispose ?? Symbol.for("Symbol.dispose");
