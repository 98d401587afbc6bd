import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { ApplyReport, Approval } from "@chant/core";
import { type Env, leavingNoTrace } from "./drift.fixture.js";
import { chant, type Project, type RunResult, tempDir } from "./harness.js";

export interface Reviewed extends RunResult {
  readonly file: string;
  readonly approval: Approval;
}

export interface Applied extends RunResult {
  readonly statuses: Record<string, string>;
  reasons(id: string): string;
}

/** Plans into a file outside the project, and checks that the project is as it was. */
export async function plan(project: Project, env: Env, ...args: string[]): Promise<Reviewed> {
  const file = join(tempDir(), "approval.json");
  const result = await leavingNoTrace(project, (traced) =>
    chant(["lifecycle", "plan", "--out", file, ...args], { cwd: project.dir, env: { ...env, ...traced } }),
  );
  if (!existsSync(file)) throw new Error(`No approval was written.\n${result.stdout}${result.stderr}`);
  return { ...result, file, approval: JSON.parse(readFileSync(file, "utf8")) };
}

export async function apply(project: Project, env: Env, { file, approval }: Reviewed): Promise<Applied> {
  const args = ["lifecycle", "apply", "--approved", file, "--digest", approval.digest, "--json"];
  const result = await chant(args, { cwd: project.dir, env });
  const { units } = result.json<Partial<ApplyReport>>();
  if (!units) throw new Error(`No report was given.\n${result.stdout}${result.stderr}`);
  return {
    ...result,
    statuses: Object.fromEntries(units.map(({ id, status }) => [id, status])),
    reasons: (id) => units.flatMap((unit) => (unit.id === id ? unit.reasons : [])).join("\n"),
  };
}

/** A `terraform_data` resource with these lines. */
export function resource(name: string, ...lines: string[]): string {
  return `resource "terraform_data" "${name}" {\n${lines.map((line) => `  ${line}\n`).join("")}}\n`;
}

export function output(name: string, value: string): string {
  return `output "${name}" {\n  value = ${value}\n}\n`;
}

export const BACKEND = 'terraform {\n  backend "local" {}\n}\n';

/** Reads a sibling root's state as `local.up`. */
export function reading(root: string): string {
  return `data "terraform_remote_state" "up" {
  backend = "local"
  config  = { path = "../${root}/terraform.tfstate" }
}
locals {
  up = data.terraform_remote_state.up.outputs
}
`;
}

interface State {
  readonly outputs: Record<string, { value: unknown }>;
  readonly resources: readonly {
    mode: string;
    name: string;
    instances: readonly { status?: string; attributes: { id: string } }[];
  }[];
}

/** The text of a root's state, which is empty where there is none. */
export function stateText(project: Project, root: string): string {
  const file = `${root}/terraform.tfstate`;
  return existsSync(project.path(file)) ? project.read(file) : "";
}

export function stateOf(project: Project, root: string): State {
  return JSON.parse(stateText(project, root));
}

/** The files below `dir` that hold `text`. */
export function filesWith(dir: string, text: string): string[] {
  if (!existsSync(dir)) return [];
  return readdirSync(dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((path) => readFileSync(path).includes(text));
}
