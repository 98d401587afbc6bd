import {
  type Attribute,
  type Block,
  type Body,
  type Expression,
  evaluate,
  parseHcl,
  type Value,
  values,
} from "@chant/hcl";
import { lineOf } from "../module/source-file.js";
import type { Config } from "./config.js";
import { attributeIn } from "./config-file.js";
import { isComplete, layersOf, type Placed, remoteStateOf } from "./merged.js";
import { entriesOf, fieldOf, is, textOf, unknown } from "./partial.js";
import type { GeneratedFile, UnitBackend } from "./unit.js";

/** Stands for an unknown part while generated text is parsed. It is valid in a string and as a name. */
export const DRAFT_GAP = "chant_unknown_part";

type Generate = Placed<Block | Attribute> & { readonly value: Value };

/** The `generate` blocks, and the entries of `generate` attributes, by name. */
export function generatesOf(top: Config): Map<string, Generate> {
  const found = new Map<string, Generate>();
  for (const { config } of layersOf(top).reverse()) {
    const attribute = attributeIn(config.file.body, "generate");
    if (attribute) {
      for (const [name, value] of entriesOf(config.valueOf(attribute))) {
        found.set(name, { config, node: attribute, value });
      }
    }
    for (const node of config.blocks("generate")) {
      found.set(node.labels[0]?.value ?? "", { config, node, value: config.argumentsOf(node.body) });
    }
  }
  return found;
}

/** The files that Terragrunt would write. */
export function generatedFiles(top: Config): GeneratedFile[] {
  const files = enabled(top).map(([name, each]) => ({
    name,
    path: textOf(fieldOf(each.value, "path")),
    contents: fieldOf(each.value, "contents") ?? unknown("the block has no contents"),
    draft: draftOf(each, true),
    ...placeOf(each),
  }));
  const state = remoteStateOf(top);
  const generate = fieldOf(state?.value, "generate");
  if (!state || !generate) return files;
  const contents = unknown("Terragrunt writes it from remote_state");
  return [
    ...files,
    { name: "remote_state", path: textOf(fieldOf(generate, "path")), contents, draft: "", ...placeOf(state) },
  ];
}

/** The backend of `remote_state`, or else one that a `generate` block writes. */
export function backendOf(top: Config): UnitBackend | undefined {
  const state = remoteStateOf(top);
  if (state) {
    const config = fieldOf(state.value, "config") ?? values.object(new Map());
    return { type: textOf(fieldOf(state.value, "backend")), config, ...placeOf(state) };
  }
  for (const [, each] of enabled(top)) {
    const text = draftOf(each);
    if (text === undefined || !/backend|cloud/.test(text)) continue;
    const block = parseHcl(text)
      .body.blocks.flatMap((outer) => (outer.type === "terraform" ? outer.body.blocks : []))
      .find((inner) => inner.type === "backend" || inner.type === "cloud");
    if (!block) continue;
    const type = block.labels[0]?.value ?? block.type;
    const config = bodyValue(block.body, each.config);
    return {
      type: type.includes(DRAFT_GAP) ? undefined : type,
      config: fieldOf(each.value, "contents")?.sensitive ? { ...config, sensitive: true } : config,
      ...placeOf(each),
    };
  }
  if (isComplete(top)) return undefined;
  const config = unknown("a Terragrunt file could not be read");
  return { type: undefined, config, file: top.file.source.path, line: 1 };
}

function enabled(top: Config): [string, Generate][] {
  return [...generatesOf(top)].filter(([, { value }]) => !is(fieldOf(value, "disable"), true));
}

function placeOf({ config, node }: Placed<Block | Attribute>): { file: string; line: number } {
  return { file: config.file.source.path, line: lineOf(config.file.source, node) };
}

/** The generated text, with a gap for each interpolation that is not known. `branches` keeps what directives hold. */
function draftOf({ config, node, value }: Generate, branches = false): string | undefined {
  const contents = fieldOf(value, "contents");
  if (contents?.kind === "string") return contents.value;
  const template = "body" in node ? attributeIn(node.body, "contents")?.value : undefined;
  if (template?.kind !== "template") return undefined;
  const join = (parts: typeof template.parts): string =>
    parts
      .map((part) => {
        if (part.kind === "text") return part.value;
        if (branches && part.kind === "template-if") return join([...part.whenTrue, ...part.whenFalse]);
        // A loop's names are not bound here, so its interpolations are not evaluated.
        if (branches && part.kind === "template-for") return outlineOf(part.parts);
        return (
          (part.kind === "interpolation" ? textOf(config.evaluate(part.expression)) : undefined) ?? DRAFT_GAP
        );
      })
      .join("");
  return join(template.parts);
}

function outlineOf(parts: Extract<Expression, { kind: "template" }>["parts"]): string {
  return parts
    .map((part) => {
      if (part.kind === "template-if") return outlineOf([...part.whenTrue, ...part.whenFalse]);
      if (part.kind === "template-for") return outlineOf(part.parts);
      return part.kind === "text" ? part.value : DRAFT_GAP;
    })
    .join("");
}

function bodyValue(body: Body, { budget }: Pick<Config, "budget">): Value {
  const constant = (expression: Expression): Value => {
    const { value } = evaluate(expression, {
      budget,
      resolve: () => undefined,
      findFunction: () => undefined,
    });
    if (value.kind !== "string" || !value.value.includes(DRAFT_GAP)) return value;
    const prefix = value.value.slice(0, value.value.indexOf(DRAFT_GAP));
    return {
      kind: "unknown",
      type: { kind: "string" },
      reason: "a generated file is only partly known",
      prefix,
    };
  };
  return values.object(
    new Map([
      ...body.attributes.map(({ name, value }) => [name, constant(value)] as const),
      ...body.blocks.map((block) => [block.type, bodyValue(block.body, { budget })] as const),
    ]),
  );
}
