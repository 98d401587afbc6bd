import { join, posix } from "node:path";
import {
  ChantError,
  type Diagnostic,
  hasErrors,
  type InterfaceChange,
  isChantError,
  isInside,
  type PackageContents,
  sortDiagnostics,
} from "@chant/core";
import { compareText } from "@chant/core/internal";
import { buildArchive } from "../archive/build.js";
import type { ModuleAddress, Release } from "../catalog/documents.js";
import { addressText } from "../catalog/documents.js";
import { usageSnippet } from "../catalog/site/snippet.js";
import { DISCOVERY_KEY, layout } from "../store/layout.js";
import { type Decision, decide, type Policy } from "./decide.js";
import { checkSpelling, readHistory } from "./history.js";
import { pathWithin } from "./locate.js";
import type { ProjectModules } from "./modules.js";
import { type Placed, type Selection, selectModules } from "./select.js";
import type { Target } from "./target.js";

/** What to publish, and as what. */
export type PublishRequest = Selection & Policy;

/** One module of a plan or of its outcome, as plain data. */
export interface PublishedModule extends ModuleAddress {
  readonly version: string;
  readonly sha256: string;
  readonly size: number;
  readonly dir: string;
  /** Absent when the host is not known. */
  readonly source?: string;
  readonly status: "published" | "unchanged" | "planned" | "refused";
  readonly previous?: string;
  readonly suggested?: NonNullable<Decision["suggested"]>;
  readonly changes: readonly InterfaceChange[];
  readonly files: readonly string[];
  readonly excluded: PackageContents["excluded"];
  /** The block that calls it. */
  readonly usage: string;
}

/** What a publish did, or would do. */
export interface PublishReport {
  readonly modules: readonly PublishedModule[];
  readonly diagnostics: readonly Diagnostic[];
}

/** One module with the very bytes that were checked, so that a later edit cannot slip in. */
export interface PublishStep {
  readonly module: PublishedModule;
  readonly release: Release;
  readonly bytes: Uint8Array;
}

/** A dry run's report, and what `carryOut` writes. */
export interface PublishPlan extends PublishReport {
  readonly steps: readonly PublishStep[];
}

const AT_ONCE = 8;

/** Packs and checks every module that is asked for. It writes nothing. */
export async function planPublish(
  project: ProjectModules,
  target: Target,
  request: PublishRequest,
  now: Date = new Date(),
): Promise<PublishPlan> {
  const { placed, diagnostics } = await selectModules(project, request);
  const steps: PublishStep[] = [];
  const planOne = async (each: Placed): Promise<void> => {
    const report = (found: readonly Diagnostic[]): void =>
      void diagnostics.push(...(placed.length > 1 ? withWayAround(found, each.dir) : found));
    try {
      const planned = await planModule(project, target, request, each, now);
      steps.push(planned.step);
      report(planned.diagnostics);
    } catch (error) {
      // One run names every module that is in the way.
      if (!isChantError(error)) throw error;
      report(error.diagnostics);
    }
  };
  for (let at = 0; at < placed.length; at += AT_ONCE) {
    await Promise.all(placed.slice(at, at + AT_ONCE).map(planOne));
    if (diagnostics.some(isStoreFailure)) break;
  }
  steps.sort((a, b) => compareText(addressText(a.module), addressText(b.module)));
  return { steps, modules: steps.map((step) => step.module), diagnostics: sortDiagnostics(diagnostics) };
}

/** One module's error holds back all the others, so it says how to do without that module. */
function withWayAround(diagnostics: readonly Diagnostic[], dir: string): readonly Diagnostic[] {
  if (diagnostics.some(isStoreFailure)) return diagnostics;
  const first = diagnostics.find((each) => each.severity === "error");
  const way = `To publish the rest without "${dir}", list only the others in registry.modules, or give --changed a folder that does not hold it.`;
  return diagnostics.map((each) =>
    each === first ? { ...each, hint: `${each.hint ?? ""} ${way}`.trim() } : each,
  );
}

function isStoreFailure({ code }: Diagnostic): boolean {
  return code === "registry-store-failed" || code === "registry-credentials";
}

async function planModule(
  project: ProjectModules,
  target: Target,
  policy: Policy,
  { dir, address }: Placed,
  now: Date,
): Promise<{ step: PublishStep; diagnostics: Diagnostic[] }> {
  const described = await project.describe(dir);
  const contents = await contentsWithoutStore(project, dir, target);
  if (hasErrors(contents.diagnostics)) {
    throw new ChantError(...contents.diagnostics.filter((each) => each.severity === "error"));
  }
  const { bytes, sha256 } = await buildArchive(project.root, contents);
  await checkSpelling(target.store, layout(target.prefix), address);
  const history = await readHistory(target.store, layout(target.prefix), address);
  const candidate = { address, dir, description: described.description, bytes, sha256 };
  const { release, exists, suggested, diagnostics } = await decide(candidate, history, policy, now);
  const module: PublishedModule = {
    ...address,
    version: release.version,
    sha256,
    size: bytes.length,
    dir,
    ...(target.host && { source: `${target.host}/${addressText(address)}` }),
    status: exists ? "unchanged" : hasErrors(diagnostics) ? "refused" : "planned",
    ...(release.previous && { previous: release.previous }),
    ...(suggested && { suggested }),
    changes: release.changes,
    files: contents.files.map((file) => file.path).sort(compareText),
    excluded: contents.excluded,
    usage: usageSnippet(release, target.host ?? "HOST").trimEnd(),
  };
  return {
    step: { module, release, bytes },
    // A sweep would otherwise repeat the warnings of every module on every run.
    diagnostics:
      exists && policy.changed ? [] : [...described.diagnostics, ...contents.diagnostics, ...diagnostics],
  };
}

/** Were the store packed, each version would hold those before it, and no repeat would have the same bytes. */
async function contentsWithoutStore(
  project: ProjectModules,
  dir: string,
  target: Target,
): Promise<PackageContents> {
  const { root } = project;
  const { folder } = target;
  if (folder === undefined) return project.contents(dir, []);
  const keys = layout(target.prefix);
  // Where the module itself lies in the store's folder, only the registry's own objects go.
  const parts = pathWithin(folder, join(root, dir))
    ? [DISCOVERY_KEY, posix.dirname(keys.modules), keys.site]
    : ["."];
  const paths = parts
    .flatMap((part) => pathWithin(root, join(folder, part)) ?? [])
    .filter((path) => !isInside(path, dir));
  const contents = await project.contents(dir, paths);
  const inStore = (path: string): boolean => paths.some((each) => isInside(each, path));
  return {
    ...contents,
    // A lexicon is free to pack what git ignores.
    files: contents.files.filter((file) => !inStore(file.source)),
    excluded: contents.excluded.map((each) =>
      inStore(each.path) ? { ...each, reason: "the registry's store" } : each,
    ),
  };
}
