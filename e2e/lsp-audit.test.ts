import { join } from "node:path";
import type { AuditReport } from "@chant/core";
import { checkout } from "@chant/tools";
import { afterAll, expect, test } from "vitest";
import type { CodeAction, Diagnostic } from "vscode-languageserver-protocol";
import { TextDocument } from "vscode-languageserver-textdocument";
import { chant, tempProject } from "./harness.js";
import { startServer } from "./lsp.fixture.js";

const CALL = 'module "web" {\n  source = "../modules/web"\n  from   = "0.0.0.0/0"\n}\n';
const WEB = `variable "from" {}

resource "aws_security_group_rule" "ssh" {
  type        = "ingress"
  protocol    = "tcp"
  from_port   = 22
  to_port     = 22
  cidr_blocks = [var.from]
}
`;
const LOCALS =
  '# 🌍\r\nlocals {\r\n  spare = 1\r\n  used  = 2\r\n}\r\noutput "o" {\r\n  value = local.used\r\n}\r\n';
const ZONE = "@ 60 SOA ns admin 1 1h 10m 1w 60\nwww A 192.0.2.1\n";
const backend = (key: string): string =>
  `terraform {\n  backend "s3" {\n    bucket = "state"\n    key    = "${key}"\n  }\n}\n`;

/** A lexicon with rules and no editor. */
const NOTES = `
const model = {
  configSchema: { safeParse: (data) => ({ success: true, data }) },
  open: (host) => host,
  units: () => ({ units: [{ id: "a.notes", dir: "." }], diagnostics: [] }),
  buildRoots: () => ({ entities: [], diagnostics: [] }),
};
const texts = { category: "Notes", summary: "Shouts.", details: "Shouts.", hint: "Speak softly." };
const check = ({ model, scope }) =>
  [...(scope.unit ? model.readText(scope.unit.id).value : "").matchAll(/!/g)].map(({ index }) =>
    ({ file: scope.unit.id, start: index, end: index + 1, subject: "mark", message: "It shouts." }));
const audit = { rules: [{ id: "shout", severity: "info", recommended: true, ...texts, check }] };
export default { apiVersion: 1, name: "notes", files: ["*.notes"], model: async () => model, audit: async () => audit };
`;

const project = tempProject(
  {
    "chant.config.json": JSON.stringify({
      lexicons: ["terraform", join(checkout, "examples/lexicon-dns"), "./notes.mjs"],
      audit: { baseline: "baseline.json", rules: { "unused-declaration": "info", "borrowed-ttl": "on" } },
    }),
    "baseline.json": '{ "schemaVersion": 1, "accepted": [] }',
    "notes.mjs": NOTES,
    "a.notes": "calm\n",
    "app/backend.tf": backend("app"),
    "app/main.tf": CALL,
    "app/locals.tf": LOCALS,
    "app/more.tf.json": '{ "locals": { "idle": 1 } }\n',
    "base/backend.tf": backend("base"),
    "modules/web/main.tf": WEB,
    "a.test.zone": ZONE,
  },
  { git: true },
);
const server = await startServer(project.dir);
afterAll(() => server.stop());

/** Waits until a file has a finding of a rule, or no longer has one. */
async function findings(file: string, rule: RegExp, present = true): Promise<Diagnostic[]> {
  const of = (all: Diagnostic[]): Diagnostic[] => all.filter(({ code }) => rule.test(String(code)));
  return of(await server.diagnostics(file, (all) => of(all).length > 0 === present, "chant audit"));
}

function actions(file: string, text: string, context = {}): Promise<CodeAction[]> {
  const { textDocument, position } = server.at(file, text);
  const range = { start: position, end: position };
  return server.request("textDocument/codeAction", {
    textDocument,
    range,
    context: { diagnostics: [], ...context },
  });
}

function applied(file: string, text: string, action: CodeAction | undefined): string {
  const edits = action?.edit?.changes?.[server.uri(file)] ?? [];
  return TextDocument.applyEdits(TextDocument.create("", "", 0, text), edits);
}

