import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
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
  const inCheckout = manifestIn(own)?.name === NAME;
  // From its own folder, a package resolves its own name.
  const places = [...(inCheckout ? [own] : []), chunks, ...(project.untrusted ? [] : [project.host.root])];
  const entry = places.map(entryFrom).find((path) => path !== undefined);
  if (entry === undefined) {
    const skipped = project.untrusted ? " With --untrusted, the project's own copy is not used." : "";
    throw new ChantError({
      code: "temporal-not-installed",
      message: `--temporal needs the optional package ${NAME}, which is not ${inCheckout ? "built" : "installed"}.${skipped}`,
      hint: inCheckout ? `Run "npm run build" in ${resolve(own, "../..")}.` : HOW_TO_INSTALL,
    });
  }

  const home = resolve(entry, "../..");
  const version = manifestIn(home)?.version;
  if (version !== manifest.version) {
    throw new ChantError({
      code: "temporal-version",
      message: `${NAME} in ${home} is version ${version ?? "unknown"}, and chant is ${manifest.version}.`,
      hint: HOW_TO_INSTALL,
    });
  }
  return import(pathToFileURL(entry).href).catch((error: unknown) => {
    throw new ChantError({
      code: "temporal-not-installed",
      message: `${NAME} in ${home} failed to load: ${messageOf(error).split("\n")[0]}`,
      hint: inCheckout ? `Run "npm run build" in ${resolve(own, "../..")}.` : HOW_TO_INSTALL,
    });
  });
}

function entryFrom(dir: string): string | undefined {
  try {
    return createRequire(join(dir, "package.json")).resolve(NAME);
  } catch {
    return undefined;
  }
}

function manifestIn(dir: string): { readonly name?: string; readonly version?: string } | undefined {
  const file = join(dir, "package.json");
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : undefined;
}
