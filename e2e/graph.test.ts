import { engineEnv, engines } from "@chant/tools";
import { expect, test } from "vitest";
import { chant, run, tempProject } from "./harness.js";

const [engine] = await engines();

const reads = (name: string, rest: string): string =>
  `data "terraform_remote_state" "${name}" {\n  backend = "local"\n  ${rest}\n}\n`;
const named = (name: string): string => `output "name" {\n  value = "${name}"\n}\n`;

test.skipIf(!engine)("each edge leads to the root whose state the engine reads", async () => {
  const project = tempProject({
    "net/main.tf": `terraform {\n  backend "local" {}\n}\n${named("net")}`,
    "db/main.tf": named("db"),
    "unread/main.tf": named("unread"),
    "modules/reader/main.tf": `${reads("net", 'config = { path = "../net.tfstate" }')}
output "name" {\n  value = data.terraform_remote_state.net.outputs.name\n}\n`,
    "app/main.tf": `${reads("db", 'workspace = "prod"\n  config = { workspace_dir = "../db/terraform.tfstate.d" }')}
module "reader" {\n  source = "../modules/reader"\n}
output "read" {\n  value = [data.terraform_remote_state.db.outputs.name, module.reader.name]\n}\n`,
    "chant.config.yaml": "terraform:\n  roots:\n    net: { backendConfig: [path=../net.tfstate] }\n",
  });
  const graph = await chant(["graph", "--json"], { cwd: project.dir });

  const env = await engineEnv([]);
  const inDir = (dir: string, line: string): ReturnType<typeof run> =>
    run(engine?.path ?? "", line.split(" "), { cwd: project.path(dir), env });
  await inDir("net", "init -backend-config=path=../net.tfstate");
  await inDir("db", "workspace new prod");
  await inDir("app", "init");
  for (const dir of ["net", "db", "app"]) await inDir(dir, "apply -auto-approve");
  const read = (await inDir("app", "output -json read")).json<string[]>();

  expect(read).toHaveLength(2);
  expect(graph.json()).toMatchObject({
    edges: read.map((to) => ({ from: "app", to, kind: "remote-state" })),
    diagnostics: [],
  });
});

test("a cycle of states is reported", async () => {
  const project = tempProject({
    "a/main.tf": reads("b", 'config = { path = "../b/terraform.tfstate" }'),
    "b/main.tf": reads("a", 'config = { path = "../a/terraform.tfstate" }'),
  });
  const result = await chant(["graph", "--json"], { cwd: project.dir });
  expect(result.json()).toMatchObject({ diagnostics: [{ code: "dependency-cycle" }] });
});
