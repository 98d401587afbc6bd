import { defineConfig } from "vitest/config";

// Packages resolve to each other's source, so unit tests need no build.
const resolve = { conditions: ["@chant/source", "node"] };

export default defineConfig({
  resolve,
  ssr: { resolve },
  test: {
    // The default leaves one core idle, which halves a small machine.
    maxWorkers: "100%",
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["{packages/*,examples/lexicon-dns,tools,bench}/src/**/*.test.ts"],
          testTimeout: 60_000,
        },
      },
      {
        extends: true,
        test: {
          name: "e2e",
          include: ["e2e/**/*.test.ts"],
          globalSetup: "e2e/harness/scratch.ts",
          testTimeout: 240_000,
          hookTimeout: 240_000,
        },
      },
    ],
  },
});
