import { readdirSync, readFileSync } from "node:fs";
import { createServer, request } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import type { CompletionItem } from "vscode-languageserver-protocol";
import { cacheDir, type Project, tempDir, tempProject } from "./harness.js";
import { type Server, type ServerOptions, startServer } from "./lsp.fixture.js";
import {
  cliConfig,
  moduleRepository,
  publish,
  REGISTRY_HOST,
  registry,
  type ServedRegistry,
  serveRegistry,
} from "./registry.fixture.js";

const TOKEN = "CANARY-token-0123456789abcdef";
const SOURCE = `${REGISTRY_HOST}/acme/network/aws`;
const first = `variable "cidr" {
  description = "The range ![x](y)"
  type        = string
}
variable "alarms" {
  type    = list(object({ note = optional(string, "CANARY-default"), threshold = number }))
  default = []
}
output "id" {
  description = "The network's id."
  value       = var.cidr
}
`;
const call = (body: string, rest = ""): string =>
  `module "net" {\n  source = "${SOURCE}"\n  ${body}\n}\n${rest}`;
const labels = (items: readonly CompletionItem[]): string[] => items.map(({ label }) => label);

let served: ServedRegistry;

beforeAll(async () => {
  const store = tempDir();
  const repository = moduleRepository({
    "modules/network/main.tf": first,
    "modules/network/README.md": "# network\n\nA private network.\n",
  });
  await publish(repository, { dir: "modules/network", version: "1.9.0", store });
  repository.write({ "modules/network/zone.tf": 'variable "zone" {\n  default = "a"\n}\n' });
  await publish(repository, { dir: "modules/network", version: "1.10.0", store });
  await registry(repository, [
    "deprecate",
    "acme/network/aws",
    "1.9.0",
    "--reason",
    "It leaks.",
    "--store",
    store,
  ]);
  served = await serveRegistry(store, { tokens: [TOKEN] });
}, 120_000);

afterAll(() => served?.stop());

/** An editor whose requests to the registry are counted on their way. */
async function edit(
  project: Project,
  options: ServerOptions & { token?: string } = {},
): Promise<{
  server: Server;
  requests: string[];
  offered(text: string, label: string): Promise<CompletionItem[]>;
}> {
  const requests: string[] = [];
  const front = createServer(({ url = "", headers }, response) => {
    requests.push(url);
    request(served.url + url, { headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers)),
    )
      .on("error", () => response.destroy())
      .end();
  });
  await new Promise<void>((done) => front.listen(0, "127.0.0.1", done));
  const url = `http://127.0.0.1:${(front.address() as AddressInfo).port}`;
  const env = cliConfig({ [REGISTRY_HOST]: { url, token: options.token ?? TOKEN } });
  const server = await startServer(project.dir, { ...options, env });
  onTestFinished(async () => {
    await server.stop();
    front.close().closeAllConnections();
  });
  return {
    server,
    requests,
    async offered(text, label) {
      const at = await server.open("main.tf", text);
      return server.until(async () => {
        const items = await server.completions(at);
        return labels(items).includes(label) ? items : undefined;
      });
    },
  };
}

test("completes sources, versions, inputs and outputs before init, and later from the cache alone", async () => {
  const project = tempProject({
    "chant.config.json": `{"registry":{"host":"${REGISTRY_HOST}"}}`,
    "main.tf": "",
  });
  const { server, offered, requests } = await edit(project);

  const [source] = await offered('module "net" {\n  source = "netw‸"\n}\n', SOURCE);
  expect(source).toMatchObject({ detail: "1.10.0", documentation: { value: "A private network." } });

  const versions = await offered(call('version = ">= 1.0, < 1.‸"'), "1.9.0");
  expect(versions.map(({ label, detail }) => [label, detail])).toEqual([
    ["1.10.0", undefined],
    ["1.9.0", "deprecated"],
  ]);
  expect(versions[0]?.textEdit).toMatchObject({
    range: { start: { character: 23 }, end: { character: 25 } },
  });

  const newest = await offered(call('version = "~> 1.9"\n  ‸'), "zone");
  expect(labels(newest).slice(0, 3)).toEqual(["cidr", "alarms", "zone"]);
  expect(newest[0]).toMatchObject({
    detail: "required, string",
    documentation: { value: "The range !\\[x\\](y)" },
  });
  expect(labels(await offered(call('version = "~> 1.9.0"\n  ‸'), "cidr"))).not.toContain("zone");
  expect(labels(await offered(call("alarms = [{ ‸ }]"), "note"))).toEqual(["threshold", "note"]);
  expect(labels(await offered(call("", 'output "x" {\n  value = module.net.‸\n}\n'), "id"))).toEqual(["id"]);

  const outputs = 'output "x" {\n  value = [module.net.id, module.net.other]\n}\n';
  await server.open("main.tf", call('version = "1.9.0"\n  alarms = []\n  other = 1', outputs));
  const found = await server.diagnostics("main.tf", (all) => all.length > 0);
  expect(found).toMatchObject([
    { severity: 2, message: expect.stringContaining("1.9.0 of acme/network/aws is deprecated: It leaks.") },
  ]);
  expect(await server.hover(server.at("main.tf", "ala‸rms"))).toContain("threshold");
  expect(await server.hover(server.at("main.tf", "net.i‸d"))).toContain("The network's id.");
  expect(await server.hover(server.at("main.tf", "acme/‸network"))).toContain(
    "The newest version is 1.10.0.",
  );
  expect(server.messages().join()).not.toContain("catalog");
  expect(requests.filter((path) => path.endsWith(".json") && !path.includes("well-known"))).toHaveLength(3);

  const folder = join(cacheDir(project.dir), "module-catalogs");
  const cached = readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));
  expect(cached).toHaveLength(3);
  expect(cached.join()).not.toContain("CANARY");

  const untrusted = await edit(project, { trusted: false });
  await untrusted.offered(call("‸"), "zone");
  expect(untrusted.requests).toEqual([]);
}, 120_000);

test("a project that nobody vouched for causes no request until the user agrees", async () => {
  const project = tempProject({ "main.tf": call("") });
  const silent = await edit(project, { trusted: null });
  const at = await silent.server.open("main.tf", call("‸"));
  await silent.server.until(() => silent.server.messages().some((text) => text.includes(REGISTRY_HOST)));
  expect(labels(await silent.server.completions(at))).not.toContain("cidr");
  expect(silent.requests).toEqual([]);

  const agreeing = await edit(project, { trusted: null, press: "Read its catalog" });
  await agreeing.offered(call("‸"), "cidr");
}, 120_000);

test("a refused token is said once, and flags nothing", async () => {
  const project = tempProject({
    "chant.config.json": `{"terraform":{"registries":["${REGISTRY_HOST}"]}}`,
    "main.tf": "",
  });
  const { server } = await edit(project, { token: "CANARY-wrong" });
  const said = (): string[] => server.messages().filter((text) => text.includes("could not be read"));
  await server.open("main.tf", call(""));
  await server.until(() => said().length > 0);
  await server.open("main.tf", call('version = "1.9.0"\n  other = 1'));
  expect(await server.diagnostics("main.tf")).toEqual([]);
  expect(said()).toEqual([expect.stringContaining(`chant registry doctor ${REGISTRY_HOST}`)]);
  expect(JSON.stringify(server.received)).not.toContain("CANARY");
}, 120_000);
