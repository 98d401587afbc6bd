import { chmodSync, existsSync, lstatSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { folderWith, writeFiles } from "../files/folder.fixture.js";
import type { FileHost } from "../files/host.js";
import type { AuditCapability, AuditRule, RuleFinding } from "../lexicon/audit.js";
import { openToy, toyLexicon } from "../lexicon/toy.fixture.js";
import { openProject } from "../project/open.js";
import type { AuditReport } from "./report.js";
import { type AuditOptions, auditExitCode, runAudit } from "./run.js";
import { auditReportSchema } from "./schema.js";

type Model = { host: FileHost };
type Files = Record<string, string>;

function textOf({ host }: Model, file: string): string {
  const text = host.readText(file);
  return text.ok ? text.value : "";
}

/** Finds a pattern in a unit's file, and in the files that its `use FILE` lines call. */
function rule(id: string, pattern: RegExp, more: Partial<RuleFinding> = {}, to?: string): AuditRule<Model> {
  return {
    ...{ id, category: "Toys", severity: "warning", summary: id, details: "", hint: "Mend it." },
    recommended: id !== "picky",
    *check({ model, scope }) {
      if (scope.kind !== "unit") return;
      const own = `${scope.unit.id}.toy`;
      const calls = textOf(model, own)
        .split("\n")
        .flatMap((text, at) => {
          const file = /^use (\S+)/.exec(text)?.[1];
          return file ? [{ file, callers: [{ address: `use.${file}`, file: own, line: at + 1 }] }] : [];
        });
      for (const { file, callers } of [{ file: own, callers: [] }, ...calls]) {
        const text = textOf(model, file);
        for (const { index: start, 0: word } of text.matchAll(pattern)) {
          const range = { file, start, end: start + word.length };
          const block = text.lastIndexOf("{", start);
          const within = block === -1 ? undefined : { start: block, end: range.end };
          const fix = to === undefined ? undefined : { title: "Mend", edits: [{ ...range, text: to }] };
          yield { ...range, message: `Found ${id}.`, subject: id, callers, within, fix, ...more };
        }
      }
    },
  };
}

const RULES = [rule("bad", /BAD/g), rule("picky", /MEH/g), rule("key", /hunter\d/g, { secret: true })];

function capabilities(more: Partial<AuditCapability<Model>> = {}): object {
  const audit: AuditCapability<Model> = {
    rules: RULES,
    mask: () => (text) => text,
    comments: (model, file) =>
      [...textOf(model, file).matchAll(/#.*/g)].map((m) => ({ start: m.index, end: m.index + m[0].length })),
    diagnostics: ({ model, scope }) =>
      scope.kind === "unit" && textOf(model, `${scope.unit.id}.toy`).includes("BROKEN")
        ? [{ code: "syntax", severity: "error", message: "Broken.", file: `${scope.unit.id}.toy` }]
        : [],
    ...more,
  };
  return { audit: async () => audit };
}

async function audit(files: Files, options: AuditOptions = {}, more = {}): Promise<AuditReport> {
  return runAudit(await openToy(files, capabilities(more)), {
    now: new Date("2027-06-01T23:00Z"),
    ...options,
  });
}

async function onDisk(cwd: string, options: AuditOptions, more = {}): Promise<AuditReport> {
  return runAudit(await openProject({ cwd, lexicons: [toyLexicon(capabilities(more))] }), options);
}

const config = (text: string): Files => ({ "chant.config.yaml": `audit: ${text}\n` });
const places = ({ findings }: AuditReport): string[] => findings.map((f) => `${f.file}:${f.line} ${f.rule}`);
const codes = ({ diagnostics }: AuditReport): string[] => diagnostics.map(({ code }) => code);

it("merges a finding that several units see", async () => {
  const report = await audit({ "a.toy": "use lib", "b.toy": "\nuse lib", lib: "\n x BAD" });
  expect(report.findings).toMatchObject([
    { file: "lib", line: 2, column: 4, unit: "a", units: ["a", "b"], callers: [{ file: "a.toy", line: 1 }] },
  ]);
  expect(auditReportSchema.safeParse({ schemaVersion: 1, ...report }).error).toBeUndefined();
  expect([auditExitCode(report), auditExitCode(report, "error")]).toEqual([2, 0]);
});

it.each([
  ["throws", () => JSON.parse("hunter2")],
  ["is async", async () => []],
  ["answers badly", () => [{ file: "/a", start: 0, end: 1, message: "m", subject: "s" }]],
])("is not clean when a rule %s, and runs the others", async (_, check) => {
  const report = await audit({ "a.toy": "BAD" }, {}, { rules: [{ ...rule("odd", /x/g), check }, ...RULES] });
  expect([places(report), codes(report)]).toEqual([["a.toy:1 bad"], ["lexicon-failed", "lexicon-failed"]]);
  expect(JSON.stringify(report)).not.toContain("hunter2");
  expect(auditExitCode(report, "never")).toBe(1);
});

it("is not clean when a file is broken, the rules are malformed, or there is nothing", async () => {
  expect(auditExitCode(await audit({ "a.toy": "fine" }))).toBe(0);
  expect(auditExitCode(await audit({ "a.toy": "BROKEN" }))).toBe(1);
  expect(auditExitCode(await audit({ "a.toy": "" }, {}, { rules: [...RULES, ...RULES] }))).toBe(1);
  expect(codes(await audit({}))).toEqual(["no-units"]);
});

it("follows the preset, the config and the choice of rules", async () => {
  const ran = async (text: string, options?: AuditOptions): Promise<string[]> =>
    (await audit({ "a.toy": "BAD MEH", ...config(text) }, options)).findings.map(
      (f) => `${f.rule} ${f.severity}`,
    );
  expect(await ran("{}")).toEqual(["bad warning"]);
  expect(await ran("{ preset: all, rules: { bad: off } }")).toEqual(["picky warning"]);
  expect(await ran("{ preset: all }", { preset: "recommended" })).toEqual(["bad warning"]);
  expect(await ran("{ rules: { bad: error, picky: on } }")).toEqual(["bad error", "picky warning"]);
  expect(await ran("{ rules: { picky: false } }", { rules: ["picky"] })).toEqual(["picky warning"]);
  await expect(ran("{ rules: { piky: off } }")).rejects.toMatchObject({
    diagnostics: [{ hint: 'Did you mean "picky"?', file: "chant.config.yaml", line: 1, column: 19 }],
  });
  await expect(ran("{}", { rules: ["constructor"] })).rejects.toThrow("There is no rule");
  await expect(ran("{ baseline: ../b.json }")).rejects.toThrow("outside the project");
});

it("leaves out excluded files", async () => {
  const files = { "a.toy": "use old/x/lib\nBAD", "old/x/lib": "BAD", ...config("{ exclude: [old] }") };
  expect(places(await audit(files))).toEqual(["a.toy:2 bad"]);
});

it.each([
  ["reported", {}, ""],
  ["off", config("{ rules: { key: off } }"), ""],
  ["ignored", {}, "# chant-ignore-file key: a sample"],
])("masks a secret in every frame of its line when its rule is %s", async (_, files, head) => {
  const report = await audit({ "a.toy": `${head}\nhunter2 BAD`, ...files });
  expect(report.findings.at(-1)?.frame).toBe("2 | ******* BAD\n  |         ^^^");
  expect(JSON.stringify(report)).not.toContain("hunter2");
});

it("shows nothing of a line that the lexicon cannot mask", async () => {
  const frame = async (mask: unknown): Promise<string | undefined> =>
    (await audit({ "a.toy": "BAD x" }, {}, { mask })).findings[0]?.frame;
  expect(await frame(undefined)).toBeUndefined();
  expect(await frame(() => JSON.parse("x"))).toBeUndefined();
  expect(await frame(() => (text: string) => ` ${text}`)).toContain("1 | *****\n");
});

describe("ignore comments", () => {
  const note = "# chant-ignore bad: why";
  it.each([
    [`BAD ${note}\nBAD`, ["a.toy:2 bad"], []],
    [`${note}\nBAD\nBAD`, ["a.toy:3 bad"], []],
    [`${note}\n{\nBAD\nBAD\n{\nBAD`, ["a.toy:6 bad"], []],
    ["BAD\n# chant-ignore-file bad: why\nBAD", [], []],
    ["BAD # chant-ignore bad until=2027-06-01: why", [], []],
    ["BAD # chant-ignore bad until=2027-05-31: why", ["a.toy:1 bad"], ["ignore-expired"]],
    ["BAD # chant-ignore bad", ["a.toy:1 bad"], ["ignore-malformed"]],
    ["BAD # chant-ignore bda: why", ["a.toy:1 bad"], ["ignore-unknown-rule"]],
    ["BAD # chant-ignore bad,key,picky: why", [], ["ignore-unused"]],
    [note, [], ["ignore-unused"]],
    [`BROKEN ${note}`, [], ["syntax"]],
  ])("%j", async (text, found, said) => {
    const report = await audit({ "a.toy": text });
    expect([places(report), codes(report)]).toEqual([found, said]);
  });

  it("at a caller cover that caller alone", async () => {
    const report = await audit({ "a.toy": `${note}\nuse lib`, "b.toy": "use lib", lib: "BAD" });
    expect(report).toMatchObject({ findings: [{ units: ["b"] }], diagnostics: [], summary: { ignored: 0 } });
  });

  it("are not called unused when only a part is audited", async () => {
    expect(codes(await audit({ "a.toy": note }, { units: ["a"] }))).toEqual([]);
  });
});

describe("a baseline", () => {
  const options = { baseline: "kept/base.json" };
  const write = { ...options, writeBaseline: true };

  it("outlives moved lines, counts repeats, knows callers and holds no value", async () => {
    const dir = folderWith({ "a.toy": "BAD\nhunter2\nuse lib", lib: "BAD" });
    expect(await onDisk(dir, write)).toMatchObject({ findings: [], summary: { baselined: 3 } });
    expect(readFileSync(join(dir, options.baseline), "utf8")).not.toContain("hunter");
    writeFiles(dir, { "a.toy": "\nuse lib\nhunter2\nBAD\nBAD", "b.toy": "use lib" });
    const report = await onDisk(dir, options);
    expect([places(report), codes(report)]).toEqual([["a.toy:5 bad", "lib:1 bad"], []]);
    expect(report.findings[1]?.units).toEqual(["b"]);
    writeFiles(dir, { "a.toy": "", "b.toy": "" });
    expect(codes(await onDisk(dir, options))).toEqual(["baseline-stale"]);
  });

  it("is not written from a part, from a broken project, or over another file", async () => {
    const dir = folderWith({ "a.toy": "BROKEN" });
    await expect(onDisk(dir, { ...write, units: ["a"] })).rejects.toThrow("part of the project");
    expect(codes(await onDisk(dir, write))).toContain("baseline-not-written");
    expect(existsSync(join(dir, options.baseline))).toBe(false);
    await expect(onDisk(dir, options)).rejects.toThrow("The baseline kept/base.json");
    writeFiles(dir, { "a.toy": "BAD", "new.json": '{"schemaVersion":2}' });
    await expect(onDisk(dir, { ...write, baseline: "a.toy" })).rejects.toThrow("is not JSON");
    await expect(onDisk(dir, { baseline: "new.json" })).rejects.toThrow("later release");
  });
});

describe("fixes", () => {
  it("are left out of a report when they repeat a secret, or what the mask hides", async () => {
    const rules = [
      rule("key", /hunter\d/g, { secret: true }),
      rule("copies", /BAD/g, {}, "OK hunter2"),
      rule("keeps", /MEH quiet/g, {}, "OK quiet"),
      rule("plain", /ODD words/g, {}, "OK words"),
    ];
    const mask = () => (text: string) => text.replace("quiet", "*****");
    const report = await audit({ "a.toy": "hunter2\nBAD\nMEH quiet\nODD words" }, {}, { rules, mask });
    expect(report.findings.map(({ fix }) => fix !== undefined)).toEqual([false, false, false, true]);
    expect(JSON.stringify(report)).not.toMatch(/hunter|quiet/);
  });

  it("keep modes, links and bytes, take turns where they overlap, and are made once", async () => {
    const text = "\uFEFFé BAD!\r\nBAD # chant-ignore bad: why\r\n";
    const dir = folderWith({ real: text, "a.toy": { link: "real" }, "b.toy": "use real" });
    chmodSync(join(dir, "real"), 0o751);
    const rules = [rule("bad", /BAD/g, {}, "OK"), rule("loud", /\w!/g, {}, "K.")];
    expect(await onDisk(dir, { fix: true }, { rules })).toMatchObject({
      findings: [],
      summary: { fixed: 2 },
    });
    expect(readFileSync(join(dir, "real"), "utf8")).toBe(text.replace("BAD!", "OK."));
    expect(statSync(join(dir, "real")).mode & 0o777).toBe(0o751);
    expect(lstatSync(join(dir, "a.toy")).isSymbolicLink()).toBe(true);
    expect((await onDisk(dir, { fix: true }, { rules })).summary.fixed).toBe(0);
  });

  it.each(["BROKEN", "BAD?"])("change nothing when they would write %s", async (to) => {
    const dir = folderWith({ "a.toy": "BAD" });
    const report = await onDisk(dir, { fix: true }, { rules: [rule("bad", /BAD/g, {}, to)] });
    expect([codes(report), readFileSync(join(dir, "a.toy"), "utf8")]).toEqual([["fix-failed"], "BAD"]);
  });

  it("leave broken files, and files outside the project", async () => {
    const top = folderWith({ out: "BAD", "in/a.toy": { link: "../out" }, "in/b.toy": "BAD BROKEN" });
    const report = await onDisk(join(top, "in"), { fix: true }, { rules: [rule("bad", /BAD/g, {}, "OK")] });
    expect([places(report), report.summary.fixed]).toEqual([["a.toy:1 bad", "b.toy:1 bad"], 0]);
  });
});
