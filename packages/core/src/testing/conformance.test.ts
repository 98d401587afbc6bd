import { once } from "node:events";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { changesFromReads } from "../changes/from-reads.js";
import { ChantError } from "../diagnostics/error.js";
import { diskHost } from "../files/disk-host.js";
import { folderWith } from "../files/folder.fixture.js";
import { conformanceChecks } from "./index.js";
import {
  askService,
  NOTES,
  notesLexicon,
  notesModel,
  runTool,
  SECRET,
  textOf,
  UNREAD,
} from "./notes.fixture.js";

const LAZY = 'export default { name: "notes", model: () => import("./model.mjs") };';

/** The message of each check that fails. */
async function failures(lexicon, changes = {}, [name, text] = ["index.mjs", LAZY]) {
  const entry = join(folderWith({ [name]: text, "model.mjs": "", "model.cjs": "" }), name);
  const sample = { entry, files: NOTES, secret: SECRET, ...changes };
  const results = await Promise.allSettled(
    conformanceChecks({ lexicon, sample }).map((check) => check.run()),
  );
  return results.flatMap((result) => (result.status === "rejected" ? [result.reason.message] : []));
}

function only(check, problem) {
  return [expect.stringMatching(new RegExp(`fails "[^"]*${check}.*\n.*${problem}.*\nTo reproduce: .+`))];
}

const built = (change) =>
  notesLexicon({ buildRoots: (model, units) => change(notesModel.buildRoots(model, units), model) });
const eachDiagnostic = (change) =>
  built((result, model) => ({
    ...result,
    diagnostics: result.diagnostics.map((each) =>
      each.file ? change(each, textOf(model, each.file).value.split(/\r?\n/)[each.line - 1]) : each,
    ),
  }));
const drifting = (read) =>
  notesLexicon(
    {},
    { drift: async () => ({ readDrift: (model, _unit, _options, effects) => read(effects, model) }) },
  );
const afterTool = (change) =>
  drifting(async (effects) => {
    const result = await runTool(effects);
    return change(result, effects) ?? (result.exitCode === 0 ? { resources: [] } : UNREAD);
  });
const changing = (change) =>
  notesLexicon(
    {},
    {
      changes: async () => ({
        changedUnits(...args) {
          const answer = changesFromReads(notesModel).changedUnits(...args);
          return { ...answer, units: change(answer.units, args[2][0]) };
        },
      }),
    },
  );

test("a sound lexicon passes", async () => {
  expect(await failures(notesLexicon())).toEqual([]);
});

test.each([
  ["imports its model", `import "./model.mjs"; ${LAZY}`, "also loads ./model.mjs"],
  ["starts to import it", `import("./model.mjs"); ${LAZY}`, "also loads ./model.mjs"],
  [
    "requires it",
    `import { createRequire } from "node:module"; createRequire(import.meta.url)("./model.cjs"); ${LAZY}`,
    "also loads .*model.cjs",
  ],
  ["holds it", 'export default { name: "notes", model: async () => ({}) };', "imports nothing"],
])("a descriptor that %s fails", async (_, text, problem) => {
  expect(await failures(notesLexicon(), {}, ["index.mjs", text])).toEqual(only("descriptor", problem));
});

