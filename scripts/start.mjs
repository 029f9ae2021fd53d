// Builds the site and serves it on localhost.
import { root } from "./shell.mjs";

await import("./build.mjs");
const { preview } = await import("vite");
const server = await preview({
  root,
  configFile: false,
  appType: "mpa",
  build: { outDir: "dist/site" },
  preview: { host: "localhost", port: Number(process.env.PORT ?? 8080) },
});
console.log(`\nbfs-frontier is at ${server.resolvedUrls?.local[0]}`);
