import { type CiCapability, type CiTool, type Diagnostic, sortDiagnostics } from "@chant/core";
import type { TerraformModel } from "../model.js";
import { ENGINES } from "../module/engines.js";
import { ModuleLoader } from "../module/loader.js";
import { ParseCache } from "../module/parse-cache.js";
import { type EngineChooser, engineChooser } from "../root/engine-choice.js";
import type { Root } from "../root/root.js";
import { installLines } from "./install.js";
import { RELEASES, type ToolName } from "./releases.js";
import { named, versionWarnings } from "./version-warnings.js";

/** Names the programs that the roots run with, and the lines that install them. */
export const ciCapability: CiCapability<TerraformModel> = {
  ciSetup(model) {
    const roots = model.roots().roots.filter((root) => !root.signalOnly);
    const users: [ToolName, Root[]][] = [
      ["tofu", roots.filter((root) => root.binary === "tofu")],
      ["terraform", roots.filter((root) => root.binary === "terraform")],
      ["terragrunt", roots.filter((root) => root.terragrunt !== undefined)],
    ];
    const tools: CiTool[] = [];
    const diagnostics = [...otherBinaries(roots), ...guessedEngine(model, roots)];
    for (const [name, its] of users) {
      if (its.length === 0) continue;
      const pinned = RELEASES[name];
      const {
        version = pinned.version,
        url = pinned.url,
        sha256 = pinned.sha256,
      } = model.config.install?.[name] ?? {};
      tools.push({ name, version, install: installLines(name, { version, url, sha256 }) });
      diagnostics.push(...versionWarnings(model, its, name, version));
    }
    // The override decided what is installed, so the jobs need it too.
    const override = model.context.env.CHANT_TERRAFORM_BINARY;
    return {
      tools,
      ...(override && { env: { CHANT_TERRAFORM_BINARY: override } }),
      rolloutCommand: "pin-rollout",
      diagnostics: sortDiagnostics(diagnostics),
    };
  },
};

function otherBinaries(roots: readonly Root[]): Diagnostic[] {
  const others = roots.filter(({ binary, engine }) => binary !== ENGINES[engine].binary);
  return [...new Set(others.map((root) => root.binary))].map((binary) => ({
    code: "ci-engine-not-installed",
    severity: "warning",
    message: `The pipelines do not install ${binary}, which runs ${named(others.filter((root) => root.binary === binary))}.`,
    hint: "Have it on the runners, or set `binary` to tofu or terraform.",
  }));
}

/** A runner's PATH is not this machine's, and the other engine would rewrite the state. */
function guessedEngine({ host, config, context }: TerraformModel, roots: readonly Root[]): Diagnostic[] {
  const modules = new ModuleLoader(host, new ParseCache());
  const chooser = (found: string | undefined): EngineChooser =>
    engineChooser({ host, config, modules, context: { env: context.env, findProgram: () => found } });
  const [withTofu, without] = [chooser("tofu"), chooser(undefined)];
  const guessed = roots.filter(({ id, dir, terragrunt }) => {
    const own = Object.hasOwn(config.roots, id) ? config.roots[id]?.binary : undefined;
    return withTofu(dir, own, terragrunt).binary !== without(dir, own, terragrunt).binary;
  });
  const [first] = guessed;
  if (first === undefined) return [];
  return [
    {
      code: "ci-engine-guessed",
      severity: "warning",
      message: `No file says which engine runs ${named(guessed)}. chant takes ${first.binary} here, but the choice depends on PATH, and a runner's may differ.`,
      hint: "Set `terraform.binary` in the config.",
    },
  ];
}
