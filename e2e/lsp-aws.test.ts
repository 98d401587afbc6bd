import { join } from "node:path";
import { checkout, engineEnv } from "@chant/tools";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import {
  type Diagnostic,
  DiagnosticTag,
  type Hover,
  type Location,
  type TextDocumentPositionParams,
  type TextEdit,
  type WorkspaceEdit,
} from "vscode-languageserver-protocol";
import { TextDocument } from "vscode-languageserver-textdocument";
import { run, tempProject } from "./harness.js";
import { type Server, startServer } from "./lsp.fixture.js";
import { awsRoot } from "./lsp-aws.fixture.js";

const NETWORK = `provider "aws" {}

resource "aws_vpc" "main" {
  cidr_block = "10.0.0.0/16"
}

resource "aws_subnet" "database" {
  vpc_id = aws_vpc.main.id
}

resource "aws_subnet" "web" {
  vpc_id     = aws_vpc.main.id
  cidr_block = cidrsubnet(aws_vpc.main.cidr_block, 8, 1)
}

module "shared" {
  source = "./modules/shared"
}

module "newer" {
  source = "./modules/newer"
}
`;
const QUEUE = 'resource "aws_sqs_queue" "jobs" {\n  no_such_argument = 1\n}\n';
const OLDER = `terraform {
  backend "local" {}
}

module "shared" {
  source = "../modules/shared"
}

module "older" {
  source = "../modules/older"
}
`;
const aws = await awsRoot({
  "network.tf": NETWORK,
  "main.tf": "",
  "old/main.tf": OLDER,
  "old/.terraform.lock.hcl": ["registry.opentofu.org", "registry.terraform.io"]
    .map((host) => `provider "${host}/hashicorp/aws" {\n  version = "4.0.0"\n}\n`)
    .join(""),
  "modules/shared/main.tf": QUEUE,
  "modules/newer/main.tf": QUEUE,
  "modules/older/main.tf": QUEUE,
});

const labels = async (server: Server, at: TextDocumentPositionParams): Promise<string[]> =>
  (await server.completions(at)).map((item) => item.label);
const problems = (found: Diagnostic[]): Diagnostic[] => found.filter(({ severity = 1 }) => severity <= 2);
const applied = (text: string, edits: TextEdit[]): string =>
  TextDocument.applyEdits(TextDocument.create("", "", 0, text), edits);
const editsOf = (edit: WorkspaceEdit): TextEdit[] => [
  ...Object.values(edit.changes ?? {}).flat(),
  ...(edit.documentChanges ?? []).flatMap((each) => ("edits" in each ? each.edits : [])),
];

