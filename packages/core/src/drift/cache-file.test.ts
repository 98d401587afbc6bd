import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { folderWith } from "../files/folder.fixture.js";
import { writeCacheFile } from "./cache-file.js";

it("keeps a file from other users when asked, and leaves no draft after a failure", async () => {
  const dir = folderWith({});
  const [folder, file] = [join(dir, "a"), join(dir, "a", "b")];
  for (const text of ["old", "new"]) await writeCacheFile(file, text, { ownerOnly: true });
  expect(readFileSync(file, "utf8")).toBe("new");
  if (process.platform !== "win32") {
    expect([folder, file].map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o600]);
  }
  await writeCacheFile(folder, "a folder is in the way");
  expect(readdirSync(dir)).toEqual(["a"]);
});
