import { existsSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { ChantError, messageOf, type Project } from "@chant/core";
import manifest from "../package.json" with { type: "json" };

/** The optional package that talks to Temporal. Only its types are imported, so it stays out of the bundle. */
type TemporalPackage = typeof import("@chant/temporal");

const NAME = "@chant/temporal";
const TARBALL = `chant-temporal-${manifest.version}.tgz`;
const HOW_TO_INSTALL =
  `In a checkout of chant ${manifest.version}, run "npm run pack:temporal", which writes ${TARBALL}. ` +
  `Then run "npm install --global ./${TARBALL}", or without --global in the project. It is not on npm.`;

/** Loads the package from the checkout that holds the CLI, from beside the CLI, or from a trusted project. */
export async function loadTemporal(project: Project): Promise<TemporalPackage> {
  // This code runs from dist/chunks.
  const chunks = dirname(fileURLToPath(import.meta.url));
  const own = resolve(chunks, "../../../temporal");
  const home =
    manifestIn(own)?.name === NAME
      ? own
      : (installedAbove(chunks) ?? (project.untrusted ? undefined : installedAbove(project.host.root)));
  if (home === undefined) {
    const skipped = project.untrusted ? " With --untrusted, the project's own copy is not used." : "";
    throw new ChantError({
      code: "temporal-not-installed",
      message: `--temporal needs the optional package ${NAME}, which is not installed.${skipped}`,
      hint: HOW_TO_INSTALL,
    });
  }

  const version = manifestIn(home)?.version;
  if (version !== manifest.version) {
    throw new ChantError({
      code: "temporal-version",
      message: `${NAME} in ${home} is version ${version ?? "unknown"}, and chant is ${manifest.version}.`,
      hint: HOW_TO_INSTALL,
    });
  }
  const entry = join(home, "dist/index.js");
  return import(pathToFileURL(entry).href).catch((error: unknown) => {
    throw new ChantError({
      code: "temporal-not-installed",
      message: `${NAME} in ${home} ${existsSync(entry) ? `failed to load: ${messageOf(error).split("\n")[0]}` : "is not built."}`,
      hint: home === own ? `Run "npm run build" in ${resolve(own, "../..")}.` : HOW_TO_INSTALL,
    });
  });
}

/** As Node looks for a package, but without NODE_PATH and the folders in the user's home. */
function installedAbove(dir: string): string | undefined {
  const home = join(dir, "node_modules", NAME);
  if (manifestIn(home)) return home;
  return dirname(dir) === dir ? undefined : installedAbove(dirname(dir));
}

function manifestIn(dir: string): { readonly name?: string; readonly version?: string } | undefined {
  const file = join(dir, "package.json");
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : undefined;
}
