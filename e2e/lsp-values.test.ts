import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import type { CodeLens, InlayHint } from "vscode-languageserver-protocol";
import { envFor, initAndApply, plainRoot, plainState, realEngines, serve } from "./drift.fixture.js";
import { cacheDir, tempProject } from "./harness.js";
import { type Server, type ServerOptions, startServer } from "./lsp.fixture.js";

const SECRETS = `variable "word" { sensitive = true }
variable "size" { default = "small" }
resource "terraform_data" "plain" { input = var.size }
resource "terraform_data" "many" {
  for_each = toset([for n in ["a", "b"] : n])
  input    = each.key
}
resource "terraform_data" "direct" { input = var.word }
resource "terraform_data" "downstream" { input = terraform_data.direct.output }
resource "terraform_data" "reversed" { input = strrev(terraform_data.direct.output) }
resource "terraform_data" "keys" { input = { (terraform_data.direct.output) = 1 } }
resource "terraform_data" "mixed" { input = { hidden = lower(var.word), shown = "in-sight" } }
resource "terraform_data" "keyed" { for_each = toset([nonsensitive(var.word)]) }
resource "local_file" "file" {
  filename = "\${path.module}/file.txt"
  content  = "<\${var.word}>"
}
resource "local_sensitive_file" "literal" {
  filename = "\${path.module}/literal.txt"
  content  = "CANARY-literal"
}
data "local_file" "read" { filename = local_file.file.filename }
data "terraform_remote_state" "up" {
  backend = "local"
  config  = { path = "../up/terraform.tfstate" }
}
resource "terraform_data" "upstream" { input = strrev(data.terraform_remote_state.up.outputs.quiet) }
resource "random_password" "random" { length = 16 }
module "inner" {
  source = "../inner"
  count  = 1
  text   = terraform_data.direct.output
}
locals {
  label   = "id-\${terraform_data.plain.id}"
  size    = terraform_data.plain.input
  open    = data.terraform_remote_state.up.outputs.open
  inner   = module.inner[0].id
  encoded = data.local_file.read.content_base64
  random  = upper(random_password.random.result)
}
output "lost" { value = strrev(terraform_data.downstream.output) }
`;
const INNER = `variable "text" {}
resource "terraform_data" "copy" { input = strrev(var.text) }
output "id" { value = terraform_data.copy.id }
`;
const UP = `output "open" { value = "open-to-all" }
output "quiet" {
  value     = "CANARY-upstream"
  sensitive = true
}
`;

interface State {
  resources: {
    type: string;
    name: string;
    instances: { attributes: Record<string, string>; sensitive_attributes: unknown[] }[];
  }[];
}

async function started(dir: string, options: ServerOptions): Promise<Server> {
  const server = await startServer(dir, options);
  onTestFinished(async () => void (await server.stop()));
  return server;
}

function lensesOf(server: Server, file: string): Promise<CodeLens[]> {
  return server.request("textDocument/codeLens", { textDocument: { uri: server.uri(file) } });
}

/** The hover on every word of a file, and its hints. */
async function allShown(server: Server, file: string, text: string): Promise<string> {
  const textDocument = { uri: server.uri(file) };
  const words = text
    .split("\n")
    .flatMap((each, line) => [...each.matchAll(/\w+/g)].map(({ index }) => ({ line, character: index })));
  const hovers = await Promise.all(words.map((position) => server.hover({ textDocument, position })));
  const range = { start: { line: 0, character: 0 }, end: { line: 999, character: 0 } };
  const hints = await server.request<InlayHint[]>("textDocument/inlayHint", { textDocument, range });
  return [...hovers, JSON.stringify(hints)].join("\n");
}

