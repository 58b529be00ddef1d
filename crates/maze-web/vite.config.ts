import { defineConfig } from "vite";

export default defineConfig({
  root: "page",
  // Relative addresses, so that the page works in any folder.
  base: "./",
  appType: "mpa",
  build: { outDir: "../../../target/web", emptyOutDir: true, assetsInlineLimit: 0 },
  worker: { format: "es" },
  preview: { host: "127.0.0.1", port: 8080 },
});
