// Runs programs from the project's root, with the project's own tools first on PATH.
import { spawnSync } from "node:child_process";
import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const tools = join(root, ".tools");
const windows = process.platform === "win32";

const ownPath = ["rust", "wasm-pack", "bindgen"].map((name) => join(tools, name, "bin"));
process.env.PATH = [...ownPath, join(root, "node_modules", ".bin"), process.env.PATH].join(
  delimiter,
);

/** @param {string} message */
export function say(message) {
  // On stderr, because `npm pack --json` builds too and its stdout is read by programs.
  console.error(`▸ ${message}`);
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(`\n✗ ${message}`);
  process.exit(1);
}

/**
 * @param {string} name
 * @returns {string | undefined} the program's path
 */
export function which(name) {
  const endings = windows ? [".exe", ".cmd"] : [""];
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders
    .flatMap((folder) => endings.map((end) => join(folder, name + end)))
    .find(isProgram);
}

/** @param {string} path */
export function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").StdioOptions} stdio
 */
function spawn(program, args, stdio) {
  const shell = which(program)?.endsWith(".cmd") ?? false;
  const quoted = shell ? args.map((arg) => `"${arg}"`) : args;
  return spawnSync(program, quoted, { cwd: root, stdio, shell, encoding: "utf8" });
}

/**
 * @param {string} program
 * @param {...string} args
 */
export function succeeds(program, ...args) {
  return spawn(program, args, "inherit").status === 0;
}

/**
 * @param {string} program
 * @param {...string} args
 */
export function run(program, ...args) {
  if (!succeeds(program, ...args)) fail(`This failed: ${program} ${args.join(" ")}`);
}

/**
 * @param {string} program
 * @param {...string} args
 * @returns {string} what it printed, or "" if it could not be run
 */
export function output(program, ...args) {
  return spawn(program, args, "pipe").stdout?.trim() ?? "";
}
