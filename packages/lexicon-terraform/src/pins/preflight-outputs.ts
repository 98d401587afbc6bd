import type { Diagnostic } from "@chant/core";
import { type Body, type Expression, type ReferenceStep, referencesIn } from "@chant/hcl";
import type { Located, SourceFile } from "../module/module.js";
import { lineOf } from "../module/source-file.js";
import { expressionsOf } from "../preview/uses.js";
import { ConfigFiles } from "../terragrunt/config-file.js";
import type { Upgrade } from "./preflight.js";
import { callOf } from "./preflight-inputs.js";

/** A read of one output, or of all where the code does not say which. */
interface Read {
  readonly name: string | undefined;
  readonly through: string;
  readonly file: string;
  readonly line: number;
}

/** Warns wherever an output that the target no longer has is read. */
export function checkOutputs(upgrade: Upgrade): Diagnostic[] {
  const { pin, version, before, after } = upgrade;
  const kept = new Set(after.outputs.map((output) => output.name));
  const removed = (before?.outputs ?? []).map((output) => output.name).filter((name) => !kept.has(name));
  if (removed.length === 0) return [];
  const target = `${pin.module.display} ${version}`;
  const reads = pin.call === "" ? readsOfUnit(upgrade) : readsOfCall(upgrade);
  return reads.flatMap(({ name, through, file, line }): Diagnostic[] => {
    if (name !== undefined && !removed.includes(name)) return [];
    const all = removed.map((each) => `"${each}"`).join(", ");
    const finding =
      name === undefined
        ? {
            code: "output-maybe-used",
            message: `${target} no longer gives ${all}, and ${through} is used whole here.`,
          }
        : {
            code: "output-removed",
            message: `${target} has no output "${name}", which is read from ${through}.`,
          };
    const place = pin.call === "" ? "" : ` The call is at ${pin.callFile}:${pin.callLine}.`;
    return [
      {
        ...finding,
        severity: "warning",
        file,
        line,
        hint: `Stop reading it before this wave merges.${place}`,
      },
    ];
  });
}

function readsOfCall(upgrade: Upgrade): Read[] {
  const found = callOf(upgrade);
  if (!found) return [];
  const { module, call } = found;
  const repeated = call.body.attributes.has("count") || call.body.attributes.has("for_each");
  const checks = module.otherBlocks.filter(({ node }) => node.type === "check");
  const expressions = [
    ...expressionsOf(module),
    ...checks.flatMap(({ file, node }) => inBody(file, node.body)),
  ];
  return readsIn(expressions, ["module", call.name], repeated ? 1 : 0);
}

function readsOfUnit({ model, root }: Upgrade): Read[] {
  const files = new ConfigFiles(model.host);
  return model.roots().roots.flatMap(({ terragrunt: unit }) => {
    const names = (unit?.dependencies ?? []).flatMap(({ dir, name }) => (dir === root.dir && name) || []);
    if (!unit || names.length === 0) return [];
    const used = unit.uses.flatMap(({ use }) =>
      use.kind === "file" && /\.hcl(?:\.json)?$/.test(use.path) ? [use.path] : [],
    );
    const expressions = [...new Set([unit.file, ...used])].flatMap((path) => {
      const file = files.shared(path);
      return file.ok ? inBody(file.value.source, file.value.body) : [];
    });
    return names.flatMap((name) => readsIn(expressions, ["dependency", name, "outputs"], 0));
  });
}

/** The references that start with `path`. `keys` steps lie between it and an output's name. */
function readsIn(expressions: readonly Located<Expression>[], path: readonly string[], keys: number): Read[] {
  return expressions.flatMap(({ file, node }) =>
    referencesIn(node).flatMap((reference) => {
      const names = [reference.root, ...reference.steps.map(nameOf)];
      if (!path.every((name, i) => names[i] === name)) return [];
      const name = names.slice(path.length + keys).find((each) => each !== "*");
      return [{ name, through: path.join("."), file: file.path, line: lineOf(file, reference) }];
    }),
  );
}

function nameOf(step: ReferenceStep): string | undefined {
  if (step.kind === "splat") return "*";
  if (step.kind === "attribute") return step.name;
  return step.key.kind === "string" ? step.key.value : undefined;
}

function inBody(file: SourceFile, body: Body): Located<Expression>[] {
  return [
    ...body.attributes
      .filter(({ name }) => name !== "depends_on")
      .map(({ value }) => ({ file, node: value })),
    ...body.blocks.flatMap((block) => inBody(file, block.body)),
  ];
}
