// Core compares version constraints with code of its own, since it may not import the registry's.
import type { ModuleInterface } from "@chant/core";
import { compareInterfaces } from "@chant/core/internal";
import { parseConstraint, parseVersion, satisfiesRequiredVersion } from "@chant/registry/version";
import fc from "fast-check";
import { expect, test } from "vitest";

const HIGHEST = 2;

const clause = fc
  .tuple(
    fc.constantFrom("", "= ", "!= ", "> ", ">= ", ">=", "< ", "<= ", "~> ", "~>"),
    fc.array(fc.nat(HIGHEST), { minLength: 1, maxLength: 3 }),
  )
  .map(([operator, segments]) => operator + segments.join("."));
const constraint = fc.option(
  fc.array(clause, { minLength: 1, maxLength: 3 }).map((clauses) => clauses.join(", ")),
  { nil: undefined },
);

/** Every release up to one past the highest bound, in each segment. */
const steps = Array.from({ length: HIGHEST + 2 }, (_, at) => at);
const releases = steps.flatMap((a) => steps.flatMap((b) => steps.map((c) => `${a}.${b}.${c}`)));

function allowed(text = ">= 0"): string[] {
  const parsed = parseConstraint(text);
  return releases.filter((release) => {
    const version = parseVersion(release);
    if (!parsed.ok || !version.ok) throw new Error(`The registry refuses "${text}" or "${release}".`);
    return satisfiesRequiredVersion(version.value, parsed.value);
  });
}

test.each([
  { of: "the engine", source: undefined, spelled: (text?: string) => text },
  // For a provider `~> 1` stops below 2, which the registry's rules spell `~> 1.0`.
  { of: "a provider", source: "acme/a", spelled: (text?: string) => text?.replace(/~> ?\d(?!\.)/g, "$&.0") },
])("a constraint on $of is tighter or looser as the registry's matcher finds it", ({ source, spelled }) => {
  const requiring = (version?: string): ModuleInterface => ({
    inputs: [],
    outputs: [],
    requirements: [{ name: "a", source, version }],
  });
  fc.assert(
    fc.property(constraint, constraint, (before, after) => {
      const [was, is] = [allowed(spelled(before)), allowed(spelled(after))];
      const gained = is.length > was.length ? ["requirement-loosened"] : [];
      const expected = was.every((release) => is.includes(release)) ? gained : ["requirement-tightened"];
      const changes = compareInterfaces(requiring(before), requiring(after));
      expect(changes.map(({ kind }) => kind)).toEqual(expected);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
