import { symlinkSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, it } from "vitest";
import { chant, type Project, tempDir, tempProject } from "./harness.js";

interface Answer {
  units: { id: string; status: string; reasons: { code: string; message: string; chain: string[] }[] }[];
}

const call = (source: string): string => `module "m" {\n  source = "${source}"\n}\n`;
const local = (value: string): string => `locals {\n  v = ${value}\n}\n`;
const repository = (files: Record<string, string>): Project => tempProject(files, { git: true });

/** The answer for the working tree, which must also be the answer once that is committed. */
async function affected(project: Project): Promise<Answer["units"]> {
  const ask = async (...args: string[]): Promise<Answer["units"]> => {
    const result = await chant(["affected", "--json", ...args], { cwd: project.dir });
    expect(result.exitCode, result.stderr).toBe(0);
    return result.json<Answer>().units;
  };
  const units = await ask("--base", "HEAD");
  project.commit();
  expect(await ask("--base", "HEAD^", "--head", "HEAD")).toEqual(units);
  return units;
}

/** Each unit's status, and the chain of each of its reasons. */
async function chains(project: Project): Promise<string[]> {
  return (await affected(project)).flatMap(({ status, reasons }) =>
    reasons.map(({ chain }) => `${status}: ${chain.join(" > ")}`),
  );
}

it("follows calls to any depth, and no others", async () => {
  const project = repository({
    "r/main.tf": call("../mods/a"),
    "s/main.tf": call("../mods/c"),
    "mods/a/main.tf": call("../b"),
    "mods/b/main.tf": local("1"),
    "mods/c/main.tf": local("1"),
  });
  project.write({ "mods/b/main.tf": local("2"), "s/README.md": "Hello" });
  expect(await chains(project)).toEqual(["changed: mods/b/main.tf > mods/b > mods/a > r"]);
});

it("sees files that functions and templates read", async () => {
  const project = repository({
    "r/main.tf": local('jsondecode(file("../data/r.json"))'),
    "s/main.tf": local('templatefile("t.tpl", {})'),
    "s/t.tpl": `\${file("../data/s.json")}`,
    "data/r.json": "1",
    "data/s.json": "1",
  });
  project.write({ "data/r.json": "2", "data/s.json": "2" });
  expect(await chains(project)).toEqual(["changed: data/r.json > r", "changed: data/s.json > s/t.tpl > s"]);
});

it("counts both ends of a move, and lists removed and added roots", async () => {
  const project = repository({ "a/main.tf": "", "a/x.tf": local("1"), "b/main.tf": "", "c/main.tf": "" });
  project.git("mv", "a/x.tf", "b/x.tf");
  project.remove("c");
  project.write({ "d/main.tf": local("2") });
  expect(await chains(project)).toEqual([
    "changed: a/x.tf > a",
    "changed: b/x.tf > b",
    "removed: c",
    "added: d",
    "added: d/main.tf > d",
  ]);
});

it("follows a link to its target", async () => {
  const project = repository({ "r/main.tf": "", "s/main.tf": "", "shared/common.tf": local("1") });
  symlinkSync("../shared/common.tf", project.path("r/common.tf"));
  project.commit();
  project.write({ "shared/common.tf": local("2") });
  expect((await chains(project)).filter((chain) => !chain.endsWith("> shared"))).toEqual([
    "changed: shared/common.tf > r/common.tf > r",
  ]);
});

it("counts a variable file only for the roots that load it, and a setting only for its root", async () => {
  const config = (workspace: string): string =>
    `terraform:\n  roots:\n    zones/a: { varFiles: [../common.tfvars] }\n    zones/c: { workspace: ${workspace} }\n`;
  const project = repository({
    "chant.config.yaml": config("one"),
    "zones/common.tfvars": "v = 1\n",
    "zones/a/main.tf": "",
    "zones/b/main.tf": "",
    "zones/c/main.tf": "",
  });
  project.write({ "zones/common.tfvars": "v = 2\n", "chant.config.yaml": config("two") });
  expect(await chains(project)).toEqual([
    "changed: zones/common.tfvars > zones/a",
    "changed: chant.config.yaml > zones/c",
  ]);
});

it("loads the files of each root's own engine", async () => {
  const project = repository({
    "chant.config.yaml":
      "terraform:\n  roots:\n    tf: { dir: r, binary: terraform }\n    tofu: { dir: r, binary: tofu }\n",
    "r/main.tf": call("../a"),
    "r/main.tofu": call("../b"),
    "a/main.tf": "",
    "b/main.tf": "",
  });
  project.write({ "a/main.tf": local("1"), "b/main.tf": local("1") });
  expect(await chains(project)).toEqual(["changed: a/main.tf > a > tf", "changed: b/main.tf > b > tofu"]);
});

it("follows the calls of a root that is written in JSON", async () => {
  const root = { "//": "A comment", module: [{ m: [{ "//": "Another", source: "../mods/a" }] }] };
  const project = repository({ "r/main.tf.json": JSON.stringify(root), "mods/a/main.tf": "" });
  project.write({ "mods/a/main.tf": local("1") });
  expect(await chains(project)).toEqual(["changed: mods/a/main.tf > mods/a > r"]);
});

it("tells apart names that start alike, and keeps accents", async () => {
  const project = repository({ "app/main.tf": "", "app-db/main.tf": "", "café/main.tf": "" });
  project.write({ "app/main.tf": local("1"), "café/main.tf": local("1") });
  expect((await affected(project)).map(({ id }) => id)).toEqual(["app", "café"]);
});

it("says how to deepen a shallow clone", async () => {
  const project = repository({ "r/main.tf": "" });
  project.git("branch", "topic");
  project.commit("On main");
  project.git("checkout", "--quiet", "topic");
  project.commit("On topic");
  const clone = tempDir();
  project.git("clone", "--quiet", "--depth=1", "--no-single-branch", pathToFileURL(project.dir).href, clone);
  const result = await chant(["affected", "--base", "origin/main"], { cwd: clone });
  expect(result.exitCode).toBe(1);
  expect(result.stderr).toMatch(/--deepen|--unshallow/);
});

it("names a file with a conflict marker, and counts its callers", async () => {
  const project = repository({ "r/main.tf": call("../mods/a"), "s/main.tf": "", "mods/a/main.tf": "" });
  project.write({ "mods/a/main.tf": `<<<<<<< ours\n${local("1")}=======\n${local("2")}>>>>>>> theirs\n` });
  const units = await affected(project);
  expect(units.map(({ id }) => id)).toEqual(["r"]);
  expect(units[0]?.reasons.at(-1)?.message).toMatch(/^mods\/a\/main\.tf:1 has a merge-conflict marker/);
});

it("counts the callers of a module in a submodule that moved", async () => {
  const library = repository({ "net/main.tf": local("1") });
  const project = repository({ "r/main.tf": call("../modules/lib/net"), "s/main.tf": "" });
  project.git("-c", "protocol.file.allow=always", "submodule", "--quiet", "add", library.dir, "modules/lib");
  project.commit();
  project.write({ "modules/lib/net/main.tf": local("2") });
  project.git("-C", "modules/lib", "commit", "--quiet", "--all", "--message", "Change");
  project.commit();
  for (const head of [[], ["--head", "HEAD"]]) {
    const result = await chant(["affected", "--json", "--base", "HEAD^", ...head], { cwd: project.dir });
    expect(result.json<Answer>().units.map(({ id }) => id)).toEqual(["r"]);
  }
});
