// Compiles the engine into pkg/, with its bytes as a module that the bundles carry inline.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, run, say } from "./shell.mjs";

export function buildWasm() {
  say("Compiling the engine to wasm");
  run(
    "wasm-pack",
    "--quiet",
    "build",
    "--target",
    "web",
    "--out-name",
    "engine",
    "--no-pack",
    "--mode",
    "no-install",
  );

  const shrinker = join(root, "scripts", "shrink-wasm.mjs");
  const [compiled, optimized, gzipped, inline] = [
    join(root, "pkg", "engine_bg.wasm"),
    join(root, "pkg", "optimized.wasm"),
    join(root, "pkg", "optimized.wasm.gz"),
    join(root, "pkg", "bytes.js"),
  ];
  const hash = createHash("sha256").update(readFileSync(compiled)).update(readFileSync(shrinker));
  const source = `// from ${hash.digest("hex")}\n`;
  if (existsSync(inline) && readFileSync(inline, "utf8").startsWith(source)) return;
  run(process.execPath, shrinker, compiled, optimized, gzipped);
  // Base64 hides repeats from a server's gzip, so the bytes are compressed before they are encoded.
  const packed = readFileSync(gzipped).toString("base64");
  writeFileSync(inline, `${source}export default "${packed}";\n`);
  writeFileSync(
    join(root, "pkg", "bytes.d.ts"),
    "declare const gzipped: string;\nexport default gzipped;\n",
  );
}
