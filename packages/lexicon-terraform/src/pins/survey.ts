import {
  ChantError,
  type Diagnostic,
  type FileEdit,
  hasErrors,
  nearest,
  type PinSite,
  type RolloutSurvey,
  type SkippedPin,
  sortDiagnostics,
} from "@chant/core";
import { compareText } from "@chant/core/internal";
import { dependencies } from "../graph/dependencies.js";
import type { TerraformModel } from "../model.js";
import { findPins } from "./find.js";
import { identifyModule } from "./identity.js";
import { pinIs } from "./match.js";
import type { ModuleIdentity, Pin, PinTarget } from "./pin.js";
import { type Order, unsureOrder } from "./survey-order.js";

/** Which module moves, and between which versions. */
interface PinRequest {
  readonly module: ModuleIdentity;
  readonly from: string;
  readonly to: PinTarget;
  /** The order that `--depends-on` adds. */
  readonly dependsOn?: readonly Order[];
}

type Site = Omit<PinSite, "units"> & { readonly units: Set<string> };

/** Sorts every use of a module into what moves, what has moved and what is left alone. */
export function surveyPins(model: TerraformModel, request: PinRequest): RolloutSurvey {
  const { roots } = model.roots();
  const found = findPins(model);
  const graph = dependencies(model);
  const { sites, skipped } = sortPins(found.pins, request);
  // `unsureOrder` warns of the ambiguous reads that can change the waves.
  const diagnostics = [
    ...graph.diagnostics.filter(({ code }) => code !== "state-ambiguous"),
    ...found.diagnostics,
  ];
  for (const { code, file, line = 1, message } of found.diagnostics) {
    if (code !== "module-source-unknown" || file === undefined) continue;
    skipped.push({ file, line, reason: `it may be this module. ${message}` });
  }
  const moving = new Set(sites.flatMap((site) => site.units));
  diagnostics.push(...unsureOrder(graph.possible, [...graph.edges, ...(request.dependsOn ?? [])], moving));
  const allRead = !hasErrors(diagnostics);
  if (sites.length === 0) diagnostics.push(nothingToMove(found.pins, request));
  return {
    sites,
    skipped: skipped.sort(byPlace),
    units: roots.map(({ id, dir, signalOnly }) => ({ id, dir, ...(signalOnly && { signalOnly }) })),
    edges: graph.edges,
    diagnostics: sortDiagnostics(diagnostics),
    allRead,
  };
}

/** The module that a person names, in any spelling of its source. */
export function moduleNamed(source: string): ModuleIdentity {
  const module = identifyModule(source.trim());
  if (module) return module;
  throw new ChantError({
    code: "usage",
    message: "--module takes the source of a remote module. A local path has no version.",
    hint: '"chant terraform pins" lists the modules in use.',
  });
}

/** The error for a module that none of the pins names. */
export function notUsed(module: ModuleIdentity, pins: readonly Pin[]): Diagnostic {
  const names = new Map(pins.map((pin) => [pin.module.key, pin.module.display]));
  const keys = [...names.keys()];
  // A forgotten host or subdirectory is many letters away, but the likeliest slip.
  const wider = keys.find(
    (key) => key.startsWith(`${module.key}/`) || key.endsWith(`/${module.display.toLowerCase()}`),
  );
  const meant =
    names.get(wider ?? "") ??
    nearest(module.display, names.values()) ??
    names.get(nearest(module.key, keys) ?? "");
  return {
    code: "module-not-used",
    severity: "error",
    message: `Nothing in this project calls ${module.display}.`,
    hint: meant ? `Did you mean ${meant}?` : '"chant terraform pins" lists the modules in use.',
  };
}

/** Why a pin names no single version, as a clause. Undefined when it does. */
export function whyNotExact(pin: Pin): string | undefined {
  switch (pin.style) {
    case "range":
      return "a range, which the engine resolves at init";
    case "branch":
      return "a branch or other name that can move";
    case "unpinned":
      return "not pinned, so init takes the newest";
    case "unknown":
    case "invalid": {
      const moved = pin.move({ version: "0.0.0" });
      return "refused" in moved ? moved.refused : `the version is ${pin.style}`;
    }
    default:
      return undefined;
  }
}

