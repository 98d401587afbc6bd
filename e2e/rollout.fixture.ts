import type { RolloutReport } from "@chant/core";
import { chant, type Project, type RunResult } from "./harness.js";
import { REGISTRY_HOST } from "./registry.fixture.js";

export type Env = Readonly<Record<string, string>>;

export const MODULE = `${REGISTRY_HOST}/acme/service/aws`;
export const OLD = "1.0.0";
export const NEW = "1.1.0";
export const FORWARD = ["--module", MODULE, "--from", OLD, "--to", NEW] as const;
export const BACK = ["--module", MODULE, "--from", NEW, "--to", OLD] as const;

/** A release of the module. Its apply fails while the file `outage` exists. */
export function release(version: string): Record<string, string> {
  const added = version === OLD ? "" : 'variable "tier" {\n  default = "standard"\n}\n';
  return {
    "modules/service/main.tf": `variable "outage" {}
${added}
resource "terraform_data" "release" {
  input            = "${version}"
  triggers_replace = "${version}"

  provisioner "local-exec" {
    command = "test ! -e '\${var.outage}'"
  }
}

output "release" {
  value = terraform_data.release.output
}
`,
  };
}

/** A root at the old version, with its state in the folder `states`. It may read another root's state. */
export function root(name: string, states: string, reads?: string): Record<string, string> {
  const upstream = `
data "terraform_remote_state" "up" {
  backend = "local"
  config  = { path = "${states}/${reads}.tfstate" }
}

output "upstream" {
  value = data.terraform_remote_state.up.outputs.release
}
`;
  return {
    [`${name}/main.tf`]: `terraform {
  backend "local" {
    path = "${states}/${name}.tfstate"
  }
}

module "service" {
  source  = "${MODULE}"
  version = "${OLD}" # Keep in step.
  outage  = "${states}/${name}.outage"
}

output "release" {
  value = module.service.release
}
${reads === undefined ? "" : upstream}`,
  };
}

/** One step of a rollout. */
export interface Step extends RunResult {
  readonly report: RolloutReport;
  /** The exit code, the status, and each wave as `ROOTS:STATE`, in one line that a failure shows whole. */
  readonly summary: string;
}

export async function pinRollout(
  project: Pick<Project, "dir">,
  args: readonly string[],
  env: Env = {},
): Promise<Step> {
  const result = await chant(["terraform", "pin-rollout", ...args, "--json"], { cwd: project.dir, env });
  const report = result.json<RolloutReport>();
  if (report.waves === undefined) throw new Error(`No report was given.\n${result.stdout}${result.stderr}`);
  const waves = report.waves.map(({ roots, state }) => `${roots.join("+")}:${state}`);
  return { ...result, report, summary: [result.exitCode, report.status, ...waves].join(" ") };
}
