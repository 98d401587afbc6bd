import type { AuditFix, AuditRule, RuleFinding } from "@chant/core";
import { type Attribute, quoteString } from "@chant/hcl";
import { type Clause, parseConstraint } from "@chant/registry/version";
import type { TerraformModel } from "../../model.js";
import type { Located } from "../../module/module.js";
import { splitTag } from "../../pins/match.js";
import { placedModules } from "./state-modules.js";
import { callPins, sourcePin, type UsedPin } from "./versions-pins.js";

export const unversionedModule: AuditRule<TerraformModel> = {
  id: "unversioned-module",
  category: "Versions",
  severity: "warning",
  recommended: true,
  summary: "A module is called from a registry with no `version`.",
  details:
    "The lock file does not hold modules, so each fresh `init` takes the newest release, new major versions included.",
  hint: "Set version to the release that is in use.",
  *check(target): Iterable<RuleFinding> {
    for (const pin of target.once(callPins)) if (pin.kind === "registry") yield* ifLoose(pin);
  },
};

export const movableGitRef: AuditRule<TerraformModel> = {
  id: "movable-git-ref",
  category: "Versions",
  severity: "warning",
  recommended: true,
  summary: "A module is called from git by a branch, a floating tag, or no ref.",
  details: [
    "The code can change with no change here.",
    "A commit is fixed, and so by custom is a tag with a full version or a date. A tag such as `v1` is moved with each release.",
    "The rule does not ask the server, so it takes a name with no number in it for a branch, and is quiet about names that may be either.",
  ].join(" "),
  hint: "Set ?ref= to a commit, or to a release tag such as v1.2.3.",
  *check(target): Iterable<RuleFinding> {
    for (const pin of target.once(callPins)) if (pin.kind === "git") yield* ifLoose(pin);
  },
};

export const unpinnedOciSource: AuditRule<TerraformModel> = {
  id: "unpinned-oci-source",
  category: "Versions",
  severity: "warning",
  recommended: true,
  summary: "A module is called from an OCI registry with no digest and no release tag.",
  details:
    "With no tag, the engine takes `latest`. That tag, like `stable` or `v1`, moves with each release.",
  hint: "Add ?digest=sha256:…, or ?tag= with a full version.",
  *check(target): Iterable<RuleFinding> {
    for (const pin of target.once(callPins)) if (pin.kind === "oci") yield* ifLoose(pin);
  },
};

export const unpinnedTerragruntSource: AuditRule<TerraformModel> = {
  id: "unpinned-terragrunt-source",
  category: "Versions",
  severity: "warning",
  recommended: true,
  summary: "A Terragrunt unit's remote `source` names no fixed version.",
  details: [
    "The whole root can change with no change here.",
    "The rule judges git and OCI sources as `movable-git-ref` and `unpinned-oci-source` do, and wants a `version` in a `tfr://` source.",
  ].join(" "),
  hint: "Add ?ref= with a commit or a release tag, or ?version= for a registry.",
  *check(target): Iterable<RuleFinding> {
    const pin = sourcePin(target);
    if (pin) yield* ifLoose(pin);
  },
};

function* ifLoose(pin: UsedPin): Iterable<RuleFinding> {
  const why = looseness(pin);
  if (why !== undefined) yield { ...pin.place, message: `${pin.name} ${why}.` };
}

function looseness({ kind, style, version = "" }: UsedPin): string | undefined {
  if (style === "unpinned") {
    if (kind === "git") return "names no ref, so it follows the default branch";
    return kind === "oci"
      ? 'names no tag or digest, so it follows "latest"'
      : "names no version, so it takes the newest";
  }
  if (kind === "registry" || (style !== "branch" && style !== "exact") || !canMove(kind, version))
    return undefined;
  return `follows ${quoteString(version)}, which can move`;
}

/** A name such as `release-42` or `v1.2` is as often a fixed tag, so it passes. */
function canMove(kind: UsedPin["kind"], ref: string): boolean {
  if (/^(?:refs\/)?(?:heads|pull)\/|^(?:feat|feature|fix|bugfix|hotfix|chore)\/|\d\.x$/.test(ref))
    return true;
  const tag = splitTag(ref);
  if (tag) return (tag.v !== "" || kind === "oci") && /^\d{1,2}$/.test(tag.number);
  return !/\d|^(?:refs\/)?tags\//.test(ref);
}

export const unboundedConstraint: AuditRule<TerraformModel> = {
  id: "unbounded-constraint",
  category: "Versions",
  severity: "warning",
  recommended: true,
  fixable: true,
  summary: "`~> N` looks as if it keeps to one major version, and does not.",
  details: [
    "In a module's `version` and in `required_version`, `~> 2` means `>= 2`, so it allows 3.0.",
    "For a provider it does mean 2.x, so the rule is quiet there, and where another clause sets a limit.",
    'Only `required_version = "~> 1"` has a fix, since no engine has a version 2.',
    "A module may already be at a later major version, and the limit would take it back.",
  ].join(" "),
  hint: 'See which major version is in use, and write it with two numbers, as in "~> 2.0".',
  *check(target): Iterable<RuleFinding> {
    for (const { kind, style, version, name, place } of target.once(callPins)) {
      const clause = kind === "registry" && style === "range" ? openClause(version ?? "") : undefined;
      if (clause) yield { ...place, message: `${name} has no upper bound: ${allowance(clause)}.` };
    }
    for (const module of new Set(target.once(placedModules).map((each) => each.module))) {
      for (const { file, node } of module.requiredVersions) {
        const clause = node.value.kind === "string" ? openClause(node.value.value) : undefined;
        if (!clause) continue;
        const fix = fixOf({ file, node }, clause);
        const { start, end } = node.value;
        const message = `required_version has no upper bound: ${allowance(clause)}.`;
        yield { file: file.path, start, end, subject: "required_version", message, ...(fix && { fix }) };
      }
    }
  },
};

/** The `~> N` of a constraint that no clause limits. */
function openClause(text: string): Clause | undefined {
  const parsed = parseConstraint(text);
  const clauses = parsed.ok ? parsed.value.clauses : [];
  const isOpen = ({ operator, version }: Clause): boolean => operator === "~>" && version.precision === 1;
  const isLimited = clauses.some((each) => !isOpen(each) && ["=", "<", "<=", "~>"].includes(each.operator));
  return isLimited ? undefined : clauses.find(isOpen);
}

function allowance({ version }: Clause): string {
  const major = version.segments[0] ?? 0n;
  return `"~> ${major}" also allows ${major + 1n}.0 and later`;
}

function fixOf({ file, node: { value } }: Located<Attribute>, { start, end }: Clause): AuditFix | undefined {
  // With an escape or a heredoc, the clause's offsets are not those of the file.
  if (value.kind !== "string" || file.text.slice(value.start, value.end) !== `"${value.value}"`)
    return undefined;
  if (value.value.slice(start, end) !== "1") return undefined;
  const at = value.start + 1 + end;
  return { title: 'Write "~> 1.0"', edits: [{ file: file.path, start: at, end: at, text: ".0" }] };
}