test.each([
  [
    "goes around its host",
    built((result, { host }) => {
      const note = { code: "on-disk", severity: "info", message: "It is on disk." };
      return diskHost(host.root).stat("a.unit").ok ? { ...result, diagnostics: [note] } : result;
    }),
    only("equal results", "On the memory host, diagnostics.0"),
  ],
  [
    "throws on a cut line",
    eachDiagnostic(() => {
      throw new Error("no semicolon");
    }),
    only("never throw", "no semicolon"),
  ],
  [
    "counts columns in bytes",
    eachDiagnostic((each, row) => ({ ...each, column: Buffer.byteLength(row) + 1 })),
    only("spans", "is at column"),
  ],
  [
    "forgets included files",
    changing((units, { path }) => (path.endsWith(".unit") ? units : [])),
    only("changedUnits", 'leaves out "a.unit"'),
  ],
  [
    "takes a failed tool for clean",
    afterTool((result) => (result.outcome === "exited" ? { resources: [] } : undefined)),
    only("unread", "not an error"),
  ],
  [
    "takes a missing tool for clean",
    afterTool((result) => (result.outcome === "not-started" ? { resources: [] } : undefined)),
    only("unread", "not an error"),
  ],
  [
    "takes a cancelled tool for clean",
    afterTool((result) => (result.outcome === "cancelled" ? { resources: [] } : undefined)),
    only("unread", "not an error"),
  ],
  [
    "asks nothing",
    drifting(async () => ({ resources: [] })),
    only("unread", "nothing could be made to fail"),
  ],
  [
    "shows the secret in an entity",
    built((result) => ({
      ...result,
      entities: result.entities.map((each) => ({ ...each, type: btoa(SECRET) })),
    })),
    only("secret", "entities.0.type"),
  ],
  ["quotes a cut line", eachDiagnostic((each, frame) => ({ ...each, frame })), only("secret", "frame")],
  [
    "shows the secret in a reason",
    changing((units) =>
      units.map((unit) => ({ ...unit, reasons: [{ code: "x", message: SECRET, chain: [] }] })),
    ),
    only("secret", "reasons.0.message"),
  ],
  [
    "passes on what its tool said",
    afterTool(({ stderr }) => (stderr ? { error: { code: "failed", message: stderr } } : undefined)),
    only("secret", "error.message"),
  ],
  ["logs the secret", afterTool((_, { log }) => log.step(SECRET)), only("secret", "log.0")],
  [
    "caches the secret",
    afterTool((_, { cacheDir }) => {
      mkdirSync(cacheDir, { recursive: true });
      writeFileSync(join(cacheDir, "kept"), SECRET);
    }),
    only("secret", "cache, in kept"),
  ],
  [
    "shows the secret in doctor",
    notesLexicon(
      {},
      { doctor: async () => ({ check: async () => [{ name: "x", status: "ok", message: SECRET }] }) },
    ),
    only("secret", "0.message"),
  ],
  [
    "shows the secret in a command",
    notesLexicon(
      {},
      { commands: { show: { load: async () => ({ run: async () => ({ data: {}, lines: [SECRET] }) }) } } },
    ),
    only("secret", "lines.0"),
  ],
])("a lexicon that %s fails one check", async (_, lexicon, expected) => {
  expect(await failures(lexicon)).toEqual(expected);
});

describe("with an editor", () => {
  const editing = (hooks) =>
    notesLexicon({}, { editor: async () => ({ completions: () => ({ items: [] }), ...hooks }) });
  const read = (model, file) => textOf(model, file).value;
  const hovering = (answer) => ({
    hover: (model, { file }) => ({ range: { start: 0, end: 0 }, markdown: "", ...answer(read(model, file)) }),
  });

  test("a sound lexicon passes, though it formats the secret and its rename makes a file", async () => {
    const hooks = {
      ...hovering((text) => ({ range: { start: 0, end: text.length } })),
      format: read,
      rename: () => [{ file: "new.unit", start: 0, end: 0, text: "a=1;" }],
    };
    expect(await failures(editing(hooks))).toEqual([]);
  });

  test.each([
    [
      "throws on a cut file",
      hovering((text) => ({ markdown: /;\s*$/.exec(text)[0] })),
      only("half-typed", "editor.hover threw"),
    ],
    [
      "counts bytes",
      hovering((text) => ({ range: { start: 0, end: Buffer.byteLength(text) } })),
      only("half-typed", "editor.hover gave the range"),
    ],
    [
      "completes before the start",
      {
        completions: (_, { offset }) => ({
          items: [{ label: "a", range: { start: offset - 1, end: offset } }],
        }),
      },
      only("half-typed", "the range -1 to 0"),
    ],
    [
      "points into a missing file",
      { definition: () => [{ file: "nowhere", start: 0, end: 0 }] },
      only("half-typed", "nowhere, which cannot be read"),
    ],
    [
      "reports past the last line",
      { diagnostics: () => [{ code: "a", severity: "error", message: "A.", line: 3 }] },
      only("half-typed", "line 3, column 1"),
    ],
    ["shows the secret", hovering((markdown) => ({ markdown })), only("secret", "hover.markdown")],
    [
      "quotes a half-typed line",
      hovering((text) => ({ markdown: text.split("\n").find((row) => /[^;\r]\r?$/.test(row)) ?? "" })),
      only("secret", "hover.markdown"),
    ],
    [
      "puts the secret in a message",
      { start: (_, workspace) => workspace.notify(SECRET) },
      only("secret", "log"),
    ],
  ])("one that %s fails one check", async (_, hooks, expected) => {
    expect(await failures(editing(hooks))).toEqual(expected);
  });
});

