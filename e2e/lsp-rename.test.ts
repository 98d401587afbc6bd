import { existsSync, symlinkSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { engineEnv, engines } from "@chant/tools";
import { describe, expect, it, onTestFinished } from "vitest";
import type { WorkspaceEdit } from "vscode-languageserver-protocol";
import { TextDocument } from "vscode-languageserver-textdocument";
import { type Project, run, tempProject } from "./harness.js";
import { type Server, startServer } from "./lsp.fixture.js";

const env = await engineEnv([]);
const found = await engines();

const move = (from: string, to: string): string => `moved {\n  from = ${from}\n  to   = ${to}\n}\n`;
const inner = `variable "size" {}
resource "terraform_data" "disk" {
  triggers_replace = var.size
}
output "name" {
  value = "disk-\${terraform_data.disk.triggers_replace}"
}
`;
const shared = `variable "zone" {
  default = "unset"
}
locals {
  names = [for each in module.svc : each.name]
}
module "svc" {
  source   = "./svc"
  for_each = toset(["a"])
  size     = var.zone
}
resource "terraform_data" "user" {
  triggers_replace = [local.names, module.svc["a"].name, values(module.svc)[*].name]
  depends_on       = [module.svc]
  lifecycle {
    replace_triggered_by = [terraform_data.json]
  }
}
`;

/** What was applied. */
const applied = {
  "main.tf": `${shared}resource "terraform_data" "first" {}
resource "terraform_data" "single" {}
resource "terraform_data" "loose" {}
resource "terraform_data" "pair" {
  count = 2
}
`,
  "more.tf.json": '{"resource": {"terraform_data": {"json": {"input": "${var.zone}"}}}}',
  "terraform.tfvars": '\uFEFFzone = "é"\r\n',
  "svc/main.tf": inner,
};

/** Refactorings of every kind that are not applied yet, so a rename has to keep them working. */
const refactored = {
  "main.tf": `${shared}resource "terraform_data" "web" {}
resource "terraform_data" "single" {
  count = 1
}
resource "terraform_data" "pair" {
  count = 1
}
resource "terraform_data" "half" {}
${move("terraform_data.first", "terraform_data.web")}
${move("terraform_data.single", "terraform_data.single[0]")}
${move("terraform_data.pair[1]", "terraform_data.half")}
${move("terraform_data.loose", 'module.svc["a"].terraform_data.adopted')}`,
  "svc/main.tf": `\uFEFF${inner}resource "terraform_data" "adopted" {}\n`.replaceAll("\n", "\r\n"),
};

/** A file, and a declaration in it with `§` for the name. */
const renames = [
  ["main.tf", '"terraform_data" "§"', "web"],
  ["main.tf", '"terraform_data" "§"', "single"],
  ["main.tf", '"terraform_data" "§"', "pair"],
  ["main.tf", '"terraform_data" "§"', "half"],
  ["main.tf", 'module "§"', "svc"],
  ["main.tf", 'variable "§"', "zone"],
  ["main.tf", "  § =", "names"],
  ["more.tf.json", '{"§"', "json"],
  ["svc/main.tf", 'variable "§"', "size"],
  ["svc/main.tf", 'output "§"', "name"],
  ["svc/main.tf", '"terraform_data" "§"', "disk"],
  ["svc/main.tf", '"terraform_data" "§"', "adopted"],
] as const;

/** Renames as an editor does: it holds the text without the byte-order mark, and saves it with one. */
async function rename(
  server: Server,
  project: Project,
  file: string,
  place: string,
  newName: string,
): Promise<void> {
  const edit = await server.request<WorkspaceEdit>("textDocument/rename", {
    ...server.at(file, place),
    newName,
  });
  const changes = new Map(Object.entries(edit.changes ?? {}));
  for (const change of edit.documentChanges ?? []) {
    if ("edits" in change)
      changes.set(
        change.textDocument.uri,
        change.edits.filter((each) => "newText" in each),
      );
  }
  expect(changes.size).toBeGreaterThan(0);
  for (const [uri, edits] of changes) {
    const path = fileURLToPath(uri).slice(project.dir.length + 1);
    const saved = existsSync(project.path(path)) ? project.read(path) : "";
    const mark = saved.startsWith("\uFEFF") ? "\uFEFF" : "";
    const text = TextDocument.applyEdits(TextDocument.create(path, "", 0, saved.slice(mark.length)), edits);
    project.write({ [path]: mark + text });
    await server.open(path, text);
  }
}

describe.each(env === undefined ? [] : found)("rename on $name", (engine) => {
  it("leaves a plan that only moves, there and back, from an old state and a new one", async () => {
    const project = tempProject(applied);
    const tf = async (...args: string[]): Promise<string> =>
      (await run(engine.path, [...args, "-no-color"], { cwd: project.dir, env })).stdout;
    const onlyMoves = "Plan: 0 to add, 0 to change, 0 to destroy.";
    await tf("init");
    await tf("apply", "-auto-approve");
    const oldState = project.read("terraform.tfstate");
    project.write(refactored);
    const server = await startServer(project.dir, { trusted: false });
    onTestFinished(async () => void (await server.stop()));

    for (const [file, place, name] of renames) {
      await rename(server, project, file, place.replace("§", `‸${name}`), `${name}_2`);
    }
    await tf("get");
    expect(await tf("apply", "-auto-approve")).toContain(onlyMoves);
    expect(project.read("terraform.tfstate")).toContain('"adopted_2"');
    expect(project.read("terraform.tfvars")).toBe('\uFEFFzone_2 = "é"\r\n');
    expect(project.read("svc/main.tf")).not.toMatch(/[^\r]\n/);

    for (const [file, place, name] of renames) {
      await rename(server, project, file, place.replace("§", `‸${name}_2`), name);
    }
    await tf("get");
    expect(await tf("plan")).toContain(onlyMoves);
    const newState = project.read("terraform.tfstate");
    project.write({ "terraform.tfstate": oldState });
    expect(await tf("plan")).toContain(onlyMoves);

    // Without the block that the rename wrote, the same plan destroys.
    project.write({ "terraform.tfstate": newState, "moved.tf": "" });
    expect(await tf("plan")).toMatch(/terraform_data\.json_2 will be destroyed/);
  });
});

it("refuses to edit a file that another module links", async () => {
  const project = tempProject({
    "a/variables.tf": 'variable "zone" {}\n',
    "b/main.tf": 'output "zone" {\n  value = var.zone\n}\n',
  });
  symlinkSync("../a/variables.tf", project.path("b/variables.tf"));
  const server = await startServer(project.dir, { trusted: false });
  onTestFinished(async () => void (await server.stop()));
  await expect(rename(server, project, "a/variables.tf", "‸zone", "area")).rejects.toThrow(
    "a/variables.tf is also used through the link b/variables.tf",
  );
  await expect(rename(server, project, "b/main.tf", "var.‸zone", "area")).rejects.toThrow(
    "b/variables.tf is a link to a/variables.tf",
  );
});
