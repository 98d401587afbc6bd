import { type AuditRule, type AuditTarget, joinPath, type RuleFinding } from "@chant/core";
import type { Expression, Span } from "@chant/hcl";
import type { TerraformModel } from "../../model.js";
import { headerOf } from "../../module/decode.js";
import { LOCK_FILE } from "../../module/file-selection.js";
import type { Module, SourceFile } from "../../module/module.js";
import { BUILT_IN_PROVIDER, providerOf, providerSourceOf } from "../../schema/core/provider-names.js";
import { providerAddress, shortAddress } from "../../schema/providers/address.js";
import { isComplete, settingOf } from "../../terragrunt/merged.js";
import { nameOf } from "./state-backend.js";
import { placedModules } from "./state-modules.js";
import {
  anchorOf,
  isDeployed,
  isKept,
  isSpecimen,
  mayGenerate,
  rootAnchor,
  rootOf,
  unitConfig,
} from "./state-roots.js";

type Target = AuditTarget<TerraformModel>;

/** A provider that a target needs, where it is first named. */
interface Need extends Pick<RuleFinding, "file" | "start" | "end" | "within" | "callers"> {
  constrained: boolean;
}

export const noEngineConstraint: AuditRule<TerraformModel> = {
  id: "no-engine-constraint",
  category: "Versions",
  severity: "warning",
  recommended: true,
  summary: "Nothing says which versions of the engine may run a root or module.",
  details: [
    "An engine that is too old fails with errors that hide the cause, and one that is too new may write state that others cannot read.",
    "A `required_version` in a local module that is called counts, as does Terragrunt's `terraform_version_constraint`.",
    "The rule is quiet for examples and templates.",
  ].join(" "),
  hint: 'Set required_version in the terraform block, as in ">= 1.9, < 2.0".',
  *check(target): Iterable<RuleFinding> {
    const modules = wholeModules(target, /required_version|compatible_with/);
    const [top] = modules;
    if (!top || modules.some(constrainsEngine)) return;
    // A folder of declarations alone is linked or copied into roots, and never run.
    if (top.resources.size + top.calls.size + top.outputs.size === 0) return;
    const config = target.once(unitConfig);
    if (config && settingOf(config, "terraform_version_constraint")) return;
    const place = anchorOf(top);
    const message = `${top.dir === "." ? "This configuration" : top.dir} sets no required_version, so any engine may run it.`;
    if (place) yield { ...place, subject: "required_version", message };
  },
};

function constrainsEngine({ requiredVersions, otherBlocks }: Module): boolean {
  return (
    requiredVersions.length > 0 ||
    otherBlocks.some(({ node }) => node.type === "language" && node.body.blocks.length > 0)
  );
}

export const noProviderConstraint: AuditRule<TerraformModel> = {
  id: "no-provider-constraint",
  category: "Versions",
  severity: "warning",
  recommended: true,
  summary: "A provider is used with no version constraint.",
  details: [
    "`init -upgrade`, or any `init` with no lock file, may take a new major version.",
    "One constraint in the root or in a local module that it calls is enough, since the engines join them.",
    "Those of remote modules do not count. The rule is quiet for examples and templates.",
  ].join(" "),
  hint: 'Give the provider a version in required_providers, as in version = "~> 5.0".',
  *check(target): Iterable<RuleFinding> {
    if (wholeModules(target, /required_providers|\bversion\b/).length === 0) return;
    for (const [source, { constrained, ...place }] of target.once(providerNeeds)) {
      if (constrained) continue;
      yield {
        ...place,
        subject: source,
        message: `No version constraint is set for the provider ${source}.`,
      };
    }
  },
};

export const noLockFile: AuditRule<TerraformModel> = {
  id: "no-lock-file",
  category: "Versions",
  severity: "warning",
  recommended: true,
  summary: "A root that uses providers has no lock file in the repository.",
  details: [
    "Without `.terraform.lock.hcl`, two runs of one commit may use different providers, and no checksum is compared.",
    "A lock file that git ignores counts as missing.",
    "The rule is quiet for examples, templates, reusable modules and roots that use no provider.",
  ].join(" "),
  hint: "Run init, or providers lock for several platforms, and commit .terraform.lock.hcl. Take it out of .gitignore if it is there.",
  *check(target): Iterable<RuleFinding> {
    const { model } = target;
    const { host } = model;
    const root = rootOf(target);
    if (!root || target.once(providerNeeds).size === 0) return;
    const real = (dir: string): string => {
      const path = host.realPath(dir);
      return path.ok ? path.value : dir;
    };
    // Terragrunt copies a lock file along with the source.
    const dirs = [root.dir, root.terragrunt?.moduleDir ?? root.dir];
    if (dirs.some((dir) => isKept(host, joinPath(real(dir), LOCK_FILE))) || !isDeployed(model, root)) return;
    const place = rootAnchor(model, root);
    const exists = host.stat(joinPath(root.dir, LOCK_FILE)).ok;
    // In a folder that is ignored as a whole, the lock file is as safe as the code.
    if (!place || (exists && !isKept(host, place.file))) return;
    const message = `${nameOf(root)} has ${exists ? "a lock file that git ignores" : "no lock file"}.`;
    yield { ...place, subject: `lock file of ${root.id}`, message };
  },
};

/** A target's modules. None if it is a specimen, or if what was not read or is generated may hold a constraint. */
function wholeModules(target: Target, words: RegExp): Module[] {
  const placed = target.once(placedModules);
  const root = rootOf(target);
  const dir = root?.dir ?? placed[0]?.module.dir;
  if (dir === undefined || isSpecimen(target.model, dir)) return [];
  const config = target.once(unitConfig);
  if (root && config && (!isComplete(config) || !root.terragrunt?.moduleDir || mayGenerate(root, words)))
    return [];
  const isWhole = placed.every(
    ({ module, scope }) =>
      module.complete &&
      [...scope.node.calls.values()].every(
        ({ source, child }) => source && (child || source.kind !== "local"),
      ),
  );
  return isWhole ? placed.map(({ module }) => module) : [];
}

/** By source address, as people write it. */
function providerNeeds(target: Target): Map<string, Need> {
  const needs = new Map<string, Need>();
  const seen = new Set<Module>();
  for (const { module, callers } of target.once(placedModules)) {
    if (seen.has(module)) continue;
    seen.add(module);
    const names = new Set<string>();
    const add = (name: string, file: SourceFile, range: Span, within: Span, constrained: boolean): void => {
      if (names.has(name) && !constrained) return;
      names.add(name);
      const written = providerSourceOf(module, name);
      const address = written === BUILT_IN_PROVIDER ? undefined : providerAddress(written, module.engine);
      if (address === undefined) return;
      const source = shortAddress(address);
      const need = needs.get(source) ?? {
        file: file.path,
        start: range.start,
        end: range.end,
        within,
        callers,
        constrained,
      };
      need.constrained ||= constrained;
      needs.set(source, need);
    };
    for (const [name, { file, node }] of module.requiredProviders) {
      add(name, file, node.nameSpan, node, hasVersion(node.value));
    }
    for (const { name, file, node, body } of module.providers.values()) {
      add(name, file, headerOf(node), node, body.attributes.has("version"));
    }
    for (const resource of module.resources.values()) {
      add(
        providerOf(module, resource).localName,
        resource.file,
        headerOf(resource.node),
        resource.node,
        false,
      );
    }
  }
  return needs;
}

/** Before providers had sources, an entry was the constraint itself. */
function hasVersion(entry: Expression): boolean {
  return (
    entry.kind !== "object" || entry.items.some(({ key }) => key.kind !== "string" || key.value === "version")
  );
}
