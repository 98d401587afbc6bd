import { type Attribute, type Block, parseTypeConstraint, type Type } from "@chant/hcl";
import { headerOf } from "../../module/decode.js";
import { selectFiles } from "../../module/file-selection.js";
import { TOP_LEVEL_BLOCKS } from "../../module/file-shape.js";
import { isSensitive } from "../../module/flags.js";
import { generatedType } from "../../module/merge.js";
import type { Declaration, Resource } from "../../module/module.js";
import { bodySchemaAt, providerOf } from "../../schema/resolve.js";
import type { BodySchema } from "../../schema/schema.js";
import type { FileView } from "../view.js";
import type { Findings } from "./findings.js";
import { declaredType, TypeCheck } from "./inputs.js";
import type { Surroundings } from "./surroundings.js";

/** The environment, `-backend-config` or a calling module may supply what these leave out. */
const SET_ELSEWHERE: ReadonlySet<string> = new Set(["terraform", "provider"]);
const PROVIDED: ReadonlySet<string> = new Set([
  "resource",
  "data",
  "ephemeral",
  "provider",
  "check",
  "action",
]);
const MODE_TITLES = {
  managed: "resource type",
  data: "data source",
  ephemeral: "ephemeral resource",
} as const;

/** Checks the arguments and blocks of a file against their schemas. */
export function checkBodies(view: FileView, around: Surroundings, findings: Findings): void {
  const checker = new BodyCheck(view, around, findings);
  for (const block of view.syntax.body.blocks) {
    // The decoder reports unknown blocks and wrong labels.
    if (!Object.hasOwn(TOP_LEVEL_BLOCKS, block.type)) continue;
    if (TOP_LEVEL_BLOCKS[block.type]?.labels !== block.labels.length) continue;
    // A file that does not parse may say which provider a name stands for.
    if (view.module.complete || !PROVIDED.has(block.type)) checker.block([], block);
  }
}

class BodyCheck {
  readonly #view: FileView;
  readonly #around: Surroundings;
  readonly #findings: Findings;
  readonly #types: TypeCheck;
  readonly #declarations = new Map<number, Declaration | Resource>();
  readonly #override: boolean;

  constructor(view: FileView, around: Surroundings, findings: Findings) {
    this.#view = view;
    this.#around = around;
    this.#findings = findings;
    this.#types = new TypeCheck(view.module, findings);
    const { module, file, engine } = view;
    this.#override = selectFiles([file.path.replace(/^.*\//, "")], engine)[0]?.override ?? false;
    for (const map of [module.resources, module.calls, module.outputs, module.variables]) {
      for (const each of map.values())
        if (each.file.path === file.path) this.#declarations.set(each.node.body.start, each);
    }
  }

  block(outer: readonly Block[], block: Block): void {
    const chain = [...outer, block];
    const declaration = this.#declarations.get(block.body.start);
    if (declaration && "mode" in declaration && this.#unknownType(declaration)) return;
    if (declaration && block.type === "variable") this.#variable(declaration);
    const lookup = bodySchemaAt(this.#view, chain);
    if (lookup.status === "unavailable" || this.#findings.full) return;
    const schema = lookup.body;
    const sure = lookup.status === "found";
    if (sure && schema.deprecated && block.type !== "content" && block.type !== "dynamic") {
      const name = outer.length === 0 ? block.labels[0] : undefined;
      this.#findings.deprecated(name ?? block.typeSpan, `"${name?.value ?? block.type}"`);
    }
    if (sure) {
      for (const attribute of block.body.attributes) this.#attribute(chain, schema, attribute);
      this.#missing(chain, block, schema, declaration);
    }
    const counts = new Map<string, number>();
    for (const inner of block.body.blocks) {
      const count = (counts.get(inner.type) ?? 0) + 1;
      counts.set(inner.type, count);
      if (!sure || this.#belongs(block, schema, inner, count)) this.block(chain, inner);
    }
  }

  #unknownType(resource: Resource): boolean {
    const { mode, type, node } = resource;
    const provider = this.#view.providers.of(providerOf(this.#view.module, resource).source);
    if (!provider?.exact || provider.type(mode, type)) return false;
    const other = mode === "managed" ? "data" : "managed";
    const range = node.labels[0] ?? node.typeSpan;
    const problem = {
      code: "unknown-type",
      message: `${provider.address} ${provider.version} has no ${MODE_TITLES[mode]} "${type}".`,
      hint: "Check the name, and the provider's version.",
    };
    if (provider.type(other, type)) {
      this.#findings.add(range, {
        ...problem,
        hint: `Did you mean a ${other === "data" ? "data" : "resource"} block?`,
      });
    } else this.#findings.unknown(range, type, provider.typeNames(mode), problem);
    return true;
  }

  #variable(variable: Declaration): void {
    const own = (name: string): Attribute | undefined =>
      variable.node.body.attributes.find((each) => each.name === name);
    const type = own("type")?.value;
    // The engines still take these from before collections had element types.
    const legacy = type?.kind === "variable" && (type.name === "list" || type.name === "map");
    if (type && !legacy)
      for (const each of parseTypeConstraint(type).diagnostics) this.#findings.add(each, each);
    const fallback = own("default");
    if (fallback && variable.body.attributes.get("default")?.file.path === this.#view.file.path) {
      this.#types.check(fallback, declaredType(variable), isSensitive(variable));
    }
  }

