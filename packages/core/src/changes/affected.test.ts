import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, git, writeFiles } from "../files/folder.fixture.js";
import type { FileHost } from "../files/host.js";
import { commitAll, repositoryWith } from "../git/repository.fixture.js";
import type { Lexicon } from "../lexicon/lexicon.js";
import { toyLexicon } from "../lexicon/toy.fixture.js";
import { type Affected, type AffectedRequest, affectedUnits } from "./affected.js";

/** Each `.toy` file is a unit, and holds the ids that it depends on. */
function toy(overrides: Partial<Lexicon> = {}): Lexicon {
  const plain: Lexicon = toyLexicon();
  const needs = (model: unknown, path: string): string[] => {
    const text = (model as { host: FileHost }).host.readText(path);
    return text.ok ? (text.value.match(/\w+/g) ?? []) : [];
  };
  return {
    ...plain,
    model: async () => {
      const capability = await plain.model();
      return {
        ...capability,
        dependencies: (model) => ({
          edges: capability
            .units(model)
            .units.flatMap(({ id }) => needs(model, `${id}.toy`).map((to) => ({ from: id, to, kind: "toy" })))
            .filter(({ to }) => (model as { host: FileHost }).host.stat(`${to}.toy`).ok),
          diagnostics: [],
        }),
      };
    },
    changes: async () => ({
      changedUnits: (base, _head, changes) => ({
        units: changes
          .filter(({ path }) => path.endsWith(".toy"))
          .map(({ path, status }) => ({
            id: path.slice(0, -4),
            status: ({ added: "added", deleted: "removed", modified: "changed" } as const)[status],
            reasons: [{ code: "edit", message: `It needed ${needs(base, path)}.`, chain: [path] }],
          })),
        diagnostics: [],
      }),
    }),
    ...overrides,
  };
}

function ask(cwd: string, request: Partial<AffectedRequest> = {}, lexicon = toy()): Promise<Affected> {
  return affectedUnits({ cwd, bundled: { toy: async () => lexicon } }, { base: "main", ...request });
}

function brief({ units, diagnostics }: Affected): string[] {
  return [
    ...units.map(({ id, status, reasons }) => `${id} ${status} ${reasons[0]?.code}`),
    ...diagnostics.map(({ severity, code }) => `${severity} ${code}`),
  ];
}

test("the change starts at the merge base, and --head leaves the working tree out", async () => {
  const root = repositoryWith({ "a.toy": "", "b.toy": "", "c.toy": "" });
  git(root, "branch", "topic");
  writeFiles(root, { "a.toy": " " });
  commitAll(root);
  git(root, "checkout", "topic");
  writeFiles(root, { "b.toy": " " });
  commitAll(root);
  writeFiles(root, { "c.toy": " " });
  expect(brief(await ask(root))).toEqual(["b changed edit", "c changed edit"]);
  expect(brief(await ask(root, { head: "topic" }))).toEqual(["b changed edit"]);
});

test("dependents follow the head's edges, and the base's to a removed unit", async () => {
  const root = repositoryWith({ "net.toy": "", "db.toy": "net", "app.toy": "db", "other.toy": "" });
  rmSync(join(root, "net.toy"));
  expect(brief(await ask(root))).toEqual(["net removed edit"]);
  const { units } = await ask(root, { dependents: true, units: ["app", "net", "other"] });
  expect(units).toMatchObject([
    { id: "app", status: "dependent", reasons: [{ chain: ["net", "db", "app"] }] },
    { id: "net", status: "removed", dir: "." },
  ]);
  await expect(ask(root, { units: ["nope"] })).rejects.toThrow('No unit matches "nope"');
});

test("every unit counts where a lexicon cannot say", async () => {
  const root = repositoryWith({ "a.toy": "", "b.toy": "" });
  git(root, "mv", "b.toy", "c.toy");
  const others = ["b removed unit-removed", "c added unit-added"];
  expect(brief(await ask(root, {}, toy({ changes: undefined })))).toEqual([
    "a changed changes-unsupported",
    ...others,
  ]);
  expect(brief(await ask(root, {}, toy({ changes: () => Promise.reject(new Error("Broken")) })))).toEqual([
    "a changed lexicon-failed",
    ...others,
    "error lexicon-failed",
  ]);
});

test.each(["toy: [", "toy: { color: red }"])(
  "every unit counts when the base's config is %j",
  async (config) => {
    const root = repositoryWith({ "a.toy": "", "chant.config.yaml": config });
    writeFiles(root, { "chant.config.yaml": "toy: { colour: red }" });
    expect(brief(await ask(root))).toEqual(["a changed base-config-invalid", "warning base-config-invalid"]);
  },
);

test("only the working tree's config loads code", async () => {
  const root = repositoryWith({
    "a.toy": "",
    "chant.config.yaml": "lexicons: [toy, ./old.mjs]\nold: {}",
    "old.mjs":
      'import { writeFileSync } from "node:fs"; writeFileSync(new URL("loaded", import.meta.url), "");',
  });
  writeFiles(root, { "chant.config.yaml": "lexicons: [toy]" });
  expect(brief(await ask(root))).toEqual(["warning lexicon-not-loaded"]);
  expect(brief(await ask(root, { head: "main" }))).toEqual(["error lexicon-not-loaded"]);
  expect(existsSync(join(root, "loaded"))).toBe(false);
});

test("the units of a new lexicon are added", async () => {
  const cwd = repositoryWith({ "a.toy": "", "chant.config.yaml": "lexicons: [other]" });
  writeFiles(cwd, { "chant.config.yaml": "lexicons: [other, toy]" });
  const empty = { ...(await toy().model()), units: () => ({ units: [], diagnostics: [] }) };
  const bundled = {
    toy: async () => toy(),
    other: async () => toy({ name: "other", model: async () => empty }),
  };
  expect(brief(await affectedUnits({ cwd, bundled }, { base: "main" }))).toEqual(["a added lexicon-added"]);
});

test("a clone that hides the change is refused", async () => {
  const root = repositoryWith({ "a/a.toy": "old", "b/b.toy": "", ".gitignore": "tmp" });
  writeFiles(root, { "a/a.toy": "new", "tmp/chant.config.yaml": "" });
  commitAll(root);
  await expect(ask(join(root, "tmp"))).rejects.toThrow("ignores tmp");

  git(root, "config", "uploadpack.allowFilter", "true");
  const partial = folderWith({});
  git(partial, "clone", "--no-local", "--no-checkout", "--filter=blob:none", root, ".");
  await expect(ask(partial, { base: "main~", head: "main" })).rejects.toThrow("lacks the content of a/a.toy");

  git(root, "sparse-checkout", "set", "b");
  await expect(ask(root, { base: "main~" })).rejects.toThrow("sparse checkout");
  expect(brief(await ask(root, { base: "main~", head: "HEAD" }))).toEqual(["a/a changed edit"]);
});
