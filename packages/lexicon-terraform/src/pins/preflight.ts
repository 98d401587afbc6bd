import { type Diagnostic, type Effects, type InterfaceChange, sortDiagnostics } from "@chant/core";
import { compareInterfaces } from "@chant/core/internal";
import { compareVersions, formatVersion } from "@chant/registry/version";
import type { TerraformModel } from "../model.js";
import type { Engine } from "../module/module.js";
import type { Root } from "../root/root.js";
import { type Fetched, fetchInterface } from "./fetch.js";
import { findPins } from "./find.js";
import { isDigest, pinIs } from "./match.js";
import type { ModuleIdentity, Pin, PinTarget } from "./pin.js";
import { checkInputs } from "./preflight-inputs.js";
import { checkLock } from "./preflight-locks.js";
import { checkOutputs } from "./preflight-outputs.js";
import { Lookups, once, tagFor } from "./versions.js";
import { mayBeCommit } from "./versions-git.js";
import { type ModulePackage, packageKey, packageOf, reasonOf } from "./versions-package.js";
import { nearestTo, readTag, tagsLike } from "./versions-tags.js";

interface PreflightRequest {
  readonly module: ModuleIdentity;
  readonly from: string;
  readonly to: PinTarget;
}

export interface Preflight {
  /** Absent when either interface could not be read. */
  readonly changes?: readonly InterfaceChange[];
  readonly diagnostics: readonly Diagnostic[];
}

/** One unit's use of the module, with both versions of it. */
export interface Upgrade {
  readonly model: TerraformModel;
  readonly root: Root;
  readonly pin: Pin;
  /** The target, for messages. */
  readonly version: string;
  readonly before: Fetched | undefined;
  readonly after: Fetched;
}

interface Finding {
  readonly before?: Fetched | undefined;
  readonly after?: Fetched | undefined;
  readonly diagnostics: readonly Diagnostic[];
}

/** Checks that the target exists, and warns of what it would break in the units that have yet to move. */
export async function preflight(
  model: TerraformModel,
  request: PreflightRequest,
  effects: Effects,
): Promise<Preflight> {
  const { module, from, to } = request;
  const lookups = new Lookups(effects);
  const uses = findPins(model).pins.filter((pin) => pin.module.key === module.key && pin.unit !== undefined);
  const waiting = uses.filter((pin) => pinIs(pin, from) && !pinIs(pin, to.version));
  const pins = waiting.length > 0 ? waiting : uses.filter((pin) => pinIs(pin, to.version));
  const findings = new Map<string, Promise<Finding>>();
  const results = await Promise.all(
    pins.map(async (pin): Promise<Finding> => {
      const root = model.root(pin.unit ?? "");
      const engine = root?.engine ?? "opentofu";
      const ends = {
        from: waiting.length > 0 ? ownVersion(pin, from) : tagFor(pin, from),
        to: tagFor(pin, to.version),
      };
      const key = JSON.stringify([engine, keyOf(pin, engine), ends]);
      const finding = await once(findings, key, () => lookUp(pin, engine, ends, lookups));
      const { before, after } = finding;
      if (!root || !after || waiting.length === 0) return finding;
      const upgrade = { model, root, pin, version: ends.to, before, after };
      const warnings = [checkInputs, checkOutputs, checkLock].flatMap((check) => check(upgrade));
      return { before, after, diagnostics: [...finding.diagnostics, ...warnings] };
    }),
  );
  const { before, after } = results.find((each) => each.before && each.after) ?? {};
  return {
    ...(before && after && { changes: compareInterfaces(before, after) }),
    diagnostics: sortDiagnostics(results.flatMap((each) => each.diagnostics)),
  };
}

function ownVersion(pin: Pin, from: string): string {
  return pin.module.kind === "registry" ? from : (pin.version ?? from);
}

function keyOf(pin: Pin, engine: Engine): string {
  try {
    return packageKey(packageOf(pin.source, engine));
  } catch {
    // The look-up says why.
    return pin.source;
  }
}