  #attribute(chain: readonly Block[], schema: BodySchema, attribute: Attribute): void {
    const { name, nameSpan } = attribute;
    const block = chain.at(-1) as Block;
    const known = schema.attributes.get(name);
    if (known?.readOnly) {
      if (!this.#types.isSet(attribute)) return;
      const hint = "Remove it. The provider decides its value.";
      this.#findings.add(nameSpan, { code: "read-only-argument", message: `"${name}" cannot be set.`, hint });
    } else if (known) {
      if (known.deprecated) this.#findings.deprecated(nameSpan, `"${name}"`);
      const typed = !known.meta && !known.syntax && !known.nested && block.type !== "variable";
      // Only an input's objects say which of their attributes are optional.
      const judged = block.type === "module" || !holdsObjects(known.type);
      if (typed && judged) this.#types.check(attribute, known.type, known.sensitive === true);
    } else if (schema.blocks.has(name) || name === "dynamic") {
      // JSON spells a block as it does an argument.
      if (this.#view.json || schema.open) return;
      const hint = `Write ${name} { … }, without "=".`;
      this.#findings.add(nameSpan, {
        code: "unknown-argument",
        message: `"${name}" is a block, not an argument.`,
        hint,
      });
    } else if (!schema.open) {
      const settable = [...schema.attributes].flatMap(([key, each]) => (each.readOnly ? [] : [key]));
      const input = chain.length === 1 && block.type === "module";
      this.#findings.unknown(nameSpan, name, settable, {
        code: input ? "unknown-input" : "unknown-argument",
        message: input
          ? `The called module has no variable "${name}".`
          : `${titleOf(chain)} has no argument "${name}".`,
        hint: input ? "Remove it, or declare the variable in that module." : "Remove it.",
      });
    }
  }

  /** Reports a nested block that has no place. `count` says which of its type it is. */
  #belongs(parent: Block, schema: BodySchema, block: Block, count: number): boolean {
    // An escaping block holds arguments whose names the language has taken.
    if (block.type === "_") return false;
    const type = generatedType(block);
    const dynamic = block.type === "dynamic";
    const range = (dynamic ? block.labels[0] : undefined) ?? block.typeSpan;
    const known = schema.blocks.get(type);
    if (!known) {
      const attribute = schema.attributes.get(type);
      // Older providers let a list of objects be written as blocks.
      const asBlocks =
        attribute && parent.type !== "module" && !attribute.nested && isListOfObjects(attribute.type);
      if (asBlocks || (parent.type === "dynamic" && type === "content")) return true;
      const problem = {
        code: "unknown-block",
        message: `A "${type}" block does not belong here.`,
        hint: "Remove it.",
      };
      if (attribute) this.#findings.add(range, { ...problem, hint: `It is an argument: write ${type} = ….` });
      else this.#findings.unknown(range, type, schema.blocks.keys(), problem);
      return false;
    }
    const labels = dynamic ? 1 : known.labels.length;
    if (block.labels.length !== labels) {
      // The decoder reports these.
      if (type === "backend" || type === "cloud" || type === "data") return false;
      this.#findings.add(headerOf(block), {
        code: "wrong-labels",
        message: `"${block.type}" takes ${labels} label${labels === 1 ? "" : "s"}, but has ${block.labels.length}.`,
      });
      return false;
    }
    const most = known.nesting === "single" ? 1 : known.nesting === "list" ? known.maxItems : undefined;
    if (most && count > most && !dynamic && parent.type !== "terraform") {
      this.#findings.add(range, {
        code: "too-many-blocks",
        message: `At most ${most} "${type}" block${most === 1 ? "" : "s"} may be here.`,
        hint: "Merge or remove this one.",
      });
    }
    return true;
  }

  #missing(
    chain: readonly Block[],
    block: Block,
    schema: BodySchema,
    declaration: Declaration | undefined,
  ): void {
    if (SET_ELSEWHERE.has(chain[0]?.type ?? "")) return;
    // An override file, written or generated, may hold the rest.
    if (this.#override || !this.#view.module.complete) return;
    if (chain.length === 1 && !this.#around.complete) return;
    const given = new Set(declaration?.body.attributes.keys());
    for (const { node } of declaration?.body.blocks ?? []) given.add(generatedType(node));
    for (const { name } of block.body.attributes) given.add(name);
    for (const inner of block.body.blocks) {
      given.add(generatedType(inner));
      if (inner.type === "_") for (const { name } of inner.body.attributes) given.add(name);
    }
    const input = chain.length === 1 && block.type === "module";
    for (const [name, { required, meta }] of schema.attributes) {
      if (!required || given.has(name)) continue;
      this.#findings.add(headerOf(block), {
        code: input && !meta ? "missing-input" : "missing-argument",
        message: `${titleOf(chain)} needs the argument "${name}".`,
        hint: `Add ${name} = ….`,
      });
    }
    for (const [name, { minItems }] of schema.blocks) {
      if (!minItems || given.has(name)) continue;
      const message = `${titleOf(chain)} needs a "${name}" block.`;
      this.#findings.add(headerOf(block), { code: "missing-block", message, hint: `Add ${name} { … }.` });
    }
  }
}

function titleOf(chain: readonly Block[]): string {
  const block = chain.findLast(({ type }) => type !== "content") as Block;
  if (block.labels.length === 2) return block.labels[0]?.value ?? block.type;
  return `This ${block === chain.at(-1) ? block.type : generatedType(block)} block`;
}

function holdsObjects(type: Type): boolean {
  return type.kind === "object" || ("element" in type && holdsObjects(type.element));
}

function isListOfObjects(type: Type): boolean {
  return (type.kind === "list" || type.kind === "set") && type.element.kind === "object";
}
