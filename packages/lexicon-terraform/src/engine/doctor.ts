import type { Check, DoctorCapability, Effects } from "@chant/core";
import {
  formatVersion,
  parseConstraint,
  parseVersion,
  satisfiesRequiredVersion,
  type Version,
} from "@chant/registry/version";
import type { TerraformModel } from "../model.js";
import type { Root } from "../root/root.js";
import { ignoredSettings } from "../terragrunt/run/environment.js";
import { requireTerragrunt, terragruntPath } from "../terragrunt/run/program.js";
import { EngineFailure } from "./failure.js";
import { isInitialised } from "./prepare.js";
import { openSession, runEngine, type Session } from "./session.js";

const MOST_NAMED = 5;

/** Checks each engine in use, and each root against its engine. It runs nothing but `version`. */
export const doctorCapability: DoctorCapability<TerraformModel> = {
  async check(model, effects) {
    const roots = model.roots().roots.filter((root) => !root.signalOnly);
    const checks: Check[] = [];
    for (const binary of new Set(roots.map((root) => root.binary))) {
      const users = roots.filter((root) => root.binary === binary);
      checks.push(...(await checkEngine(model, users, effects)));
    }
    const sessions = roots.map((root) => openSession(model, root, effects));
    const plain = sessions.filter(({ root }) => root.terragrunt === undefined);
    const units = sessions.filter(({ root }) => root.terragrunt !== undefined);
    checks.push(...(await checkTerragrunt(units)));
    return [...checks, ...checkInitialised(plain), ...checkEnvironment(sessions)];
  },
};

async function checkTerragrunt(units: readonly Session[]): Promise<Check[]> {
  const [first] = units;
  if (first === undefined) return [];
  const name = "terragrunt";
  const checks: Check[] = [];
  try {
    const version = await requireTerragrunt(first, await first.effects.tempDir());
    const count = `${units.length} ${units.length === 1 ? "unit" : "units"}`;
    checks.push({
      name,
      status: "ok",
      message: `Terragrunt ${version} at ${terragruntPath(first)}, for ${count}.`,
    });
  } catch (error) {
    if (!(error instanceof EngineFailure)) throw error;
    const { code, message, hint } = error.reason;
    const status = code === "untrusted" ? "warning" : "error";
    checks.push({
      name,
      status,
      message: `${message} It is used by ${named(units.map(({ root }) => root))}.`,
      hint,
    });
  }
  const ignored = [...new Set(units.flatMap(ignoredSettings))].sort();
  if (ignored.length > 0) {
    const hint = "TG_FEATURE and TG_SOURCE_MAP count when they are in the root's `env` in the config.";
    checks.push({
      name,
      status: "warning",
      message: `chant does not pass ${ignored.join(", ")} to Terragrunt.`,
      hint,
    });
  }
  return checks;
}

async function checkEngine(
  model: TerraformModel,
  roots: readonly Root[],
  effects: Effects,
): Promise<Check[]> {
  const [first] = roots;
  if (first === undefined) return [];
  const path = model.context.findProgram(first.binary) ?? first.binary;
  let banner: string;
  try {
    // In an empty folder, so that a broken root cannot fail it.
    banner = await runEngine(openSession(model, first, effects), ["version"], {
      cwd: await effects.tempDir(),
    });
  } catch (error) {
    if (!(error instanceof EngineFailure)) throw error;
    const { code, message, hint } = error.reason;
    const status = code === "untrusted" ? "warning" : "error";
    return [{ name: "engine", status, message: `${message} It is used by ${named(roots)}.`, hint }];
  }
  const [, product, text = ""] = /^(\w[\w ]*) v(\d\S*)/m.exec(banner) ?? [];
  const version = parseVersion(text);
  if (!version.ok) {
    const hint = "Name OpenTofu or Terraform with --binary or `terraform.binary` in the config.";
    return [
      { name: "engine", status: "error", message: `${path} does not print an engine's version.`, hint },
    ];
  }
  const engine = `${product} ${formatVersion(version.value)}`;
  const count = `${roots.length} ${roots.length === 1 ? "root" : "roots"}`;
  return [
    { name: "engine", status: "ok", message: `${engine} at ${path}, for ${count}.` },
    ...checkVersions(model, roots, engine, version.value),
  ];
}

function checkVersions(
  model: TerraformModel,
  roots: readonly Root[],
  engine: string,
  version: Version,
): Check[] {
  const unmet = new Map<string, Set<Root>>();
  for (const root of roots) {
    const nodes = [model.tree(root).top];
    for (const { module, calls } of nodes) {
      for (const { child } of calls.values()) if (child !== undefined) nodes.push(child);
      for (const { file, node } of module.requiredVersions) {
        if (node.value.kind !== "string") continue;
        const constraint = parseConstraint(node.value.value);
        if (constraint.ok && satisfiesRequiredVersion(version, constraint.value)) continue;
        const demand = `"${node.value.value}" at ${file.path}:${file.lines.position(node.start).line}`;
        unmet.set(demand, (unmet.get(demand) ?? new Set()).add(root));
      }
    }
  }
  return [...unmet].map(([demand, users]) => ({
    name: "required_version",
    status: "error",
    message: `${engine} does not meet ${demand}, in ${named([...users])}.`,
    hint: "Install a version that fits and name it with `binary` in the root's config, or change the constraint.",
  }));
}

function checkInitialised(sessions: readonly Session[]): Check[] {
  const checks: Check[] = [];
  const waiting: Root[] = [];
  for (const session of sessions) {
    try {
      if (!isInitialised(session)) waiting.push(session.root);
    } catch (error) {
      if (!(error instanceof EngineFailure)) throw error;
      const { message, hint } = error.reason;
      checks.push({ name: "init", status: "error", message: `${session.root.id}: ${message}`, hint });
    }
  }
  if (waiting.length > 0) {
    checks.push({
      name: "init",
      status: "warning",
      message: `Not initialised: ${named(waiting)}.`,
      hint: "Run `init` there to save time. Otherwise each drift read initialises them outside the checkout.",
    });
  }
  if (checks.length > 0 || sessions.length === 0) return checks;
  return [{ name: "init", status: "ok", message: "Every root is initialised." }];
}

function checkEnvironment(sessions: readonly Session[]): Check[] {
  const ignored = new Set(
    sessions.flatMap(({ env }) =>
      Object.keys(env).filter((name) => name.startsWith("TF_CLI_ARGS") && env[name]),
    ),
  );
  if (ignored.size === 0) return [];
  return [
    {
      name: "environment",
      status: "warning",
      message: `chant ignores ${[...ignored].sort().join(", ")}, so its plans may differ from yours.`,
      hint: "Give var files and backend settings as `varFiles` and `backendConfig` in the root's config.",
    },
  ];
}

function named(roots: readonly Root[]): string {
  const ids = roots.slice(0, MOST_NAMED).map(({ id }) => id);
  return ids.join(", ") + (roots.length > MOST_NAMED ? ` and ${roots.length - MOST_NAMED} more` : "");
}
