import { chmodSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test, vi } from "vitest";
import { folderWith, git, writeFiles } from "../files/folder.fixture.js";
import { replaceFiles } from "../files/replace-files.js";
import { Fleet, states, toySubject } from "./run.fixture.js";

vi.setConfig({ testTimeout: 120_000 });

function contents(folder: string): Map<string, string> {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).map((path) => join(folder, path));
  return new Map(
    paths.filter((path) => statSync(path).isFile()).map((path) => [path, readFileSync(path, "hex")]),
  );
}

test("a dirty shallow clone with the project in a subfolder is untouched, and bytes and modes are kept", async () => {
  const text = "\uFEFFv=1\r\né\r\n";
  const fleet = new Fleet({ "in fra/a/pin": "v=1\n", "in fra/b/pin": text });
  chmodSync(join(fleet.desk, "in fra/b/pin"), 0o755);
  fleet.check(fleet.push({ "in fra/a/pin": "v=2\n" }), "apply/a");
  const base = fleet.push({ later: "" });
  const clone = folderWith({});
  git(clone, "clone", "--depth=1", pathToFileURL(fleet.origin).href, ".");
  // The remote can be reached only through the clone's own settings.
  git(clone, "config", "remote.origin.url", "alias:repository");
  git(clone, "config", `url.${fleet.origin}.insteadOf`, "alias:repository");
  writeFiles(clone, { "in fra/b/pin": "v=9\n", ".git/hooks/pre-push": "#!/bin/sh\nexit 1\n" });
  chmodSync(join(clone, ".git/hooks/pre-push"), 0o755);
  const before = contents(clone);

  expect(states(await fleet.step({ folder: join(clone, "in fra") }))).toBe("opened: applied open");
  expect(contents(clone)).toEqual(before);
  expect(git(fleet.origin, "rev-parse", "main")).toBe(base);
  expect(git(fleet.origin, "diff-tree", "-r", "main", fleet.branch(1))).toMatch(
    /^:100755 100755 \w+ \w+ M\tin fra\/b\/pin$/,
  );
  git(fleet.desk, "pull", "origin", fleet.branch(1));
  expect(readFileSync(join(fleet.desk, "in fra/b/pin"), "utf8")).toBe(text.replace("1", "2"));
});

test("--write is gated by the remote, and --offline is not", async () => {
  const fleet = new Fleet();
  const pins = (): string =>
    ["a", "b"].map((root) => readFileSync(join(fleet.clone, root, "pin"), "utf8")[2]).join();
  const report = await fleet.step({ mode: "report", using: false });
  expect(report).toMatchObject({ status: "would-open", diagnostics: [{ code: "no-forge" }] });
  expect(report.diff).toContain("a/pin");
  expect(pins()).toBe("1,1");
  expect((await fleet.step({ mode: "write" })).status).toBe("written");
  expect((await fleet.step({ mode: "write" })).status).toBe("waiting");
  fleet.push({ "a/pin": "v=2\n" });
  expect(states(await fleet.step({ mode: "write" }))).toBe("waiting: applying pending");
  await expect(fleet.step({ mode: "write", using: false })).rejects.toThrow(
    "Whether a applied 2 cannot be told",
  );
  expect(pins()).toBe("2,1");

  const subject = { ...toySubject(), preflight: () => Promise.reject(new Error("looked up")) };
  const offline = await fleet.step({ mode: "write", offline: true, subject, remote: "absent" });
  expect([states(offline), pins()]).toEqual(["written: moved next", "2,2"]);
  expect(offline.message).toContain("no apply checked");
  await expect(fleet.step({ offline: true })).rejects.toThrow("cannot go with --pull-request");
});

test("with no remote, only the first wave can be written", async () => {
  const fleet = new Fleet();
  const folder = folderWith({ "a/pin": "v=1\n", "b/pin": "v=1\n" });
  await expect(fleet.step({ folder })).rejects.toThrow("not in a git clone");
  expect((await fleet.step({ folder, mode: "write" })).status).toBe("written");
  await expect(fleet.step({ folder, mode: "write" })).rejects.toThrow("there is no remote");
  await expect(fleet.step({ base: "origin/main" })).rejects.toThrow('has no branch "origin/main"');
});

test("a wave is written whole or not at all", () => {
  const root = folderWith({ a: "1", b: "edited meanwhile" });
  chmodSync(join(root, "a"), 0o775);
  const before = contents(root);
  const files = ["a", "b"].map((path) => ({ path, before: "1", after: "2" }));
  expect(() => replaceFiles(root, files)).toThrow("b could not be written");
  expect(contents(root)).toEqual(before);
  replaceFiles(root, files.slice(0, 1));
  expect([readFileSync(join(root, "a"), "utf8"), statSync(join(root, "a")).mode & 0o777]).toEqual([
    "2",
    0o775,
  ]);
  expect(readdirSync(root)).toEqual(["a", "b"]);
});
