// The package has no types. Its default entry is CommonJS, of which a bundler can leave nothing out.
declare module "gifenc/dist/gifenc.esm.js" {
  type Palette = readonly (readonly number[])[];

  type FrameOptions = {
    /** On the first frame, for all of them. */
    palette?: Palette;
    /** In milliseconds. */
    delay?: number;
    transparent?: boolean;
    transparentIndex?: number;
    dispose?: number;
  };

  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    /** A copy. */
    bytes(): Uint8Array<ArrayBuffer>;
    bytesView(): Uint8Array<ArrayBuffer>;
  };

  export function nearestColorIndex(palette: Palette, color: readonly number[]): number;
}
