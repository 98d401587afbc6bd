import { compareText, type Diagnostic } from "../diagnostics/diagnostic.js";
import type { FileHost } from "../files/host.js";
import type { PinSite, RolloutSurvey, SkippedPin } from "./subject.js";
import { someOf } from "./waves-names.js";

/** A pin that takes part, with the sorted units that apply it. It has none if all are signal-only. */
export interface HeldPin {
  readonly site: PinSite;
  readonly roots: readonly string[];
}

/** What takes part in a rollout. Which end a pin is at makes no difference to `pins` and `roots`. */
export interface Scope {
  readonly pins: readonly HeldPin[];
  readonly roots: ReadonlySet<string>;
  readonly skipped: readonly SkippedPin[];
  readonly diagnostics: readonly Diagnostic[];
}

/** Keeps the pins that decide for selected units alone, and says why each other one stays. */
export function scopeOf(
  survey: RolloutSurvey,
  selected: ReadonlySet<string> | undefined,
  host: FileHost,
): Scope {
  const signalOnly = new Set(survey.units.filter((unit) => unit.signalOnly).map(({ id }) => id));
  const pins: HeldPin[] = [];
  const skipped = [...survey.skipped];
  const diagnostics: Diagnostic[] = [];
  for (const [site, units] of unitsBySite(survey.sites, host)) {
    const { file, line } = site;
    const roots = units.filter((id) => !signalOnly.has(id));
    const deciding = roots.length > 0 ? roots : units;
    const outside = deciding.filter((id) => selected?.has(id) === false);
    const inside = deciding.filter((id) => selected?.has(id) !== false);
    if (inside.length > 0 && outside.length === 0) {
      pins.push({ site, roots });
      if (roots.length > 0) continue;
      diagnostics.push({
        code: "rollout-signal-only",
        severity: "info",
        message: `This pin moves with the last wave and no check covers it: only signal-only units use it (${someOf(units)}).`,
        file,
        line,
      });
    } else if (site.at === "from") {
      const left = `--root leaves out ${someOf(outside)}`;
      const shared = inside.length > 0 ? `, and ${someOf(inside)} cannot move alone` : "";
      skipped.push({ file, line, reason: units.length === 0 ? "No unit uses it." : `${left}${shared}.` });
      if (inside.length === 0) continue;
      diagnostics.push({
        code: "rollout-shared-outside",
        severity: "warning",
        message: `This pin stays for ${someOf(inside)}: it also decides for ${someOf(outside)}, which --root leaves out.`,
        hint: "Select every unit that shares the pin, or give each a pin of its own.",
        file,
        line,
      });
    }
  }
  skipped.sort((a, b) => comparePlaces(a, b) || compareText(a.reason, b.reason));
  return { pins, roots: new Set(pins.flatMap(({ roots }) => roots).sort()), skipped, diagnostics };
}

function comparePlaces(a: PinSite | SkippedPin, b: PinSite | SkippedPin): number {
  return compareText(a.file, b.file) || a.line - b.line;
}

/** Sites in order, with their units. A line that is reached through links decides for the units of each. */
function unitsBySite(sites: readonly PinSite[], host: FileHost): [PinSite, string[]][] {
  const own = (site: PinSite): string[] => [...new Set(site.units)].sort();
  const lines = new Map<string, PinSite[]>();
  for (const site of sites) {
    const real = host.realPath(site.file);
    const key = `${site.line}:${real.ok ? real.value : site.file}`;
    const same = lines.get(key);
    if (same) same.push(site);
    else lines.set(key, [site]);
  }
  return [...lines.values()]
    .flatMap((same) => {
      const linked = same.some(({ file }) => file !== same[0]?.file);
      const all = linked ? [...new Set(same.flatMap(({ units }) => units))].sort() : undefined;
      return same.map((site): [PinSite, string[]] => [site, all ?? own(site)]);
    })
    .sort(
      ([a, aUnits], [b, bUnits]) =>
        comparePlaces(a, b) ||
        compareText(aUnits.join("\n"), bUnits.join("\n")) ||
        (a.edits[0]?.start ?? 0) - (b.edits[0]?.start ?? 0),
    );
}
