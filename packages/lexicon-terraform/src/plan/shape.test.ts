import { readFileSync } from "node:fs";
import { expect, it } from "vitest";

it("loads no parser, schema or process library", () => {
  const files = new Set([new URL("index.ts", import.meta.url).href]);
  const packages = new Set<string>();
  for (const file of files) {
    const imports = readFileSync(new URL(file), "utf8").matchAll(
      /^(?:import|export) (?!type )[^;]*?"([^"]+)";$/gm,
    );
    for (const [statement, name = ""] of imports) {
      if (!/^import "|\bfrom "/.test(statement)) continue;
      if (name.startsWith(".")) files.add(new URL(name.replace(/\.js$/, ".ts"), file).href);
      else if (name === "@chant/core/values")
        files.add(new URL("../../../core/src/values.ts", import.meta.url).href);
      else if (!name.startsWith("node:")) packages.add(name);
    }
  }
  expect([...packages]).toEqual(["lossless-json"]);
});
