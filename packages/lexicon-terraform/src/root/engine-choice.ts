import { joinPath } from "@chant/core";
import { ENGINES } from "../module/engines.js";
import { isConfigurationFile, LOCK_FILE } from "../module/file-selection.js";
import type { Engine } from "../module/module.js";
import type { TerragruntUnit } from "../terragrunt/unit.js";
import type { Project } from "./project.js";

/** The program that runs a root, and whose rules it follows. */
export interface EngineChoice {
  readonly engine: Engine;
  readonly binary: string;
}

/** Picks the engine for a directory, given the `binary` that the config sets for that root alone. */
export type EngineChooser = (dir: string, binary?: string, unit?: TerragruntUnit) => EngineChoice;

/** Makes a chooser that looks along PATH at most once. */
export function engineChooser(project: Project): EngineChooser {
  const { config, context } = project;
  let onPath: Engine | undefined;
  const ofSources = new Map<string, Engine | undefined>();
  const unitEvidence = (dir: string, { moduleDir }: TerragruntUnit): Engine | undefined => {
    if (moduleDir === dir) return evidenceIn(project, dir);
    // Terragrunt keeps the lock file in the unit's folder.
    const lock = joinPath(dir, LOCK_FILE);
    const text = project.host.stat(lock).ok ? project.host.readText(lock) : undefined;
    const writer = text?.ok ? lockWriter(text.value) : undefined;
    if (writer || moduleDir === undefined) return writer;
    if (!ofSources.has(moduleDir)) ofSources.set(moduleDir, evidenceIn(project, moduleDir));
    return ofSources.get(moduleDir);
  };
  const guess = (dir: string, unit: TerragruntUnit | undefined): Engine => {
    const evident = unit ? unitEvidence(dir, unit) : evidenceIn(project, dir);
    if (evident) return evident;
    onPath ??= context.findProgram(ENGINES.opentofu.binary) === undefined ? "terraform" : "opentofu";
    return onPath;
  };
  return (dir, own, unit) => {
    const binary = own ?? (context.env.CHANT_TERRAFORM_BINARY || (unit?.binary ?? config.binary));
    const engine = (binary === undefined ? undefined : engineNamed(binary)) ?? guess(dir, unit);
    return { engine, binary: binary ?? ENGINES[engine].binary };
  };
}

function engineNamed(binary: string): Engine | undefined {
  const name = binary.split(/[/\\]/).at(-1)?.toLowerCase() ?? "";
  if (name.includes(ENGINES.opentofu.binary)) return "opentofu";
  return name.includes(ENGINES.terraform.binary) ? "terraform" : undefined;
}

function evidenceIn({ host }: Project, dir: string): Engine | undefined {
  const listing = host.list(dir);
  if (!listing.ok) return undefined;
  const names = listing.value.filter((entry) => entry.kind !== "directory").map((entry) => entry.name);
  const files = names.filter((name) => isConfigurationFile(name));
  const shared = files.filter((name) => isConfigurationFile(name, "terraform"));
  if (files.length > 0 && shared.length === 0) return "opentofu";
  // Code may be written for both engines. The lock file tells which one runs it.
  const lock = names.includes(LOCK_FILE) ? host.readText(joinPath(dir, LOCK_FILE)) : undefined;
  return (
    (lock?.ok ? lockWriter(lock.value) : undefined) ?? (shared.length < files.length ? "opentofu" : undefined)
  );
}

function lockWriter(text: string): Engine | undefined {
  // OpenTofu goes first: it can use Terraform's registry, and keeps the header of a file that it takes over.
  return (["opentofu", "terraform"] as const).find(
    (engine) =>
      text.includes(`"${ENGINES[engine].registry}/`) || text.includes(`"${ENGINES[engine].binary} init"`),
  );
}
