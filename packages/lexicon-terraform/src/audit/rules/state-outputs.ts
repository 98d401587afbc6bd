import { type AuditRule, type AuditTarget, nearest, type RuleFinding } from "@chant/core";
import { quoteString, type Value } from "@chant/hcl";
import { OUTPUT_HOLDERS, type StateReference, stateReferences } from "../../graph/state-references.js";
import type { TerraformModel } from "../../model.js";
import type { Resource } from "../../module/module.js";
import type { Root } from "../../root/root.js";
import type { ModuleScope } from "../../scope/scope.js";
import { argumentOf as argumentIn } from "../../scope/variables.js";
import { argumentOf, isComplete, layersOf, namedBlocks } from "../../terragrunt/merged.js";
import { entriesOf, is, textOf } from "../../terragrunt/partial.js";
import { auditView } from "../view.js";
import { type PlacedModule, placedModules } from "./state-modules.js";
import { expressionsIn, type Read, readsIn, readsOfModule } from "./state-reads.js";
import { mayGenerate, unitConfig } from "./state-roots.js";

export const missingStateOutput: AuditRule<TerraformModel> = {
  id: "missing-state-output",
  category: "State",
  severity: "error",
  recommended: true,
  summary: "A root reads an output that the root behind that state does not declare.",
  details: [
    "The plan fails, at the latest once the other root has been applied.",
    "The rule follows `terraform_remote_state`, `tfe_outputs` and Terragrunt's `dependency`.",
    "It is quiet under `try` and `can`, for a name in `defaults` or in mocks that are merged with the state,",
    "in code that is switched off, and when it is not certain which root writes the state.",
  ].join(" "),
  hint: "Correct the name, or declare the output in the other root and apply that first.",
  *check(target): Iterable<RuleFinding> {
    const { root } = target.once(auditView);
    if (!root) return;
    yield* ofDependencies(target, root);
    let references: StateReference[] | undefined;
    for (const placed of target.once(placedModules)) {
      if (![...placed.module.resources.values()].some(({ type }) => OUTPUT_HOLDERS.has(type))) continue;
      references ??= stateReferences(target.model, root);
      for (const scope of instancesOf(placed.scope)) yield* ofModule(target.model, placed, scope, references);
    }
  },
};

/** The real instances of the module that a scope stands for. */
function instancesOf(scope: ModuleScope): readonly ModuleScope[] {
  const name = scope.node.path.at(-1);
  return scope.parent && name ? instancesOf(scope.parent).flatMap((each) => each.children(name)) : [scope];
}

function* ofModule(
  model: TerraformModel,
  { module, callers }: PlacedModule,
  scope: ModuleScope,
  references: readonly StateReference[],
): Iterable<RuleFinding> {
  for (const read of readsOfModule(scope)) {
    const [mode, type = "", label] = read.steps;
    const address = `${mode}.${type}.${label}`;
    const reader = mode === "data" && OUTPUT_HOLDERS.has(type) ? module.resources.get(address) : undefined;
    if (!reader) continue;
    const repeated = reader.body.attributes.has("count") || reader.body.attributes.has("for_each");
    const at = repeated ? 5 : 4;
    const name = read.steps[at];
    // Where a local picks the output, that local is the one finding.
    if (
      name === undefined ||
      read.aliased > at ||
      !OUTPUT_HOLDERS.get(type)?.includes(read.steps[at - 1] ?? "")
    )
      continue;
    const whole = `${scope.address && `${scope.address}.`}${address}`;
    const key = repeated ? read.steps[3] : undefined;
    const meant = references.filter((each) =>
      key === undefined
        ? each.address === whole || each.address.startsWith(`${whole}[`)
        : [key, quoteString(key)].some((text) => each.address === `${whole}[${text}]`),
    );
    if (meant.some(({ certain }) => !certain) || hasDefault(scope, reader, name)) continue;
    const finding = missing(
      model,
      [...new Set(meant.flatMap(({ candidates }) => candidates))],
      read,
      address,
      name,
    );
    if (finding) yield { ...finding, callers };
  }
}

function hasDefault(scope: ModuleScope, reader: Resource, name: string): boolean {
  const defaults = argumentIn(reader, "defaults");
  return (
    !!defaults &&
    scope.instances(reader).some(({ bindings }) => mayHold(scope.evaluate(defaults, bindings), name))
  );
}

function mayHold(value: Value | undefined, name: string): boolean {
  return value?.kind === "unknown" || entriesOf(value).has(name);
}

function* ofDependencies(target: AuditTarget<TerraformModel>, root: Root): Iterable<RuleFinding> {
  const { model } = target;
  const dependencies = root.terragrunt?.dependencies ?? [];
  const top = dependencies.length > 0 ? target.once(unitConfig) : undefined;
  if (!top || !isComplete(top)) return;
  const blocksByName = namedBlocks(top, "dependency");
  for (const { config } of layersOf(top)) {
    const { source: file, body } = config.file;
    const reads = expressionsIn(body).flatMap((node) =>
      readsIn({ file, node }, (part) => config.evaluate(part)),
    );
    for (const read of reads) {
      const [word, label, holder, name] = read.steps;
      if (word !== "dependency" || label === undefined || holder !== "outputs" || name === undefined)
        continue;
      const dir = dependencies.find((each) => each.name === label)?.dir;
      const upstreams = model.roots().roots.filter((each) => each.dir === dir);
      const blocks = blocksByName.get(label) ?? [];
      const isSet = (argument: string): boolean => {
        const value = argumentOf(blocks, argument);
        return value !== undefined && !is(value, false) && textOf(value) !== "no_merge";
      };
      if (isSet("skip_outputs")) continue;
      const mocked = blocks.some((block) => mayHold(argumentOf([block], "mock_outputs"), name));
      const merged =
        isSet("mock_outputs_merge_strategy_with_state") || isSet("mock_outputs_merge_with_state");
      // Mocks also stand in for a state that has no output at all.
      if (mocked && (merged || upstreams.some((each) => outputsOf(model, each)?.length === 0))) continue;
      const finding = missing(model, upstreams, read, `dependency.${label}`, name);
      if (finding) yield finding;
    }
  }
}

function missing(
  model: TerraformModel,
  upstreams: readonly Root[],
  { file, start, end }: Read,
  reader: string,
  name: string,
): RuleFinding | undefined {
  const lists = upstreams.map((each) => outputsOf(model, each));
  const [first] = upstreams;
  if (!first || lists.some((list) => list === undefined || list.includes(name))) return undefined;
  const meant = nearest(name, lists[0] ?? []);
  return {
    file: file.path,
    start,
    end,
    subject: `${reader}.${name}`,
    message: `${reader} reads the state of ${first.id}, which has no output ${quoteString(name)}.`,
    ...(meant !== undefined && { hint: `Did you mean "${meant}"?` }),
  };
}

/** Undefined when the root may have more than can be seen. */
function outputsOf(model: TerraformModel, root: Root): string[] | undefined {
  const dir = root.terragrunt ? root.terragrunt.moduleDir : root.dir;
  if (dir === undefined || mayGenerate(root, /output/)) return undefined;
  const modules = [...new Set([dir, root.dir])].map((each) => model.module(each, root.engine));
  if (modules[0]?.files.length === 0 || modules.some(({ complete }) => !complete)) return undefined;
  return modules.flatMap(({ outputs }) => [...outputs.keys()]);
}
