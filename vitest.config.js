import { defineConfig } from "vitest/config";

export default defineConfig({
  test: { include: ["tests/unit/**/*.test.{js,ts}"], testTimeout: 300_000 },
});
