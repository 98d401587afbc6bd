import { joinPath } from "@chant/core";
import { ENGINES } from "../module/engines.js";
import { isConfigurationFile } from "../module/file-selection.js";
import type { Engine } from "../module/module.js";
import type { Project } from "./project.js";

/** The program that runs a root, and whose rules it follows. */
export interface EngineChoice {
  readonly engine: Engine;
  readonly binary: string;
}

/** Picks the engine for a directory, given the `binary` that the config sets for that root alone. */
export type EngineChooser = (dir: string, binary?: string) => EngineChoice;

const LOCK_FILE = ".terraform.lock.hcl";

/** Makes a chooser that looks along PATH at most once. */
export function engineChooser(project: Project): EngineChooser {
  const { config, context } = project;
  let onPath: Engine | undefined;
  const guess = (dir: string): Engine => {
    const evident = evidenceIn(project, dir);
    if (evident) return evident;
    onPath ??= context.findProgram(ENGINES.opentofu.binary) === undefined ? "terraform" : "opentofu";
    return onPath;
  };
  return (dir, own) => {
    const binary = own ?? (context.env.CHANT_TERRAFORM_BINARY || config.binary);
    const engine = (binary === undefined ? undefined : engineNamed(binary)) ?? guess(dir);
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