describe.skipIf(!aws)("with the AWS schema", () => {
  let server: Server;
  const type = (text: string): Promise<TextDocumentPositionParams> => server.open("main.tf", text);
  beforeAll(async () => {
    server = await startServer(aws.dir);
    const at = await type('resource "aws_subnet" "new" {\n  ‸\n}\n');
    await server.until(async () => (await labels(server, at)).includes("availability_zone_id"));
  });
  afterAll(() => server.stop());

  test.each([
    ['resource "aws_eks_cl‸', "aws_eks_cluster"],
    ['data "aws_caller‸" "me" {}\n', "aws_caller_identity"],
    ['resource "aws_eks_cluster" "a" {\n  vpc_config {\n    ‸\n', "subnet_ids"],
    ['resource "aws_security_group" "a" {\n  dynamic "ingress" {\n    content {\n      ‸\n', "from_port"],
    ['provider "aws" {\n  alias = "b"\n  ‸\n}\n', "region"],
    ['output "a" {\n  value = aws_subnet.web.‸\n}\n', "owner_id"],
  ])("%j completes %s", async (text, label) => {
    expect(await labels(server, await type(text))).toContain(label);
  });

  test("required arguments come first, and computed ones not at all", async () => {
    const found = await labels(server, await type('resource "aws_subnet" "new" {\n  ‸\n}\n'));
    expect(found[0]).toBe("vpc_id");
    expect(found).not.toContain("owner_id");
  });

  test("hover gives an argument's type and a reference's value", async () => {
    expect(await server.hover(await type('resource "aws_subnet" "a" {\n  vpc‸_id = "x"\n}\n'))).toMatch(
      /string/,
    );
    const at = await type('output "a" {\n  value = aws_subnet.web.cidr_‸block\n}\n');
    expect(await server.hover(at)).toContain("10.0.1.0/24");
  });

  test("a foreign key offers its targets first, the most alike name on top", async () => {
    const found = await labels(server, await type('resource "aws_instance" "web" {\n  subnet_id = ‸\n}\n'));
    expect(found.slice(0, 2)).toEqual(["aws_subnet.web.id", "aws_subnet.database.id"]);
  });

  test("each mistake has one diagnostic, and mending them clears all", async () => {
    await type(`resource "aws_subnet" "lacking" {}
resource "aws_instance" "a" {
  colour    = "red"
  subnet_id = aws_vpc.main.id
  ami       = var.absent
}
resource "aws_s3_bucket" "a" {
  acl = "private"
}
`);
    const found = (await server.diagnostics("main.tf")).sort(
      (a, b) => a.range.start.line - b.range.start.line,
    );
    expect(found).toMatchObject([
      { range: { start: { line: 0 } }, severity: 1, message: expect.stringContaining("vpc_id") },
      { range: { start: { line: 2 } }, severity: 1, message: expect.stringContaining("colour") },
      { range: { start: { line: 3 } }, severity: 2, message: expect.stringContaining("aws_subnet") },
      { range: { start: { line: 4 } }, severity: 1, message: expect.stringContaining("absent") },
      { range: { start: { line: 7 } }, tags: [DiagnosticTag.Deprecated] },
    ]);
    await type('resource "aws_instance" "a" {\n  subnet_id = aws_subnet.web.id\n}\n');
    expect(await server.diagnostics("main.tf")).toEqual([]);
  });

  test("columns after an emoji count UTF-16 units", async () => {
    const line = '  a = ["🌍🌍", local.b, local.absent]';
    await type(`locals {\n${line}\n  b = "found"\n}\n`);
    const at = { textDocument: { uri: server.uri("main.tf") }, position: { line: 1, character: 21 } };
    const hover = await server.request<Hover>("textDocument/hover", at);
    expect(hover.range?.end).toEqual({ line: 1, character: line.indexOf(", local.absent") });
    expect(await server.request<Location[]>("textDocument/definition", at)).toMatchObject([
      { range: { start: { line: 2, character: 2 } } },
    ]);
    expect(await server.diagnostics("main.tf")).toMatchObject([
      { range: { end: { line: 1, character: line.length - 1 } } },
    ]);
  });

  test("CRLF gives the same answers, edits keep it, and so does a heredoc's value", async () => {
    const lf = `resource "aws_sqs_queue" "jo‸bs" {
name="jobs"
  colour = 1
}

locals {
  arn  = aws_sqs_queue.jobs.arn
  text = <<-E
    a
  E
  size = length(split("\\r", local.text)) * 1111
  copy = local.size
}
`;
    const ask = async (marked: string) => {
      const at = await type(marked);
      const text = marked.replace("‸", "");
      const options = { tabSize: 2, insertSpaces: true };
      return {
        same: [
          await server.diagnostics("main.tf"),
          await server.request("textDocument/documentSymbol", at),
          await server.request("textDocument/references", { ...at, context: { includeDeclaration: true } }),
          await server.completions(server.at("main.tf", "jobs.‸arn")),
        ],
        size: await server.hover(server.at("main.tf", "local.si‸ze")),
        renamed: applied(
          text,
          editsOf(await server.request("textDocument/rename", { ...at, newName: "work" })),
        ),
        formatted: applied(text, await server.request("textDocument/formatting", { ...at, options })),
      };
    };
    const crlf = (text: string): string => text.replaceAll("\n", "\r\n");
    const [unix, windows] = [await ask(lf), await ask(crlf(lf))];
    for (const answer of unix.same) expect(answer).not.toHaveLength(0);
    expect(windows.same).toEqual(unix.same);
    expect(unix.renamed).toMatch(/aws_sqs_queue\.work\.arn/);
    expect(unix.formatted).toContain('  name   = "jobs"\n');
    expect([windows.renamed, windows.formatted]).toEqual([unix.renamed, unix.formatted].map(crlf));
    expect(unix.size).toContain("1111");
    expect(windows.size).toContain("2222");
  });

  test("a module has the schema of a root that calls it, and no errors from a guessed one", async () => {
    const found = async (name: string): Promise<Diagnostic[]> => {
      await server.open(`modules/${name}/main.tf`);
      return problems(await server.diagnostics(`modules/${name}/main.tf`));
    };
    expect(await found("newer")).toMatchObject([{ message: expect.stringContaining("no_such_argument") }]);
    expect(await found("older")).toEqual([]);
    const at = await server.open("modules/shared/main.tf", 'resource "aws_sqs_queue" "jobs" {\n  ‸\n}\n');
    expect(await labels(server, at)).toContain("fifo_queue");
  });
});

