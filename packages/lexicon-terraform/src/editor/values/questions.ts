import { type Attribute, type Block, type Expression, markSensitive, type Value, values } from "@chant/hcl";
import { isSecretName } from "../../build/secret-types.js";
import { repetitionOf } from "../../scope/instances.js";
import type { FileView } from "../view.js";
import { markLike, partOf } from "./masks.js";
import { aboutExpression, addressOf, type Question, type Site } from "./readings.js";
import { RecordedScope } from "./recorded-scope.js";

const META = /^(?:count|for_each|providers?|depends_on|lifecycle|provisioner|connection)$/;

/** The value of a variable, local or output of the view's module. */
export function aboutNamed(kind: "var" | "local" | "output", name: string): Question {
  const configured = ({ scope }: Site): Value => scope.named(kind, name);
  return {
    blocks: [],
    configured,
    recorded(site, { state }) {
      // A state records the outputs of the root module alone.
      const stored = kind === "output" && !site.scope.parent ? state?.outputs.get(name) : undefined;
      return stored ? markLike(stored, configured(site)) : configured(site);
    },
  };
}

/** All that is known of what a top-level block declares. */
export function aboutBlock(view: FileView, block: Block): Question | undefined {
  const name = block.labels[0]?.value ?? "";
  if (block.type === "variable") return aboutNamed("var", name);
  if (block.type === "output") return aboutNamed("output", name);
  if (block.type === "module" && view.module.calls.has(name)) {
    const span = { start: block.start, end: block.end };
    const target = { kind: "variable", ...span, name: "module" } as const;
    return aboutExpression(view, [], { kind: "attribute", ...span, target, name, nameSpan: span });
  }
  const address = addressOf(block) ?? "";
  if (!view.module.resources.has(address)) return undefined;
  return {
    blocks: [block],
    direct: true,
    configured({ scope, bindings }) {
      const resource = scope.node.module.resources.get(address);
      const body = resource && scope.evaluateBody(resource.body, bindings);
      if (body?.kind !== "object") return values.unknown(`${address} is not declared`);
      const own = values.object([...body.entries].filter(([key]) => !META.test(key)));
      return block.type === "ephemeral" ? markSensitive(own) : own;
    },
    recorded: (site) => withoutNulls(instanceAt(site, address)),
  };
}

/** An argument as it is written, and as the state has it. */
export function aboutArgument(
  view: FileView,
  blocks: readonly Block[],
  { name, value }: Attribute,
  sensitive: boolean,
): Question {
  const [top] = blocks;
  const written = aboutExpression(view, blocks, value);
  const hidden = (found: Value): Value =>
    (sensitive || isSecretName(name)) && found.kind !== "bool" ? markSensitive(found) : found;
  const configured = (site: Site): Value => hidden(written.configured(site));
  const address = top && blocks.length === 1 && !META.test(name) ? addressOf(top) : undefined;
  if (address === undefined) return { blocks: written.blocks, configured };
  return {
    blocks,
    direct: true,
    configured,
    recorded: (site) => partOf(instanceAt(site, address), name) ?? configured(site),
  };
}

/** An expression that uses a loop's variables stands for its value in each round. */
export function inLoops(
  node: Expression,
  around: readonly Expression[],
  uses: ReadonlySet<string>,
): Expression {
  const loops = around.flatMap((each) =>
    each.kind === "for" && each.collection.end <= node.start ? [each] : [],
  );
  if (!loops.some(({ keyName, valueName }) => uses.has(valueName.value) || uses.has(keyName?.value ?? "")))
    return node;
  return loops.reduceRight<Expression>((value, loop) => {
    const condition = loop.condition && loop.condition.start > node.start ? loop.condition : undefined;
    return { ...loop, key: undefined, grouped: false, value, condition };
  }, node);
}

function instanceAt({ scope, instance }: Site, address: string): Value | undefined {
  const declared = scope.node.module.resources.get(address);
  if (!(scope instanceof RecordedScope) || !declared) return undefined;
  const all = scope.resource(address);
  return repetitionOf(declared) && instance?.key !== undefined ? partOf(all, instance.key) : all;
}

/** Most attributes of a large type are unset, and would crowd out the rest. */
function withoutNulls(value: Value | undefined): Value | undefined {
  return value?.kind === "object"
    ? values.object([...value.entries].filter(([, part]) => part.kind !== "null"))
    : value;
}
