// npm start: builds, then serves dist/ to this machine only.
import { root, say } from "./shell.mjs";
import "./build.mjs";

const { preview } = await import("vite");
const server = await preview({
  root,
  configFile: false,
  appType: "mpa",
  preview: { host: "127.0.0.1", port: Number(process.env.PORT ?? 4173) },
});
say(`Open ${server.resolvedUrls?.local[0]} (Ctrl+C stops the server)`);