const random = await engineEnv(["random"]);

test.skipIf(!random)(
  "a provider is known by its local name and alias, once init has installed it",
  async () => {
    const head = `terraform {
  required_providers {
    dice = { source = "hashicorp/random" }
  }
}

provider "dice" {
  alias = "two"
}
`;
    const { dir } = tempProject({ "main.tf": head });
    const server = await startServer(dir, { env: random });
    onTestFinished(async () => void (await server.stop()));
    const at = await server.open(
      "main.tf",
      `${head}resource "random_pet" "a" {\n  provider = dice.two\n  ‸\n}\n`,
    );
    expect(await labels(server, at)).not.toContain("separator");
    await run("tofu", ["init", "-input=false"], { cwd: dir, env: random });
    await server.connection.sendNotification("workspace/didChangeWatchedFiles", {
      changes: [{ uri: server.uri(".terraform.lock.hcl"), type: 1 }],
    });
    await server.until(async () => (await labels(server, at)).includes("separator"));
    expect(await server.diagnostics("main.tf")).toEqual([]);
  },
);

test("a module's version may be a local, known or not", async () => {
  const call = (name: string, version: string): string =>
    `module "${name}" {\n  source  = "example.invalid/acme/net/aws"\n  version = ${version}\n  size    = 1\n}\n`;
  const installed = (Key: string, Version: string): object => ({
    Key,
    Version,
    Source: "example.invalid/acme/net/aws",
    Dir: `.terraform/modules/${Key}`,
  });
  const text = `variable "v" {}
locals {
  one = "1.0.0"
  two = "2.0.0"
}
${call("a", "local.one")}${call("b", "local.two")}${call("c", "var.v")}output "c" {
  value = module.c.anything
}
`;
  const { dir } = tempProject({
    "main.tofu": text,
    ".terraform/modules/modules.json": JSON.stringify({
      Modules: [installed("a", "1.0.0"), installed("b", "2.0.0")],
    }),
    ".terraform/modules/a/main.tf": 'variable "size" {}\noutput "first" {\n  value = 1\n}\n',
    ".terraform/modules/b/main.tf": 'variable "size" {}\noutput "second" {\n  value = 2\n}\n',
  });
  const server = await startServer(dir, { trusted: false });
  onTestFinished(async () => void (await server.stop()));
  await server.open("main.tofu");
  expect(problems(await server.diagnostics("main.tofu"))).toEqual([]);
  for (const [name, output] of Object.entries({ a: "first", b: "second" })) {
    const at = await server.open("main.tofu", `${text}output "x" {\n  value = module.${name}.‸\n}\n`);
    expect(await labels(server, at)).toEqual([output]);
  }
});

test.each([true, false])("the DNS lexicon answers only if trusted: %s", async (trusted) => {
  const { dir } = tempProject({
    "chant.config.json": JSON.stringify({ lexicons: ["terraform", join(checkout, "examples/lexicon-dns")] }),
    "main.tf": "",
  });
  const server = await startServer(dir, { trusted });
  onTestFinished(async () => void (await server.stop()));
  const zone = "$TTL 1h\n@ SOA ns admin 1 1h 10m 1w 60\nmail A 192.0.2.25\n@ MX 10 ‸";
  const at = await server.open("example.test.zone", zone);
  expect(await labels(server, at)).toEqual(trusted ? ["@", "mail"] : []);
  if (trusted)
    expect(await server.diagnostics("example.test.zone")).toMatchObject([{ range: { start: { line: 3 } } }]);
  expect(await labels(server, await server.open("main.tf", "‸"))).toContain("resource");
});
