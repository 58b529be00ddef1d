import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig(
  globalIgnores(["page/generated"]),
  js.configs.recommended,
  typescript.configs.strict,
);