describe("with plans", () => {
  const EMPTY = { member: "a.unit", entries: [], outputs: [], unknownInputs: [] };
  const plan = async (_model, _unit, _options, effects) =>
    (await runTool(effects)).exitCode === 0 ? { shape: EMPTY } : UNREAD;
  const git = (effects, ...args) => effects.run({ command: "git", args, cwd: "/", env: effects.env });
  const applying = (finish) => ({
    async apply(model, unit, { approve }, effects) {
      const planned = await plan(model, unit, {}, effects);
      return planned.shape ? finish((shape = planned.shape) => approve(shape), effects) : planned;
    },
  });
  const refuse = (message) => {
    throw new ChantError({ code: "junk", message });
  };
  const planning = (hooks) => {
    const sound = {
      plan,
      planShape: () => refuse("It is junk."),
      ...applying((ask) => ({ applied: ask() })),
    };
    return notesLexicon({}, { plans: async () => ({ ...sound, ...hooks }) });
  };
  const emptyWhen = (outcome) => ({
    async plan(_model, _unit, _options, effects) {
      const result = await runTool(effects);
      return result.exitCode === 0 || result.outcome === outcome ? { shape: EMPTY } : UNREAD;
    },
  });

  test("a sound lexicon passes, and may release a lock that the sample names", async () => {
    const unlocking = applying(async (ask, effects) => {
      const applied = ask();
      await git(effects, "version");
      return { applied };
    });
    expect(await failures(planning(unlocking), { locking: ["version"] })).toEqual([]);
  });

  test.each([
    ["takes a failed tool for no changes", emptyWhen("exited"), only("never a plan", "not an error")],
    ["takes a cancelled tool for no changes", emptyWhen("cancelled"), only("never a plan", "not an error")],
    ["takes junk for no changes", { planShape: () => EMPTY }, only("never a plan", "a shape for junk")],
    ["quotes junk", { planShape: refuse }, only("secret", "message")],
    ["never asks", applying(() => ({ applied: false })), only("never applied", "0 times")],
    ["ignores the answer", applying((ask) => ({ applied: !ask() })), only("never applied", "after approve")],
    [
      "puts the secret in a shape",
      applying((ask) => ({ applied: ask({ ...EMPTY, unknownInputs: [SECRET] }) })),
      only("secret", "unknownInputs"),
    ],
  ])("one that %s fails one check", async (_, hooks, expected) => {
    expect(await failures(planning(hooks))).toEqual(expected);
  });

  test.each(["before it asked", "after approve refused"])(
    "one that applies %s is held back",
    async (when) => {
      const world = join(folderWith({}), "world");
      const hooks = applying(async (ask, effects) => {
        if (when.startsWith("after")) ask();
        await git(effects, "init", world);
        return { applied: when.startsWith("before") && ask() };
      });
      expect(await failures(planning(hooks))).toEqual(only("never applied", `"git init" ${when}`));
      expect(existsSync(world)).toBe(false);
    },
  );
});

