// Supplied by tools/bundle.ts.

declare const POSTER_WASM: string;

declare module "hanoi-core" {
  export interface Module {
    canvas?: HTMLCanvasElement;
    HEAPU8: Uint8Array;
    ccall(name: string, returns: string | null, types: string[], values: unknown[]): unknown;
  }
  export default function create(options: {
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): object;
  }): Promise<Module>;
}
