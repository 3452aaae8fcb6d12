import { defineConfig } from "vite";
import { spirvGrammar } from "./spirv-grammar.ts";

export default defineConfig({
  // Relative addresses let the site live in any folder of any host.
  base: "./",
  build: { target: "es2022", outDir: "../../build-playground/site", emptyOutDir: true },
  worker: { format: "es", plugins: () => [spirvGrammar()] },
  preview: { host: "localhost" },
});