async function lookUp(
  pin: Pin,
  engine: Engine,
  ends: { from: string; to: string },
  lookups: Lookups,
): Promise<Finding> {
  const { display, kind } = pin.module;
  const diagnostics: Diagnostic[] = [];
  if (kind === "other") {
    const message = `chant cannot look up ${display}, so it has not checked that ${ends.to} exists or fits.`;
    return { diagnostics: [{ code: "target-not-checked", severity: "warning", message }] };
  }
  const unanswered = (error: unknown): Finding => {
    const reason = reasonOf(error);
    const message = `Cannot tell whether ${display} has ${ends.to}. ${reason.message}`;
    const hint = [reason.hint, "--offline skips look-ups."].filter(Boolean).join(" ");
    return { diagnostics: [{ code: "pin-lookup-failed", severity: "error", message, hint }] };
  };
  let found: ModulePackage;
  let target: Target;
  try {
    found = packageOf(pin.source, engine);
    target = await findTarget(found, display, ends.to, lookups);
  } catch (error) {
    return unanswered(error);
  }
  diagnostics.push(...target.diagnostics);
  if (target.name === undefined) return { diagnostics };

  const current = (kind === "registry" && readTag(ends.from)?.version) || undefined;
  const versions = [current ? formatVersion(current) : ends.from, target.name];
  const answers = await Promise.allSettled(
    versions.map((each) => fetchInterface(found, each, engine, lookups)),
  );
  if (target.unlisted && answers[1]?.status === "rejected") return unanswered(answers[1].reason);
  const [before, after] = answers.map((answer, i) => {
    if (answer.status === "fulfilled") return answer.value;
    diagnostics.push({
      code: "interface-unreadable",
      severity: "warning",
      message: `Cannot read the interface of ${display} ${versions[i]}. ${reasonOf(answer.reason).message}`,
      hint: `${i === 0 ? "Removed outputs" : "Inputs, outputs and provider locks"} were not checked. Read the first wave's plan with care.`,
    });
    return undefined;
  });
  return { before, after, diagnostics };
}

interface Target {
  /** As the package spells it. Undefined when it does not exist. */
  readonly name?: string;
  /** A commit, which only fetching it can confirm. */
  readonly unlisted?: true;
  readonly diagnostics: Diagnostic[];
}

async function findTarget(
  found: ModulePackage,
  display: string,
  wanted: string,
  lookups: Lookups,
): Promise<Target> {
  // Some registries let a client pull, but not list.
  if (found.kind === "oci" && (await lookups.oci(found.url).manifest(wanted)))
    return { name: wanted, diagnostics: [] };
  const { names, refs, deprecated, doubt } = await lookups.versions(found);
  const version = found.kind === "registry" && /^v?\d/.test(wanted) ? readTag(wanted)?.version : undefined;
  const name =
    names.find((each) => each === wanted && found.kind !== "oci") ??
    (version && tagsLike("", names).find((tag) => compareVersions(tag.version, version) === 0)?.text);
  if (name !== undefined) {
    const reason = deprecated.get(name);
    const diagnostics: Diagnostic[] = [];
    if (reason !== undefined) {
      diagnostics.push({
        code: "target-deprecated",
        severity: "warning",
        message: `${display} ${name} is deprecated: ${reason}`,
      });
    } else if (doubt !== undefined) {
      diagnostics.push({
        code: "deprecations-unreadable",
        severity: "info",
        message: `Deprecations were not checked. ${doubt}`,
      });
    }
    return { name, diagnostics };
  }
  if (refs?.branches.has(wanted)) {
    const message = `${wanted} is a branch of ${display}, so waves may get different code.`;
    return {
      name: wanted,
      diagnostics: [{ code: "target-is-branch", severity: "warning", message, hint: "Roll out a tag." }],
    };
  }
  if (refs && mayBeCommit(wanted)) return { name: wanted, unlisted: true, diagnostics: [] };
  const near = isDigest(wanted) ? [] : nearestTo(version ? formatVersion(version) : wanted, names);
  const hint = near.length > 0 ? `The nearest: ${near.join(", ")}.` : "Publish it first, or correct --to.";
  return {
    diagnostics: [
      { code: "target-not-found", severity: "error", message: `${display} has no version ${wanted}.`, hint },
    ],
  };
}
