// gifenc ships no types. Its source entry lets the bundler drop the quantizer, which is not used.
declare module "gifenc/src/index.js" {
  interface FrameOptions {
    palette?: number[][];
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }

  export function GIFEncoder(): {
    writeFrame(indexes: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytesView(): Uint8Array<ArrayBuffer>;
  };
}