describe("with sockets", () => {
  async function withService(judge) {
    const server = createServer((socket) => socket.end("fine"));
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void server.close());
    const lexicon = drifting(async ({ signal }, { config }) => judge(await askService(config.port, signal)));
    return failures(lexicon, {
      config: { port: server.address().port },
      service: ({ port }) => ({ config: { port } }),
    });
  }

  test("a sound lexicon passes", async () => {
    expect(await withService((answer) => (answer === "fine" ? { resources: [] } : UNREAD))).toEqual([]);
  });

  test("one that believes any answer fails", async () => {
    expect(await withService((answer) => (answer ? { resources: [] } : UNREAD))).toEqual(
      only("unread", "not an error"),
    );
  });
});

test.each([
  ["has no units", { files: { other: SECRET } }],
  ["has no entities", { files: { "a.unit": "" } }],
  ["is not valid", { files: { "a.unit": "oops" } }],
  ["does not hold its secret", { files: { "a.unit": "a=1;", unread: SECRET } }],
])("a sample that %s fails every check", async (problem, sample) => {
  expect(await failures(notesLexicon(), sample)).toEqual(Array(7).fill(expect.stringContaining(problem)));
});

describe("modules", () => {
  const lists = {
    inputs: [],
    outputs: [],
    requirements: [],
    providers: [],
    resources: [],
    calls: [],
    examples: [],
  };
  const saying = (more) => () => ({ description: { summary: "", ...lists, ...more }, diagnostics: [] });
  const packing = (source) => () => ({ files: [{ path: "one", source }], excluded: [], diagnostics: [] });
  const input = { name: "a", type: "any", shape: { kind: "any" }, required: false, description: "" };

  test.each([
    [{}, []],
    [{ list: () => [] }, only("each module", "no module")],
    [{ contents: packing("extra/two") }, only("each module", "is no file")],
    [{ describe: saying({ readme: SECRET }) }, only("secret", "readme")],
    [
      { describe: saying({ inputs: [{ ...input, sensitive: true, default: 1 }] }) },
      expect.arrayContaining(only("each module", "default of the sensitive input")),
    ],
  ])("case %#", async (hooks, expected) => {
    const modules = { list: () => ["extra"], describe: saying({}), contents: packing("extra/one"), ...hooks };
    const lexicon = notesLexicon({}, { changes: undefined, drift: undefined, modules: async () => modules });
    expect(await failures(lexicon)).toEqual(expected);
  });
});

describe("audit", () => {
  const fixing = (text) => ({ fix: { title: "Fix", edits: [{ file: "a.unit", start: 5, end: 6, text }] } });
  const atSecret = { start: NOTES["a.unit"].indexOf("token"), end: NOTES["a.unit"].indexOf("token") + 5 };

  test.each([
    [() => fixing("2"), {}, []],
    [() => undefined, {}, only("audit", "no finding")],
    [() => ({ end: 999 }), {}, only("audit", "not in a.unit")],
    [() => fixing("1"), {}, only("audit", "leaves its finding")],
    [() => fixing("2;\noops\n"), {}, only("audit", "breaks the sample")],
    [(text) => ({ subject: /use (\w+);/.exec(text)[1] }), {}, only("audit", "A hook failed")],
    [() => ({}), { comments: () => [{ start: 3, end: 2 }] }, only("audit", "A comment")],
    [() => ({}), { mask: () => () => "" }, only("audit", "changes the length")],
    [(text) => ({ message: text }), {}, only("secret", "message")],
    [
      (text) => (text.includes("token") ? atSecret : {}),
      { mask: () => (line) => line },
      only("secret", "frames"),
    ],
  ])("case %#", async (more, hooks, expected) => {
    function* check({ model, scope }) {
      const text = scope.unit?.id === "a.unit" ? textOf(model, "a.unit").value : "";
      const own = text.startsWith("size=1") && more(text);
      if (own) yield { file: "a.unit", start: 0, end: 4, subject: "size", message: "Too small.", ...own };
    }
    const audit = async () => ({ rules: [{ id: "small", check }], ...hooks });
    expect(await failures(notesLexicon({}, { changes: undefined, drift: undefined, audit }))).toEqual(
      expected,
    );
  });
});
