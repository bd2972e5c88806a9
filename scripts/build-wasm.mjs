// Compiles the engine into pkg/, with its bytes as a module that the bundles carry inline.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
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

  const [compiled, optimized, inline] = [
    join(root, "pkg", "engine_bg.wasm"),
    join(root, "pkg", "optimized.wasm"),
    join(root, "pkg", "bytes.js"),
  ];
  const source = `// from ${createHash("sha256").update(readFileSync(compiled)).digest("hex")}\n`;
  if (existsSync(inline) && readFileSync(inline, "utf8").startsWith(source)) return;
  run("wasm-opt", "-Os", "--strip-debug", "--strip-producers", compiled, "-o", optimized);
  // Base64 hides repeats from a server's gzip, so the bytes are compressed before they are encoded.
  const packed = gzipSync(readFileSync(optimized), { level: 9 }).toString("base64");
  writeFileSync(inline, `${source}export default "${packed}";\n`);
  writeFileSync(
    join(root, "pkg", "bytes.d.ts"),
    "declare const gzipped: string;\nexport default gzipped;\n",
  );
}
