import { mkdirSync } from "node:fs";
import { devNull } from "node:os";
import { cleanEnv } from "@chant/tools";
import { execaSync } from "execa";

/** A hundred modules, three deep. Each calls one of the next layer. */
const LAYERS = [
  { name: "service", size: 50 },
  { name: "component", size: 33 },
  { name: "primitive", size: 17 },
] as const;

const EDITED = "modules/primitive-0/main.tf";

/**
 * Makes a packed repository whose branch `change`, which is checked out, edits a deepest module of `main`.
 * Gives the sorted ids of the roots that this affects.
 */
export function generateRepository(dir: string, roots: number): string[] {
  const files = new Map<string, string>();
  for (const [depth, { name, size }] of LAYERS.entries()) {
    const next = LAYERS[depth + 1];
    for (let index = 0; index < size; index++) {
      const call = next ? moduleCall(`../${next.name}-${index % next.size}`) : "";
      files.set(
        `modules/${name}-${index}/main.tf`,
        `variable "name" {}\n\n${resource(`${name}-${index}`)}${call}`,
      );
    }
  }
  const affected: string[] = [];
  for (let index = 0; index < roots; index++) {
    const id = `teams/team-${Math.floor(index / 100)}/root-${index}`;
    const service = index % LAYERS[0].size;
    for (const [name, text] of Object.entries(rootFiles(index, service))) files.set(`${id}/${name}`, text);
    if ((service % LAYERS[1].size) % LAYERS[2].size === 0) affected.push(id);
  }

  const edit = new Map([[EDITED, `${files.get(EDITED)}\noutput "name" {\n  value = var.name\n}\n`]]);
  const env = { ...cleanEnv(), GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: "1" };
  const git = (args: readonly string[], input = ""): void => {
    execaSync("git", args, { cwd: dir, env, extendEnv: false, input });
  };
  mkdirSync(dir, { recursive: true });
  git(["init", "--quiet", "--initial-branch=main"]);
  git(["fast-import", "--quiet"], commit("main", files) + commit("change", edit, "main"));
  git(["checkout", "--quiet", "--force", "change"]);
  return affected.sort();
}

function commit(branch: string, files: ReadonlyMap<string, string>, parent?: string): string {
  const data = (text: string): string => `data ${Buffer.byteLength(text)}\n${text}\n`;
  return [
    `commit refs/heads/${branch}\ncommitter bench <bench@example.invalid> 1700000000 +0000\n${data(branch)}`,
    parent === undefined ? "" : `from refs/heads/${parent}\n`,
    ...[...files].map(([path, text]) => `M 100644 inline ${path}\n${data(text)}`),
  ].join("");
}

/** No two files are alike, so a cache by content gains nothing that a real repository would deny it. */
function rootFiles(index: number, service: number): Record<string, string> {
  const name = `root-${index}`;
  return {
    "main.tf": `terraform {
  required_version = ">= 1.6"

  backend "local" {
    path = "${name}.tfstate"
  }
}

locals {
  tags = { Name = var.name, Environment = var.environment, Index = ${index} }
}

${resource(name)}${moduleCall(`../../../modules/service-${service}`)}`,
    "variables.tf": `variable "name" {
  description = "What the resources of ${name} are called."
  type        = string
  default     = "${name}"
}

variable "environment" {
  description = "Where they run."
  type        = string
  default     = "production"
}
`,
    "outputs.tf": `output "id" {
  description = "The id of ${name}."
  value       = terraform_data.this.id
}

output "tags" {
  value = { for key, value in local.tags : lower(key) => value }
}
`,
    "terragrunt.hcl": `inputs = {\n  name = "${name}"\n}\n`,
  };
}

function resource(name: string): string {
  return `resource "terraform_data" "this" {\n  input = { name = "\${var.name}-${name}", ports = [80, 443] }\n}\n`;
}

function moduleCall(source: string): string {
  return `\nmodule "inner" {\n  source = "${source}"\n  name   = var.name\n}\n`;
}