test("a module shows the command's findings, with their callers, and follows an unsaved caller", async () => {
  const file = "modules/web/main.tf";
  await server.open(file);
  const report = (await chant(["audit", "--json"], { cwd: project.dir })).json<AuditReport>();
  const shown = await findings(file, /./);
  expect(shown.map(({ code, range }) => [code, range.start.line + 1, range.start.character + 1])).toEqual(
    report.findings
      .filter((each) => each.file === file)
      .map(({ rule, line, column }) => [rule, line, column]),
  );
  expect((await findings(file, /port/))[0]?.relatedInformation).toMatchObject([
    { message: "Through module.web in app", location: { uri: server.uri("app/main.tf") } },
  ]);
  await server.open("app/main.tf", CALL.replace("0.0.0.0/0", "10.0.0.0/8"));
  await findings(file, /port/, false);
});

test("what the editor flags itself is shown once", async () => {
  await server.open("app/main.tf", `${CALL.replace("from  ", "form  ")}locals {\n  idler = 1\n}\n`);
  await findings("app/main.tf", /unused/);
  expect(await findings("app/main.tf", /input/, false)).toEqual([]);
  const own = await server.diagnostics("app/main.tf");
  expect(own.map(({ code }) => code).sort()).toEqual(["missing-input", "unknown-input"]);
  await server.close("app/main.tf");
});

test("a finding has the config's severity, a fix and an ignore comment", async () => {
  const file = "app/locals.tf";
  await server.open(file);
  expect(await findings(file, /unused/)).toMatchObject([{ severity: 3, range: { start: { line: 2 } } }]);
  expect(await actions(file, "used  =")).toEqual([]);
  expect(await actions(file, "spare", { only: ["refactor"] })).toEqual([]);

  // Asked at once after an edit, so the last audit's offsets are wrong.
  const text = `\r\n${LOCALS}`;
  await server.open(file, text);
  const [fix, ignore] = await actions(file, "spare");
  expect(applied(file, text, fix)).not.toContain("spare");
  expect(applied(file, text, fix)).toContain("used  = 2\r\n");
  const ignored = applied(file, text, ignore);
  expect(ignored).toContain("  # chant-ignore unused-declaration: TODO say why\r\n  spare");
  await server.open(file, ignored.replace("TODO say why", "a script reads it"));
  await findings(file, /unused/, false);
  await server.open(file, ignored);
  expect((await findings(file, /./)).map(({ code }) => code)).toEqual([
    "ignore-malformed",
    "unused-declaration",
  ]);
  await server.close(file);
});

test("JSON is offered no comment", async () => {
  await server.open("app/more.tf.json");
  await findings("app/more.tf.json", /unused/);
  expect((await actions("app/more.tf.json", "idle")).map(({ title }) => title).join()).not.toContain(
    "Ignore",
  );
});

test("a key that another root has is found before it is saved", async () => {
  await server.open("base/backend.tf", backend("app"));
  expect(await findings("base/backend.tf", /shared-state/)).toHaveLength(1);
  await server.close("base/backend.tf");
});

test("a lexicon with no editor shows its findings", async () => {
  await server.open("a.notes", "calm\nloud!\n");
  expect(await findings("a.notes", /shout/)).toMatchObject([{ range: { start: { line: 1, character: 4 } } }]);
});

test("another lexicon gets its own comment, and a new baseline hides its finding", async () => {
  await server.open("a.test.zone");
  await findings("a.test.zone", /borrowed-ttl/);
  const [fix, ignore] = await actions("a.test.zone", "www");
  expect(applied("a.test.zone", ZONE, fix)).toContain("www 60 A");
  expect(applied("a.test.zone", ZONE, ignore)).toContain("\n; chant-ignore borrowed-ttl: ");
  await chant(["audit", "--write-baseline"], { cwd: project.dir });
  await findings("a.test.zone", /borrowed-ttl/, false);
  expect(server.messages().filter((each) => !each.includes("provider schema"))).toEqual([]);
});