describe.each(realEngines)("values in the editor, with $name", (engine) => {
  it("shows an applied root's values, and none of its secrets", async () => {
    const project = tempProject({
      "app/main.tf": SECRETS,
      "app/terraform.tfvars": 'word = "CANARY-given"\n',
      "inner/main.tf": INNER,
      "up/main.tf": UP,
    });
    await initAndApply(engine, project.path("up"));
    await initAndApply(engine, project.path("app"));
    const state = JSON.parse(project.read("app/terraform.tfstate")) as State;
    const attribute = (name: string, key: string): string =>
      state.resources.find((each) => each.name === name)?.instances[0]?.attributes[key] ?? "missing";
    const secrets = [
      "canary",
      "yranac",
      attribute("random", "result"),
      attribute("read", "content_base64"),
      attribute("file", "content_sha256"),
      createHash("sha1").update("CANARY-literal").digest("hex"),
    ].map((text) => text.toLowerCase());
    const server = await started(project.dir, { env: envFor(engine) });
    const hover = (marked: string): Promise<string> => server.hover(server.at("app/main.tf", marked));
    const expectNoLeak = async (): Promise<void> => {
      const shown = `${await allShown(server, "app/main.tf", SECRETS)}${await allShown(server, "inner/main.tf", INNER)}`;
      expect(shown).toContain("in-sight");
      const leaks = shown
        .split("\n")
        .filter((line) => secrets.some((each) => line.toLowerCase().includes(each)));
      expect(leaks).toEqual([]);
    };
    await server.open("app/main.tf");
    await server.open("inner/main.tf");
    expect(await hover("la‸bel")).toContain(`From state:\n\n\`\`\`hcl\n"id-${attribute("plain", "id")}"`);
    expect(await hover("plain.in‸put")).toContain("From configuration and state");
    expect(await hover('"pl‸ain"')).toContain('output = "small"');
    expect(await hover("outputs.op‸en")).toContain("open-to-all");
    expect(await hover("inner[0].i‸d")).toContain(attribute("copy", "id"));
    await expectNoLeak();

    // Older engines store fewer marks. The other rules must do without them.
    for (const { instances, type } of state.resources) {
      if (type !== "random_password") for (const instance of instances) instance.sensitive_attributes = [];
    }
    project.write({ "app/terraform.tfstate": JSON.stringify(state) });
    await expectNoLeak();

    await server.open("app/main.tf", SECRETS.replace('"small"', '"large"'));
    expect(await hover("plain.in‸put")).toMatch(/From configuration:.*"large".*From state:.*"small"/s);
    const members = await server.completions(
      await server.open("app/main.tf", `${SECRETS}locals { x = terraform_data.plain.‸ }`),
    );
    expect(members.find(({ label }) => label === "id")).toMatchObject({
      detail: expect.stringContaining(attribute("plain", "id")),
    });

    project.write({ "app/terraform.tfstate": "{ CANARY" });
    expect(await hover("plain.i‸d")).toContain("is not a valid state file");
    project.write({ "app/terraform.tfstate": '{ "serial": 1, "encrypted_data": "AAAA" }' });
    expect(await hover("plain.i‸d")).toMatch(/encrypted/i);
  });

  it("loads remote state only when asked, and keeps it in memory", async () => {
    const methods: string[] = [];
    let stored = plainState("remote-one");
    const backend = await serve((request, _body, response) => {
      methods.push(request.method ?? "");
      response.end(stored);
    });
    onTestFinished(() => backend.close());
    const project = tempProject({
      "main.tf": `terraform {\n  backend "http" { address = "http://${backend.host}/state" }\n}\n${plainRoot()}locals { a = terraform_data.a.output }\n`,
    });
    const load = async (server: Server): Promise<unknown> => {
      await server.open("main.tf");
      const [lens] = await lensesOf(server, "main.tf");
      return server
        .request("workspace/executeCommand", lens?.command ?? {})
        .catch((error: Error) => error.message);
    };
    for (const trusted of [false, null]) {
      const untrusted = await started(project.dir, { env: envFor(engine), trusted });
      const refusal = await load(untrusted);
      await untrusted.until(() => /trust/i.test(`${refusal} ${untrusted.messages()}`));
    }

    const server = await started(project.dir, { env: envFor(engine) });
    await server.open("main.tf");
    const hover = (): Promise<string> => server.hover(server.at("main.tf", "a.out‸put"));
    expect(await hover()).toContain("The state is not loaded.");
    expect(methods).toEqual([]);

    await load(server);
    await server.until(async () => (await hover()).includes("remote-one"));
    expect(await hover()).toContain("From state, loaded just now");
    expect((await lensesOf(server, "main.tf"))[0]?.command?.title).toBe("Reload state (loaded just now)");

    stored = plainState("postgres://me:CANARY-url@db/x", 3);
    await load(server);
    await server.until(async () => (await hover()).includes("The value is sensitive."));
    expect(new Set(methods)).toEqual(new Set(["GET"]));
    expect(readdirSync(project.dir)).toEqual(["main.tf"]);
    const cache = cacheDir(project.dir);
    const cached = existsSync(cache) ? readdirSync(cache, { recursive: true, withFileTypes: true }) : [];
    const texts = cached
      .filter((each) => each.isFile())
      .map((each) => readFileSync(join(each.parentPath, each.name), "utf8"));
    expect(texts.join()).not.toMatch(/remote-one|CANARY/);
  });
});

it("reads a workspace's state, offers its keys, and hides a tag that lost its mark", async () => {
  const tags = { Owner: "team-a", Note: "old" };
  const instance = {
    index_key: "only-in-state",
    attributes: { id: "q-1", delay: -5, tags, tags_all: { ...tags, Note: "older" } },
    sensitive_attributes: [
      [
        { type: "get_attr", value: "tags" },
        { type: "index", value: { value: "Note", type: "string" } },
      ],
    ],
  };
  const resource = { mode: "managed", type: "acme_queue", name: "q", instances: [instance] };
  const main = 'variable "names" {}\nresource "acme_queue" "q" { for_each = var.names }\n';
  const project = tempProject({
    "main.tf": main,
    ".terraform/environment": "blue",
    "terraform.tfstate.d/blue/terraform.tfstate": JSON.stringify({ version: 4, resources: [resource] }),
  });
  const server = await started(project.dir, { trusted: false });
  const text = await server.hover(await server.open("main.tf", `${main}locals { a = acme_queue.‸q }`));
  expect(text).toMatch(/delay = -5.*tags_all = \{\s+Note = \(sensitive\)\s+Owner = "team-a"/s);
  expect(text).not.toContain("old");
  const keys = await server.completions(
    await server.open("main.tf", `${main}locals { a = acme_queue.q[‸] }`),
  );
  expect(keys.map(({ label }) => label)).toContain('"only-in-state"');
});
