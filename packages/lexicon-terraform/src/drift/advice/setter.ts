import type { Expression, Span } from "@chant/hcl";
import type { TerraformModel } from "../../model.js";
import type { Located, MergedBody } from "../../module/module.js";
import type { ValuePath } from "../../plan/plan.js";
import type { ModuleNode, Root } from "../../root/root.js";
import { Evaluation } from "../../scope/evaluation.js";
import { VariableSources } from "../../scope/variable-sources.js";
import { literalOf, traversalOf } from "../literals.js";

/** The code that gives an attribute its value. */
interface Setter {
  readonly at: Located<Span>;
  /** The last variable or local on the way, as in `var.size`. */
  readonly through?: string;
  /** What sets that variable, where no file of the module does. */
  readonly from?: string;
}

/** Locals can refer to each other in a circle. */
const MOST_STEPS = 32;

/** Follows attributes of one root to the lines that set them. */
export class Setters {
  readonly #sources: VariableSources;

  constructor(model: TerraformModel, root: Root) {
    this.#sources = new VariableSources(new Evaluation({ project: model, root, options: {} }), () => {});
  }

  /** `nodes` are the modules from the root down to the one with `body`. Undefined if nothing sets the path. */
  find(body: MergedBody, path: ValuePath, nodes: readonly ModuleNode[]): Setter | undefined {
    const [name, ...rest] = path;
    const attribute = body.attributes.get(`${name}`);
    if (attribute) return this.#follow({ file: attribute.file, node: attribute.node.value }, rest, nodes, 0);
    const [block, ...others] = body.blocks.filter(
      ({ node }) => (node.type === "dynamic" ? node.labels[0]?.value : node.type) === name,
    );
    if (block === undefined) return undefined;
    // Among several blocks, an index in the state says nothing of the order in the code.
    if (others.length > 0 || block.node.type === "dynamic") return { at: block };
    const { file, node } = block;
    const inner = {
      attributes: new Map(node.body.attributes.map((each) => [each.name, { file, node: each }])),
      blocks: node.body.blocks.map((each) => ({ file, node: each })),
    };
    return this.find(inner, typeof rest[0] === "number" ? rest.slice(1) : rest, nodes) ?? { at: block };
  }

  #follow(at: Located<Expression>, path: ValuePath, nodes: readonly ModuleNode[], steps: number): Setter {
    const { file, node } = at;
    if (node.kind === "object" && path.length > 0) {
      const item = node.items.findLast(
        ({ key }) => (key.kind === "variable" ? key.name : literalOf(key)) === path[0],
      );
      return item ? this.#follow({ file, node: item.value }, path.slice(1), nodes, steps) : { at };
    }
    const [kind, name, ...inner] = traversalOf(node) ?? [];
    const here = nodes.at(-1);
    if (typeof name !== "string" || here === undefined || steps >= MOST_STEPS) return { at };
    const through = `${kind}.${name}`;
    const next = (to: Located<Expression>, within = nodes): Setter => ({
      through,
      ...this.#follow(to, [...inner, ...path], within, steps + 1),
    });

    if (kind === "local") {
      const local = here.module.locals.get(name);
      return local ? next({ file: local.file, node: local.node.value }) : { at };
    }
    const variable = kind === "var" ? here.module.variables.get(name) : undefined;
    if (variable === undefined) return { at };
    const call = nodes.at(-2)?.calls.get(here.path.at(-1) ?? "")?.call;
    const argument = call?.body.attributes.get(name);
    if (argument) return next({ file: argument.file, node: argument.node.value }, nodes.slice(0, -1));
    // The module's default serves its other callers too, so the call is the place to edit.
    if (call) return { at: call, through, from: "its default; set it in this call" };

    const given = this.#sources.find(name);
    if (given?.kind === "expression") return next(given.expression, []);
    if (given)
      return { at: variable, through, from: given.kind === "text" ? given.from : "the root's inputs" };
    const fallback = variable.body.attributes.get("default");
    return fallback
      ? next({ file: fallback.file, node: fallback.node.value }, [])
      : { at: variable, through };
  }
}
