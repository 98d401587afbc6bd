import { execFileSync } from "node:child_process";
import { existsSync, rmSync, truncateSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { diskHost } from "./disk-host.js";
import { folderWith, git, writeFiles } from "./folder.fixture.js";
import { globMatcher } from "./globs.js";
import { MAX_FILE_BYTES } from "./host.js";
import { memoryHost } from "./memory-host.js";
import { compareBytes, isInside, joinPath } from "./paths.js";

const FILES = {
  ".gitignore": "build/\r\n*.log\r\n",
  "a/.gitignore": "!keep.log\n",
  "a/keep.log": "",
  "a/drop.log": "",
  "a/café one.txt": "\uFEFFbom",
  "a/deep/b.txt": "b",
  "build/out.txt": "",
  binary: new Uint8Array([0xff, 0xfe, 0]),
  "links/file": { link: "../a/deep/b.txt" },
  "links/folder": { link: "../a/deep/" },
  "links/through": { link: "folder/../keep.log" },
  "links/broken": { link: "nowhere" },
  "links/loop": { link: "loop" },
};

describe("hosts", () => {
  it("answer alike on disk and in memory", () => {
    const disk = diskHost(folderWith(FILES));
    const memory = memoryHost(FILES);
    const paths = [...Object.keys(FILES), ".", "a", "links", "links/folder/b.txt", "none", "binary/below"];
    for (const method of ["readText", "list", "stat", "realPath"]) {
      for (const path of paths) expect(memory[method](path), `${method} ${path}`).toEqual(disk[method](path));
    }
    expect(memory.search()).toEqual(disk.search());
    expect(disk.realPath("links/through")).toEqual({ ok: true, value: "a/keep.log" });
    expect(disk.readText("a/café one.txt")).toEqual({ ok: true, value: "\uFEFFbom" });
  });

  it("search as git does, with or without it", () => {
    const root = folderWith(FILES);
    const walked = diskHost(root).search();
    git(root, "init");
    expect(diskHost(root).search()).toEqual(walked);
    expect(walked.paths).toContain("a/keep.log");
    expect(walked.paths).not.toContain("a/drop.log");
    expect(walked.paths).not.toContain("build/out.txt");
  });

  it("search forced files and nested repositories, but not deleted files", () => {
    const root = folderWith({ ".gitignore": "build/\n", "build/x": "", gone: "", "sub/y": "" });
    git(root, "init");
    git(join(root, "sub"), "init");
    git(root, "add", "-f", "build/x", "gone");
    rmSync(join(root, "gone"));
    expect(diskHost(root).search().paths).toEqual([".gitignore", "build/x", "sub/y"]);
  });

  it("search a project in a folder that the repository around it ignores", () => {
    const root = folderWith({ ".gitignore": "scratch/\n", "scratch/p/x": "" });
    git(root, "init");
    expect(diskHost(join(root, "scratch/p")).search().paths).toEqual(["x"]);
  });

  it("do not run a monitor that the repository's config names", () => {
    const root = folderWith({ x: "" });
    git(root, "init");
    git(root, "add", "x");
    git(root, "config", "core.fsmonitor", "touch ran; false");
    expect(diskHost(root).search().paths).toEqual(["x"]);
    expect(existsSync(join(root, "ran"))).toBe(false);
  });

  it("tell what cannot be read from what is missing", () => {
    const root = folderWith(FILES);
    writeFiles(root, { huge: "" });
    truncateSync(join(root, "huge"), MAX_FILE_BYTES + 1);
    execFileSync("mkfifo", [join(root, "pipe")]);
    const problems = ["none", "huge", "pipe", "binary", "links/loop"].map(
      (path) => diskHost(root).readText(path).problem,
    );
    expect(problems).toEqual(["missing", "too-large", "unreadable", "not-text", "unreadable"]);
  });
});

describe("paths", () => {
  it.each([
    ["app", "app/x", true],
    ["app", "app-db", false],
    [".", "..x", true],
    [".", "../x", false],
    [".", "/etc", false],
    ["..", "x", true],
    ["..", "../../x", false],
  ])("%s holds %s: %s", (dir, path, inside) => expect(isInside(dir, path)).toBe(inside));

  it("join without a trailing slash", () => {
    expect([joinPath("a/b", "../c/"), joinPath("a", "../"), joinPath("a", "/x")]).toEqual(["a/c", ".", "/x"]);
  });

  it("order by bytes", () => {
    const text = fc.string({ unit: fc.constantFrom("a", "B", "é", "\uFB01", "😀", "😁") });
    fc.assert(
      fc.property(text, text, (a, b) => {
        expect(Math.sign(compareBytes(a, b))).toBe(Buffer.compare(Buffer.from(a), Buffer.from(b)));
      }),
      { seed: 1 },
    );
  });

  it("match globs as people type them", () => {
    expect(["envs/a", "envs/a/b", "envs"].map(globMatcher(["./envs/*/"]))).toEqual([true, false, false]);
    expect(globMatcher(["app[1]"])("app[1]")).toBe(true);
    expect(globMatcher(["cafe\u0301"])("café")).toBe(true);
    expect(globMatcher(["**"])(".")).toBe(true);
    expect(globMatcher([])("a")).toBe(false);
  });
});
