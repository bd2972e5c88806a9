import gzipped from "../../pkg/bytes.js";
import init, { type InitOutput } from "../../pkg/engine.js";
import { faultError } from "./fault.ts";

let loading: Promise<InitOutput> | undefined;
let instance: InitOutput | undefined;

export const isLoaded = (): boolean => instance !== undefined;

/** Compiles the engine, once for the whole page. */
export function loadEngine(): Promise<InitOutput> {
  loading ??= instantiate();
  return loading;
}

async function instantiate(): Promise<InitOutput> {
  // Decoded by hand: fetching a data: URL would need the host's connect-src to allow it.
  const text = atob(gzipped);
  const packed = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) packed[index] = text.charCodeAt(index);
  try {
    const stream = new Response(packed).body?.pipeThrough(new DecompressionStream("gzip"));
    instance = await init({ module_or_path: await new Response(stream).arrayBuffer() });
    return instance;
  } catch {
    throw faultError("wasm-blocked");
  }
}
