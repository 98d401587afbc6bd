import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { join } from "node:path";
import type { Diagnostic } from "../diagnostics/diagnostic.js";
import { isChantError } from "../diagnostics/error.js";
import { isInside } from "../files/paths.js";
import { hookFailure } from "../lexicon/failure.js";
import type { Check } from "../lexicon/lexicon.js";
import { count } from "../markdown/words.js";
import { type HookScope, withEffects } from "../process/with-effects.js";
import { openProject } from "./open.js";
import type { Project, ProjectOptions } from "./project.js";
import { listUnits, NO_UNITS_HINT } from "./units.js";

/** Checks the config, the units, what each lexicon needs, and the cache. A bad config is a check, too. */
export async function checkProject(
  options: ProjectOptions,
  scope: HookScope = {},
): Promise<readonly Check[]> {
  let project: Project;
  try {
    project = await openProject(options);
  } catch (error) {
    if (!isChantError(error)) throw error;
    return error.diagnostics.map((each) => checkOf("config", each));
  }
  const checks: Check[] = [
    {
      name: "config",
      status: "ok",
      message: project.configFile
        ? `${project.configFile} is valid.`
        : "There is no config file, and none is needed.",
    },
    ...unitChecks(project),
  ];
  for (const { lexicon, model } of project.lexicons) {
    try {
      const doctor = await lexicon.doctor?.();
      if (doctor)
        checks.push(...(await withEffects(project, scope, (effects) => doctor.check(model, effects))));
    } catch (error) {
      checks.push(checkOf(lexicon.name, hookFailure(lexicon.name, "doctor", error)));
    }
  }
  return [...checks, await cacheCheck(project)];
}

function checkOf(name: string, { severity, message, hint, file, line }: Diagnostic): Check {
  const place = file === undefined ? "" : `${file}${line === undefined ? "" : `:${line}`}: `;
  return {
    name,
    status: severity === "info" ? "ok" : severity,
    message: place + message,
    ...(hint && { hint }),
  };
}

function unitChecks(project: Project): Check[] {
  const { units, diagnostics } = listUnits(project);
  const found: Check =
    units.length > 0
      ? {
          name: "units",
          status: "ok",
          message: `Found ${count(units.length, "unit")}.`,
        }
      : { name: "units", status: "error", message: "Found no units.", hint: NO_UNITS_HINT };
  return [found, ...diagnostics.map((each) => checkOf("units", each))];
}

async function cacheCheck({ cacheDir, host }: Project): Promise<Check> {
  const hint = "Set CHANT_CACHE_DIR to a folder outside the project that you can write.";
  if (isInside(host.root, cacheDir)) {
    return { name: "cache", status: "warning", message: `${cacheDir} is inside the project.`, hint };
  }
  try {
    await mkdir(cacheDir, { recursive: true, mode: 0o700 });
    await rm(await mkdtemp(join(cacheDir, "probe-")), { recursive: true });
    return { name: "cache", status: "ok", message: `${cacheDir} can be written.` };
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    return { name: "cache", status: "error", message: `${cacheDir} cannot be written (${code}).`, hint };
  }
}