function sortPins(pins: readonly Pin[], request: PinRequest): { sites: PinSite[]; skipped: SkippedPin[] } {
  const { module, from, to } = request;
  const sites = new Map<string, Site>();
  const skipped = new Map<string, SkippedPin>();
  const skip = ({ file, line }: SkippedPin | Pin | Site, reason: string): void => {
    skipped.set(JSON.stringify([file, line, reason]), { file, line, reason });
  };
  const others = new Map<string, Pin[]>();
  for (const pin of pins) {
    if (pin.module.key !== module.key && !others.get(placeOf(pin))?.push(pin))
      others.set(placeOf(pin), [pin]);
  }
  for (const pin of pins) {
    // In `?ref=v1//s3` the folder is out of place, so a person may name the module without it.
    if (pin.style === "invalid" && pin.module.key.startsWith(`${module.key}//`))
      skip(pin, whyElsewhere(pin, from));
    if (pin.module.key !== module.key) continue;
    const at = pinIs(pin, to.version) ? "to" : pinIs(pin, from) ? "from" : undefined;
    const moved = at === "from" ? pin.move(to) : { edits: [] };
    if (at === undefined) skip(pin, whyElsewhere(pin, from));
    else if ("refused" in moved) skip(pin, moved.refused);
    else {
      const { edits } = moved;
      const sharer = others.get(placeOf(pin))?.find((other) => movesToo(other, pin, edits, to));
      if (sharer) skip(pin, `this version also pins ${sharer.module.display}; give each module its own`);
      else {
        const key = JSON.stringify([at, pin.file, edits[0]?.start ?? pin.line]);
        const site = sites.get(key) ?? { file: pin.file, line: pin.line, at, edits, units: new Set() };
        sites.set(key, site);
        if (pin.unit !== undefined) site.units.add(pin.unit);
      }
    }
  }
  for (const site of sites.values()) {
    if (site.units.size === 0 && site.at === "from") skip(site, "no unit calls the module that holds it");
  }
  const used = [...sites.values()].filter((site) => site.units.size > 0);
  return {
    sites: used.map((site) => ({ ...site, units: [...site.units].sort(compareText) })).sort(byPlace),
    skipped: [...skipped.values()],
  };
}

/** Whether the edits of one pin would change the version of another on the same line. */
function movesToo(other: Pin, pin: Pin, edits: readonly FileEdit[], to: PinTarget): boolean {
  if (edits.length === 0) return false;
  const theirs = other.move(to);
  if ("refused" in theirs) return other.callFile !== pin.file || other.callLine !== pin.line;
  return theirs.edits.some((a) => edits.some((b) => a.file === b.file && a.start < b.end && b.start < a.end));
}

function whyElsewhere(pin: Pin, from: string): string {
  const reason = whyNotExact(pin);
  if (reason === undefined) return `pinned to ${pin.label ?? pin.version}, not ${from}`;
  return pin.style === "range" || pin.style === "branch" ? `"${pin.version}" is ${reason}` : reason;
}

function nothingToMove(pins: readonly Pin[], { module, from, to }: PinRequest): Diagnostic {
  const uses = pins.filter((pin) => pin.module.key === module.key);
  if (uses.length === 0) return notUsed(module, pins);
  const exact = uses.filter((pin) => whyNotExact(pin) === undefined);
  const versions = [...new Set(exact.map((pin) => pin.label ?? pin.version))];
  // Pins at other versions alone point to a slip in --from, which must not pass for a finished rollout.
  const slip = exact.length > 0 && !exact.some((pin) => pinIs(pin, from) || pinIs(pin, to.version));
  return {
    code: "nothing-to-move",
    severity: slip ? "error" : "warning",
    message: `No pin of ${module.display} can move from ${from}, and no unit is at ${to.version}.`,
    hint: slip ? `Give --from one of the versions in use: ${versions.join(", ")}.` : "See the skipped calls.",
  };
}

function placeOf({ file, line }: Pin): string {
  return `${file}:${line}`;
}

function byPlace(a: SkippedPin | PinSite, b: SkippedPin | PinSite): number {
  return compareText(a.file, b.file) || a.line - b.line;
}
