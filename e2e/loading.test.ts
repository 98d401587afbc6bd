import { mkdirSync, symlinkSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { chant, type Project, tempProject } from "./harness.js";

interface Document {
  units: { id: string; status?: string }[];
  entities: { unit: string }[];
  edges: { from: string; to: string }[];
  diagnostics: { code: string; severity: string; message: string }[];
}

/** The source of a lexicon with one unit of its own name. `own` and `model` are laid over its parts. */
function source(name: string, own = "", model = ""): string {
  return `{
    apiVersion: 1, name: "${name}", files: ["*.txt"],
    model: async () => ({
      configSchema: (await import("zod")).object({}),
      open: () => ({}),
      units: () => ({ units: [{ id: "${name}", dir: "." }], diagnostics: [] }),
      buildRoots: () => ({ diagnostics: [], entities: [
        { unit: "${name}", address: "a", kind: "k", file: "a.txt", line: 1, attributes: {}, references: [] },
      ] }),
      ${model}
    }),
    ${own}
  }`;
}

const GOOD = `
  drift: async () => ({ readDrift: async (_model, _unit, options) => ({ resources: [], matched: options.resources }) }),
  commands: { hello: { summary: "Greet", load: async () => ({ run: async () => ({ data: {}, lines: ["hi"] }) }) } },`;

function projectOf(lexicons: readonly string[], files: Record<string, string>): Project {
  const project = tempProject(
    {
      ".gitignore": "node_modules\n",
      "chant.config.json": JSON.stringify({ lexicons: [...lexicons, "./good.mjs"] }),
      "good.mjs": `export default ${source("good", GOOD)}`,
      ...files,
    },
    { git: true },
  );
  project.write({ "a.txt": "new" });
  mkdirSync(project.path("node_modules"), { recursive: true });
  symlinkSync(fileURLToPath(new URL("node_modules/zod", import.meta.url)), project.path("node_modules/zod"));
  return project;
}

/** A project with a module for each descriptor. */
function projectWith(descriptors: Record<string, string>): Project {
  const entries = Object.entries(descriptors).map(([name, text]) => [
    `./${name}.mjs`,
    `export default ${text}`,
  ]);
  return projectOf(
    entries.map(([file]) => file),
    Object.fromEntries(entries),
  );
}

/** Runs a command that must fail, and gives its errors beside its document. */
async function failing(project: Project, ...args: string[]): Promise<Document & { errors: string[] }> {
  const result = await chant([...args, "--json"], { cwd: project.dir });
  expect(result.exitCode, result.stderr).toBe(1);
  expect(result.stderr).not.toMatch(/^\s+at .*:\d+:\d+/m);
  const document = result.json<Document>();
  const errors = (document.diagnostics ?? []).filter((each) => each.severity === "error");
  return { ...document, errors: errors.map((each) => each.message) };
}

const naming = (name: string, text: string): unknown =>
  expect.stringMatching(new RegExp(`^The lexicon "(\\./)?${name}(\\.mjs)?".*${text}`));

test("loads every kind of package and path, from any folder of the project", async () => {
  const esm = (name: string): string => `export default ${source(name)}`;
  const transpiled = (name: string): string =>
    `Object.defineProperty(exports, "__esModule", { value: true }); exports.default = ${source(name)}`;
  const store = "node_modules/.pnpm/linked@1/node_modules";
  const project = projectOf(["@a/mapped/lexicon", "required", "linked", "./my lexicons/é", "./plain.cjs"], {
    "node_modules/@a/mapped/package.json": '{"exports":{"./lexicon":{"import":"./x.mjs"}}}',
    "node_modules/@a/mapped/x.mjs": esm("mapped"),
    "node_modules/required/package.json": '{"exports":{"require":"./x.js"}}',
    "node_modules/required/x.js": transpiled("required"),
    [`${store}/linked/package.json`]: '{"type":"module","main":"x.js"}',
    [`${store}/linked/x.js`]: `import "sibling"; ${esm("linked")}`,
    [`${store}/sibling/index.js`]: "",
    "my lexicons/é/package.json": '{"main":"lib"}',
    "my lexicons/é/lib/index.js": transpiled("folder"),
    "plain.cjs": `module.exports = ${source("plain")}`,
  });
  symlinkSync(project.path(store, "linked"), project.path("node_modules/linked"));
  const result = await chant(["list", "--json"], { cwd: project.path("my lexicons") });
  expect(result.exitCode, result.stderr).toBe(0);
  expect(result.json<Document>().units.map((unit) => unit.id)).toEqual(
    "folder good linked mapped plain required".split(" "),
  );
});

describe("a lexicon that cannot be opened is named, and the others go on", () => {
  const command = (spec: string): string => `commands: { go: { summary: "", load() {}, ${spec} } }`;
  const cases: Record<string, [descriptor: string, message: string]> = {
    number: ["42", "exports no lexicon"],
    future: [source("future", "apiVersion: 2"), "apiVersion 2"],
    throws: ['(() => { throw new Error("boom"); })()', "failed to load: boom"],
    waits: ["await new Promise(() => {})", "never settles"],
    upper: [source("Upper"), "at name"],
    eager: [source("eager", "drift: {}"), "at drift: expected a function"],
    flag: [source("flag", command('flags: { json: { summary: "" } }')), "flags.json: every command has"],
    args: [source("args", command('args: "x"')), "commands.go.args"],
    key: [source("version"), "a key of the config"],
    word: [source("graph"), "a command of chant"],
    hollow: [source("hollow", "model: async () => ({})"), 'no function "open"'],
    hangs: [source("hangs", "model: () => new Promise(() => {})"), "never settles"],
    twin: [source("hollow"), 'the name of the lexicon "./hollow.mjs"'],
    loose: [source("loose", "", "configSchema: {}"), "not a zod schema"],
    opens: [source("opens", "", 'open: async () => { throw new Error("late"); }'), "synchronous"],
  };

  test.each([
    ["list"],
    ["build"],
    ["graph"],
    ["affected", "--base=main"],
    ["lifecycle", "drift"],
    ["good", "hello"],
  ])("in %s", async (...args) => {
    const files = Object.entries(cases).map(([name, [text]]) => [`./${name}.mjs`, `export default ${text}`]);
    const project = projectOf(["absent", ...files.map(([file]) => file)], Object.fromEntries(files));
    const { errors, units, entities } = await failing(project, ...args);
    for (const [name, [, message]] of Object.entries(cases))
      expect(errors).toContainEqual(naming(name, message));
    expect(errors).toContainEqual(naming("absent", "not found"));
    if (args[0] === "build") expect(entities).toMatchObject([{ unit: "good" }]);
    else if (args[0] !== "good") expect(units).toMatchObject([{ id: "good" }]);
  });
});

test("units that make no sense are refused", async () => {
  const units = (name: string, list: string): string =>
    source(name, "", `units: () => ({ units: ${list}, diagnostics: [] })`);
  const found = await failing(
    projectWith({
      idless: units("idless", '[{ dir: "." }]'),
      absolute: units("absolute", '[{ id: "x", dir: "/x" }]'),
      double: units("double", '[{ id: "y", dir: "." }, { id: "y", dir: "." }]'),
      mute: source("mute", "", "units() {}"),
      rival: units("rival", '[{ id: "good", dir: "." }]'),
    }),
    "list",
  );
  expect(found.units).toMatchObject([{ id: "good" }]);
  expect(found.errors).toEqual([
    naming("absolute", "project-relative"),
    naming("double", 'the id "y"'),
    naming("idless", "units\\[0\\].id"),
    naming("mute", "malformed"),
    expect.stringContaining('"rival" and "good" both have a unit "good"'),
  ]);
});

test("each later hook that gives garbage is named", async () => {
  const project = projectWith({
    bad: source(
      "bad",
      `changes: async () => ({ changedUnits: () => ({ units: ["bad"], diagnostics: [] }) }),
       drift: async () => ({ readDrift: async () => null, checkAddress() { throw new Error("boom"); } }),
       doctor: async () => ({ check: async () => [{ status: "fine" }] }),
       commands: {
         junk: { summary: "", load: async () => ({ run: async () => ({ data: null, lines: [] }) }) },
         hang: { summary: "", load: async () => ({ run: () => new Promise(() => {}) }) },
       }`,
      `buildRoots: () => ({ diagnostics: [], entities: [
         { unit: "good", address: "a", kind: "k", file: "a.txt", line: 1, attributes: {}, references: [] }] }),
       dependencies: () => ({ diagnostics: [], edges: ["good", "nowhere"].map((to) => ({ from: "bad", to, kind: "k" })) })`,
    ),
  });
  expect(await failing(project, "build")).toMatchObject({
    entities: [{ unit: "good" }],
    errors: [naming("bad", 'an entity of "good"')],
  });
  expect(await failing(project, "graph")).toMatchObject({
    edges: [{ from: "bad", to: "good" }],
    errors: [naming("bad", 'no unit "nowhere"')],
  });
  expect(await failing(project, "affected", "--base=main")).toMatchObject({
    units: [{ id: "bad" }, { id: "good" }],
    errors: [naming("bad", "failed in changes")],
  });
  expect((await failing(project, "lifecycle", "drift", "--resource=a")).units).toMatchObject([
    { status: "unread", error: { message: naming("bad", "checkAddress: boom") } },
    { status: "clean" },
  ]);
  expect(await failing(project, "doctor")).toMatchObject({
    checks: expect.arrayContaining([expect.objectContaining({ message: naming("bad", "failed in doctor") })]),
  });
  expect((await failing(project, "bad", "junk")).errors).toEqual([naming("bad", "at data")]);
  expect((await failing(project, "bad", "hang")).errors).toEqual([naming("bad", "never settles")]);
});

test("a command says so when a lexicon lacks its capability", async () => {
  const project = projectWith({ bare: source("bare") });
  expect((await failing(project, "lifecycle", "drift")).units).toMatchObject([
    { status: "unread", error: { message: naming("bare", "cannot read drift") } },
    { status: "clean" },
  ]);
  expect((await failing(project, "bare", "go")).errors).toEqual([naming("bare", "no commands")]);
  const affected = await chant(["affected", "--base=main"], { cwd: project.dir });
  expect(affected.stdout).toContain('"bare" cannot say what a change affects');
});

test("a changed unit that does not exist is an error", async () => {
  const answer = '{ units: [{ id: "a.txt", status: "changed", reasons: [] }], diagnostics: [] }';
  const project = projectWith({
    ghost: source("ghost", `changes: async () => ({ changedUnits: () => (${answer}) })`),
  });
  expect((await failing(project, "affected", "--base=main")).errors).toEqual([
    naming("ghost", '"a.txt" is changed'),
  ]);
});

test("attributes that JSON cannot hold are blamed on their lexicon", async () => {
  const values = { big: "1n", loop: "((a) => (a.push(a, a), a))([])", map: "new Map([[1, 2]])" };
  const project = projectWith(
    Object.fromEntries(
      Object.entries(values).map(([name, value]) => [
        name,
        source(name).replace("attributes: {}", `attributes: { a: [${value}] }`),
      ]),
    ),
  );
  expect(await failing(project, "build")).toMatchObject({
    entities: [{ unit: "good" }],
    errors: Object.keys(values).map((name) => naming(name, "attributes: expected JSON data")),
  });
});

test("what a lexicon logs stays out of the document", async () => {
  const project = projectWith({ chatty: `(console.log("loading"), ${source("chatty")})` });
  const result = await chant(["list", "--json"], { cwd: project.dir });
  expect(result.json<Document>().units).toHaveLength(2);
  expect(result.stderr).toContain("loading");
});

test("a stray rejection fails the run, and the other lexicons go on", async () => {
  const drift = `drift: async () => ({ async readDrift() {
    Promise.reject(new Error("hunter2"));
    await new Promise((resolve) => setTimeout(resolve, 50));
    return { resources: [] };
  } })`;
  const result = await chant(["lifecycle", "drift", "--json"], {
    cwd: projectWith({ stray: source("stray", drift) }).dir,
  });
  expect(result.exitCode).toBe(1);
  expect(result.stderr).toContain("[uncaught-error]");
  expect(result.stderr).not.toContain("hunter2");
  expect(result.json<Document>().units).toMatchObject([{ id: "good", status: "clean" }, { id: "stray" }]);
});

test("a timer that a lexicon leaves running does not keep the command alive", async () => {
  const project = projectWith({ ticks: `(setInterval(() => {}, 100), ${source("ticks")})` });
  expect(await chant(["list"], { cwd: project.dir })).toMatchObject({ exitCode: 0 });
});

test("no lexicon can take the name of any command or global flag in the help", async () => {
  const { stdout } = await chant(["--help"], { cwd: tempProject({}).dir });
  const words = (pattern: RegExp): string[] => [
    ...new Set([...stdout.matchAll(pattern)].map(([, word]) => word)),
  ];
  const commands = words(/^ {2}([a-z][\w-]*)/gm).filter((name) => name !== "terraform" && name !== "chant");
  const flags = words(/^ {2}(?:-\w, )?--([\w-]+)/gm);
  expect([commands, flags]).toEqual([expect.arrayContaining(["list"]), expect.arrayContaining(["json"])]);
  const project = projectWith(
    Object.fromEntries([
      ...commands.map((name) => [name, source(name)]),
      ...flags.map((flag) => [
        `f-${flag}`,
        source(
          `f-${flag}`,
          `commands: { go: { summary: "", load() {}, flags: { "${flag}": { summary: "" } } } }`,
        ),
      ]),
    ]),
  );
  const { units, errors } = await failing(project, "list");
  expect(units).toMatchObject([{ id: "good" }]);
  expect(errors).toHaveLength(commands.length + flags.length);
});
