import { expect, test } from "vitest";
import { memoryHost } from "./memory-host.js";
import { packageContextOf } from "./package-context.js";

test("tells ignored files and folders, through links too", () => {
  const files = { "a/x": "", "a/x.key": "", "a-b/é": "", "a.b": "", "out/y": "" };
  const { ignored } = packageContextOf(
    memoryHost({ ...files, ".gitignore": "*.key\nout/\n", l: { link: "a" } }),
  );
  const asked = [".", "a", "a-b", "out", "l", "l/x", "l/x.key", "missing", ...Object.keys(files)];
  expect(asked.filter(ignored)).toEqual(["out", "l/x.key", "a/x.key", "out/y"]);
});
