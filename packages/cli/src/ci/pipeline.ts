import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { ChantError, type CiSetup, type CiTool, type Diagnostic, hasErrors, type Project } from "@chant/core";
import {
  type CiConfig,
  type CiRollout,
  ciConfigSchema,
  hookFailure,
  placeInRepository,
} from "@chant/core/internal";
import { installSource } from "./install-source.js";

export type Forge = "github" | "gitlab" | "gitea";

/** The settings that flags can give. Each wins over the config. */
export interface CiFlags extends Omit<CiConfig, "rollouts"> {
  readonly rollout?: readonly string[];
}

/** All that the files are made from. No value is quoted yet. */
export interface Pipeline {
  readonly forge: Forge;
  /** The project's folder from the top of the repository; empty at the top. */
  readonly dir: string;
  readonly install: string;
  readonly base: string;
  readonly shards: number;
  readonly driftSchedule: string;
  readonly rolloutSchedule: string;
  /** The arguments of chant for one step of each rollout. */
  readonly rollouts: readonly { readonly title: string; readonly args: readonly string[] }[];
  readonly runner: string | undefined;
  readonly applyRunner: string | undefined;
  readonly oidc: boolean;
  readonly keepUnsavedState: boolean;
  readonly gitlabFile: string;
  readonly tools: readonly CiTool[];
  readonly env: Readonly<Record<string, string>>;
}

/** Joins the flags, the config and what the lexicons need. Throws if a pipeline made of them could not work. */
export async function describePipeline(
  project: Project,
  forge: Forge,
  flags: CiFlags,
): Promise<{ pipeline: Pipeline; top: string; diagnostics: Diagnostic[] }> {
  if (hasErrors(project.diagnostics)) throw new ChantError(...project.diagnostics);
  const settings: CiConfig = { ...project.config.ci, ...checkedFlags(flags) };
  const source = installSource(settings.install);
  const { dir, top } = placeOf(project);
  const { setups, diagnostics } = await lexiconSetups(project);
  if (hasErrors(diagnostics)) throw new ChantError(...diagnostics);
  if (forge === "gitea" && settings.oidc) {
    const hint = "Leave oidc out, and log in with secrets in the marked places.";
    throw new ChantError({ code: "ci-bad-setting", message: "Gitea Actions gives no identity token.", hint });
  }
  const pipeline: Pipeline = {
    forge,
    dir,
    install: source.spec,
    base: settings.base ?? "main",
    shards: settings.shards ?? 2,
    // Off the hour, when forges delay and drop scheduled runs.
    driftSchedule: settings.driftSchedule ?? "17 3 * * *",
    rolloutSchedule: settings.rolloutSchedule ?? "43 * * * *",
    rollouts: (settings.rollouts ?? []).map((rollout) => rolloutStep(rollout, setups)),
    runner: settings.runner,
    applyRunner: settings.applyRunner ?? (forge === "gitea" ? "chant-apply" : settings.runner),
    oidc: settings.oidc ?? false,
    keepUnsavedState: settings.keepUnsavedState ?? false,
    gitlabFile: settings.gitlabFile ?? ".gitlab-ci.yml",
    tools: [...setups.values()].flatMap((setup) => setup.tools),
    env: Object.fromEntries([...setups.values()].flatMap((setup) => Object.entries(setup.env ?? {}))),
  };
  return { pipeline, top, diagnostics: [...project.diagnostics, ...source.diagnostics, ...diagnostics] };
}

function checkedFlags(flags: CiFlags): CiConfig {
  const rollouts = flags.rollout?.map((text) => {
    const [, module, from, to] = /^([^,]+),([^,]+),([^,]+)$/.exec(text) ?? [];
    if (module !== undefined) return { module, from, to };
    const hint = "For example, --rollout acme/vpc/aws,1.4.0,1.5.0. ci.rollouts in the config takes more.";
    throw new ChantError({ code: "ci-bad-setting", message: "--rollout takes MODULE,FROM,TO.", hint });
  });
  const given = Object.entries({ ...flags, rollouts }).filter(
    ([key, value]) => value !== undefined && Object.hasOwn(ciConfigSchema.shape, key),
  );
  const parsed = ciConfigSchema.safeParse(Object.fromEntries(given));
  if (parsed.success) return parsed.data as CiConfig;
  const problems = parsed.error.issues.map(({ path: [key], message }): Diagnostic => {
    const flag = key === "rollouts" ? "rollout" : String(key).replace(/[A-Z]/g, "-$&").toLowerCase();
    return { code: "ci-bad-setting", severity: "error", message: `--${flag}: ${message}.` };
  });
  throw new ChantError(...problems);
}

function placeOf(project: Project): { dir: string; top: string } {
  const dir = placeInRepository(project.host.root).projectPath;
  const top = resolve(project.host.root, dir.replace(/[^/]+/g, ".."));
  if (!existsSync(join(top, ".git"))) {
    const message = "The project is not in a git repository, so chant cannot tell where pipelines go.";
    throw new ChantError({ code: "not-a-repository", message, hint: 'Run "git init" at its top.' });
  }
  if (/[\p{Cc}\p{Zl}\p{Zp}]/u.test(dir)) {
    const message = "The path of the project's folder has a control character.";
    throw new ChantError({ code: "ci-bad-setting", message, hint: "Rename the folder." });
  }
  return { dir, top };
}

async function lexiconSetups(
  project: Project,
): Promise<{ setups: Map<string, CiSetup>; diagnostics: Diagnostic[] }> {
  const setups = new Map<string, CiSetup>();
  const diagnostics: Diagnostic[] = [];
  for (const { lexicon, model } of project.lexicons) {
    if (!lexicon.ci) continue;
    try {
      const setup = (await lexicon.ci()).ciSetup(model);
      const lines = setup.tools.flatMap((tool) => tool.install);
      if (lines.some((line) => line.includes("${{"))) throw new Error("an install line holds an expression");
      const names = Object.keys(setup.env ?? {});
      if (!names.every((name) => /^[A-Za-z_]\w*$/.test(name))) throw new Error("a variable has a bad name");
      setups.set(lexicon.name, setup);
      diagnostics.push(...setup.diagnostics);
    } catch (error) {
      diagnostics.push(hookFailure(lexicon.name, "ciSetup", error));
    }
  }
  return { setups, diagnostics };
}

function rolloutStep(rollout: CiRollout, setups: ReadonlyMap<string, CiSetup>): Pipeline["rollouts"][number] {
  const { module, from, to, canary = [], soak, args = [], lexicon } = rollout;
  const [command, another] = [...setups].flatMap(([name, { rolloutCommand }]) =>
    rolloutCommand !== undefined && (lexicon ?? name) === name ? [[name, rolloutCommand]] : [],
  );
  if (!command || another) {
    throw new ChantError({
      code: "ci-bad-setting",
      message: `${command ? "Several lexicons" : "No lexicon"} can roll out ${module}.`,
      hint: 'In its entry of ci.rollouts, set "lexicon" to one that has a rollout command.',
    });
  }
  return {
    title: `${module} to ${to}`,
    args: [
      ...[...command, "--module", module, "--from", from, "--to", to],
      ...canary.flatMap((unit) => ["--canary", unit]),
      ...(soak === undefined ? [] : ["--soak", soak]),
      ...args,
    ],
  };
}
