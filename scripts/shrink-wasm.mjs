// Makes the compiled engine small: node shrink-wasm.mjs <compiled> <optimized> <gzipped>
import { readFileSync, writeFileSync } from "node:fs";
import { gzipAsync } from "@gfx/zopfli";
import binaryen from "binaryen";

/** Functions that only word a panic and then trap. */
const PANICS =
  /\bpanicking::|::panic_\w+|_fail(ed|_rt)?\b|::handle_(alloc_)?error\b|::capacity_overflow\b/;

/**
 * Traps at once instead, which frees the optimiser to drop all the formatting code.
 * @param {binaryen.Module} module
 */
function trapOnPanic(module) {
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const func = module.getFunctionByIndex(index);
    const { name, module: importedFrom } = binaryen.getFunctionInfo(func);
    // @ts-expect-error binaryen's declarations leave out its Function wrapper
    if (!importedFrom && PANICS.test(name)) binaryen.Function.setBody(func, module.unreachable());
  }
}

/**
 * Blanks the `{ path, length, line, column }` records that panics pointed to, and their paths,
 * which name folders of the build machine.
 * @param {Buffer} data
 * @param {number} address where `data` lies in memory
 */
function blankLocations(data, address) {
  const paths = [];
  for (let at = -address & 3; at + 16 <= data.length; at += 4) {
    const start = data.readUInt32LE(at) - address;
    const end = start + data.readUInt32LE(at + 4);
    if (start >= 0 && end < at && /^[^\0]+\.rs\0$/.test(data.toString("utf8", start, end + 1))) {
      paths.push([start, end]);
      data.fill(0, at, at + 16);
    }
  }
  for (const [start, end] of paths) data.fill(0, start, end);
}

const [input = "", output = "", packed = ""] = process.argv.slice(2);
const bytes = readFileSync(input);
const compiled = binaryen.readBinary(bytes);
// @ts-expect-error binaryen's declarations still have this method's former name
const { offset, data } = compiled.getDataSegmentInfo(compiled.getDataSegment(".rodata"));
const start = bytes.indexOf(Buffer.from(data));
blankLocations(bytes.subarray(start, start + data.byteLength), offset);

const module = binaryen.readBinary(bytes);
trapOnPanic(module);
binaryen.setOptimizeLevel(2);
binaryen.setShrinkLevel(2);
module.optimize();
module.optimize();
module.runPasses(["strip-debug", "strip-producers", "strip-target-features"]);
const optimized = module.emitBinary();
writeFileSync(output, optimized);
writeFileSync(packed, await gzipAsync(optimized, { numiterations: 15 }));
