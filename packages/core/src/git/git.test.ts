import { chmodSync, existsSync, readFileSync, rmSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { diskHost } from "../files/disk-host.js";
import { folderWith, git, writeFiles } from "../files/folder.fixture.js";
import { type FileHost, MAX_FILE_BYTES } from "../files/host.js";
import { snapshotHost } from "../files/snapshot-host.js";
import { changesBetween, changesSince } from "./changed-paths.js";
import { gitHost } from "./git-host.js";
import { commitAll, repositoryWith } from "./repository.fixture.js";
import { openRepository } from "./repository.js";
import { commitOf, mergeBaseOf } from "./revisions.js";

function since(root: string, ref = "HEAD"): string[] {
  const repository = openRepository(root);
  return changesSince(repository, commitOf(repository, ref)).changes.map(
    (each) => `${each.status} ${each.path}`,
  );
}

function touch(root: string, ...paths: string[]): void {
  for (const path of paths) utimesSync(join(root, path), 1e9, 1e9);
}

function failure(code: string, hint = ""): unknown {
  return expect.objectContaining({
    diagnostics: [expect.objectContaining({ code, hint: expect.stringContaining(hint) })],
  });
}

function withSubmodule(): string {
  const root = repositoryWith({ "sub.x": "" });
  git(root, "-c", "protocol.file.allow=always", "submodule", "add", repositoryWith({ "m/a": "one" }), "sub");
  commitAll(root);
  return root;
}

describe("gitHost", () => {
  test.each([".", "infra"])("answers as the disk did, for a project in %s", (folder) => {
    const root = repositoryWith({
      "infra/café/a b": "\ufeffone\r\n",
      "infra/line\nbreak": "",
      "infra/bytes": new Uint8Array([255, 10, 0]),
      "infra/up": { link: "../shared" },
      "infra/loop": { link: "loop" },
      "infra/dangling": { link: "gone" },
      "infra/__proto__": "p",
      "shared/x": "x",
      "shared/back": { link: "../infra/café" },
    });
    const project = join(root, folder);
    const paths = [
      "",
      "café/a b",
      "line\nbreak",
      "bytes",
      "up",
      "up/x",
      "up/back/a b",
      "loop",
      "dangling",
      "__proto__",
      "no",
      "bytes/no",
      "../shared",
      "../shared/x",
    ].map((path) => join(folder === "." ? "infra" : ".", path));
    const answers = (host: FileHost): unknown => [
      host.root,
      host.search(),
      paths.map((path) => [path, host.stat(path), host.realPath(path), host.list(path), host.readText(path)]),
    ];
    const before = answers(diskHost(project));
    expect(answers(snapshotHost(diskHost(project)))).toEqual(before);
    rmSync(join(root, "shared"), { recursive: true });
    writeFiles(root, { "infra/bytes": "edited", "infra/no": "new" });
    expect(answers(gitHost(project, "HEAD"))).toEqual(before);
  });

  test("reads across batches, and past a file that is too large", () => {
    const files = Object.fromEntries(Array.from({ length: 200 }, (_, at) => [`f${at}`, `text\n${at}`]));
    const host = gitHost(
      repositoryWith({ ...files, f10x: new Uint8Array(MAX_FILE_BYTES + 2 ** 21) }),
      "HEAD",
    );
    for (const [path, value] of Object.entries(files))
      expect(host.readText(path)).toEqual({ ok: true, value });
    expect(host.readBytes("f10x")).toMatchObject({ problem: "too-large" });
  });

  test("reads a submodule at its recorded commit, and one that is not here as empty", () => {
    const root = withSubmodule();
    expect(gitHost(root, "HEAD").search()).toEqual(diskHost(root).search());
    writeFiles(root, { "sub/m/a": "two" });
    commitAll(join(root, "sub"));
    expect(gitHost(root, "HEAD").readText("sub/m/a")).toEqual({ ok: true, value: "one" });
    git(root, "submodule", "deinit", "--force", "sub");
    expect(gitHost(root, "HEAD").list("sub")).toEqual({ ok: true, value: [] });
  });
});

describe("changed paths", () => {
  test("are committed, staged, unstaged and untracked, and the index is left alone", () => {
    const names = [
      "committed",
      "staged",
      "unstaged",
      "moved",
      "touched",
      "mode",
      "uncached",
      "reverted",
      "hidden",
      "kind",
    ];
    const root = repositoryWith({
      ...Object.fromEntries(names.map((name) => [name, name])),
      ".gitignore": "*.log",
      link: { link: "staged" },
      same: { link: "staged" },
    });
    writeFiles(root, { committed: "2" });
    commitAll(root);
    writeFiles(root, { staged: "2", reverted: "2", brief: "" });
    git(root, "add", ".");
    git(root, "mv", "moved", "café");
    git(root, "rm", "--cached", "uncached");
    git(root, "update-index", "--assume-unchanged", "hidden");
    for (const path of ["link", "same", "kind", "brief"]) rmSync(join(root, path));
    writeFiles(root, {
      unstaged: "2",
      reverted: "reverted",
      hidden: "2",
      'new "x"\n/a': "",
      "a.log": "",
      "kind/a": "",
    });
    writeFiles(root, { link: { link: "mode" }, same: { link: "staged" } });
    chmodSync(join(root, "mode"), 0o755);
    touch(root, "touched");
    const index = readFileSync(join(root, ".git/index"));
    expect(since(root, "HEAD~")).toEqual([
      "added café",
      "modified committed",
      "modified hidden",
      "deleted kind",
      "added kind/a",
      "modified link",
      "modified mode",
      "deleted moved",
      'added new "x"\n/a',
      "modified staged",
      "modified unstaged",
    ]);
    expect(readFileSync(join(root, ".git/index"))).toEqual(index);
  });

  test("leave out line endings that the checkout made", () => {
    const root = repositoryWith({ ".gitattributes": "* text eol=crlf", 'a "é"': "one\r\n", b: "one\r\n" });
    touch(root, 'a "é"');
    writeFiles(root, { b: "two\r\n" });
    expect(since(root)).toEqual(["modified b"]);
  });

  test("climb out of a project in a subfolder", () => {
    const root = repositoryWith({ "infra/a": "", "infra-b/a": "" });
    writeFiles(root, { "infra/a": "2", "infra-b/a": "2", top: "" });
    expect(since(join(root, "infra"))).toEqual(["modified ../infra-b/a", "added ../top", "modified a"]);
    commitAll(root);
    const { changes } = changesBetween(openRepository(join(root, "infra")), "HEAD~", "HEAD");
    expect(changes.map((each) => each.path)).toEqual(["../infra-b/a", "../top", "a"]);
  });

  test("hold unmerged files", () => {
    const root = repositoryWith({ both: "0", theirs: "0", ours: "0" });
    git(root, "checkout", "-b", "other");
    writeFiles(root, { both: "1", ours: "1", new: "1" });
    git(root, "rm", "theirs");
    commitAll(root);
    git(root, "checkout", "main");
    writeFiles(root, { both: "2", theirs: "2", new: "2" });
    git(root, "rm", "ours");
    commitAll(root);
    expect(() => git(root, "merge", "other")).toThrow();
    expect(since(root)).toEqual(["modified both", "modified new", "added ours"]);
    expect(since(root, "HEAD~")).toEqual(["modified both", "added new", "modified ours", "modified theirs"]);
  });

  test("hold a submodule that is edited or moved, whatever the config ignores", () => {
    const root = withSubmodule();
    git(root, "config", "submodule.sub.ignore", "all");
    touch(root, "sub/m/a");
    expect(since(root)).toEqual([]);
    writeFiles(root, { "sub/m/b": "" });
    expect(since(root)).toEqual(["modified sub"]);
    commitAll(join(root, "sub"));
    expect(since(root)).toEqual(["modified sub"]);
  });

  test("are found without running what the config names", () => {
    const root = repositoryWith({ ".gitattributes": "a filter=one.x diff=d\nb filter=two", a: "1", b: "1" });
    const marker = join(root, ".git/ran");
    for (const key of [
      "core.fsmonitor",
      "diff.external",
      "diff.d.textconv",
      "filter.one.x.clean",
      "filter.two.process",
    ]) {
      git(root, "config", key, "touch .git/ran; false");
    }
    git(root, "config", "filter.two.required", "true");
    writeFiles(root, { a: "2", b: "2" });
    expect(since(root)).toEqual(["modified a", "modified b"]);
    expect(existsSync(marker)).toBe(false);
    expect(() => git(root, "diff")).toThrow();
    expect(existsSync(marker)).toBe(true);
  });
});

test("what git cannot show is an error with a fix", () => {
  expect(() => openRepository(folderWith({}))).toThrow(failure("not-a-repository"));
  const root = repositoryWith({ a: "" });
  expect(() => openRepository(root, { PATH: root })).toThrow(failure("git-missing"));
  git(root, "branch", "topic");
  writeFiles(root, { a: "2" });
  commitAll(root);
  const repository = openRepository(root);
  for (const ref of ["--all", "", "^main", "topic...main"]) {
    expect(() => commitOf(repository, ref)).toThrow(failure("invalid-ref"));
  }
  expect(() => commitOf(repository, "topik")).toThrow(failure("unknown-ref", '"topic"'));
  const orphan = git(root, "commit-tree", "-m", "Alone", "HEAD^{tree}");
  expect(() => mergeBaseOf(repository, orphan, "HEAD")).toThrow(failure("unrelated-histories"));

  const clone = folderWith({});
  git(clone, "clone", "--depth=1", "--no-single-branch", "--no-local", root, ".");
  const shallow = openRepository(clone);
  expect(() => commitOf(shallow, "topic")).toThrow(failure("unknown-ref", '"origin/topic"'));
  expect(() => commitOf(shallow, "master")).toThrow(failure("unknown-ref", '"origin/main", the default'));
  expect(() => commitOf(shallow, "HEAD~")).toThrow(failure("unknown-ref", "--unshallow"));
  expect(() => mergeBaseOf(shallow, "origin/topic", "HEAD")).toThrow(failure("shallow-clone", "--unshallow"));
  git(clone, "fetch", "--unshallow");
  expect(mergeBaseOf(shallow, "origin/topic", "HEAD")).toBe(git(root, "rev-parse", "topic"));
});
