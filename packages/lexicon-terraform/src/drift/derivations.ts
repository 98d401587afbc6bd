import type { JsonValue } from "@chant/core";
import { type Body, type Expression, referencesIn } from "@chant/hcl";
import { configAddressOf, formatAddress, parseResourceInstance } from "../address/index.js";
import type { MergedBody } from "../module/module.js";
import { entriesOf, member } from "../plan/json-access.js";
import type { Plan, ValuePath } from "../plan/plan.js";
import type { ModuleNode } from "../root/root.js";
import { literalOf } from "./literals.js";
import { type PlainOutputs, REMOTE_STATE, someText } from "./secret-values.js";

type Holds = (text: string) => boolean;

/** Chains of locals and variables are followed by recursion. A longer one counts as secret. */
const MAX_CHAIN = 200;

/**
 * Finds values that the configuration computes from a secret with no mark, such as `upper()` of another
 * root's output. No search by value finds those, so references are followed through locals and modules.
 */
export class Derivations {
  readonly #prior: Plan["prior"];
  readonly #plainOutputs: PlainOutputs;
  readonly #knownOnly: boolean;
  readonly #answers = new Map<string, boolean>();
  #values: Map<string, JsonValue[]> | undefined;

  /** With `knownOnly`, an output that the plan did not read is no secret: nothing known is made from it. */
  constructor(prior: Plan["prior"], plainOutputs: PlainOutputs, { knownOnly = false } = {}) {
    this.#knownOnly = knownOnly;
    this.#prior = prior;
    this.#plainOutputs = plainOutputs;
  }

  /** Whether the expression that sets a path in a block of the last of `nodes` uses such a secret. */
  reaches(
    nodes: readonly ModuleNode[],
    body: MergedBody | undefined,
    path: ValuePath,
    holds: Holds,
  ): boolean {
    if (body === undefined) return false;
    const content = {
      attributes: [...body.attributes.values()].map(({ node }) => node),
      blocks: body.blocks.map(({ node }) => node),
    };
    const each = body.attributes.get("for_each")?.node.value;
    return settersIn(content, path).some((expression) => this.#uses(nodes, expression, each, holds, 0));
  }

  #uses(
    nodes: readonly ModuleNode[],
    expression: Expression | undefined,
    each: Expression | undefined,
    holds: Holds,
    depth: number,
  ): boolean {
    if (expression === undefined) return false;
    if (depth > MAX_CHAIN) return true;
    return referencesIn(expression).some(({ root, steps }) => {
      // After an index, names no longer lead into a local, a variable or the outputs of another root.
      const outputs =
        root === "data"
          ? steps.findIndex((step, at) => at > 1 && step.kind === "attribute" && step.name === "outputs")
          : -1;
      const indexed = steps.findIndex(
        ({ kind }, at) =>
          kind !== "attribute" && (root === "local" || root === "var" || (outputs >= 0 && at > outputs)),
      );
      const followed = indexed < 0 ? steps : steps.slice(0, indexed);
      const names = [root, ...followed.flatMap((step) => (step.kind === "attribute" ? [step.name] : []))];
      if (names[0] === "each")
        return names[1] !== "key" && this.#uses(nodes, each, undefined, holds, depth + 1);
      const key = JSON.stringify([nodes.at(-1)?.path, names]);
      const known = this.#answers.get(key);
      if (known !== undefined) return known;
      // A cycle is the engine's to refuse. Here it only has to end.
      this.#answers.set(key, false);
      const answer = this.#isSecret(nodes, names, holds, depth + 1);
      this.#answers.set(key, answer);
      return answer;
    });
  }

  #isSecret(nodes: readonly ModuleNode[], names: readonly string[], holds: Holds, depth: number): boolean {
    const node = nodes.at(-1);
    const [head, name = "", ...rest] = names;
    if (node === undefined) return false;
    const through = (
      scope: readonly ModuleNode[],
      value: Expression | undefined,
      path: ValuePath,
      each?: Expression,
    ): boolean => this.#uses(scope, value && narrow(value, path), each, holds, depth);
    if (head === "local") return through(nodes, node.module.locals.get(name)?.node.value, rest);
    if (head === "var") {
      const call = nodes.at(-2)?.calls.get(node.path.at(-1) ?? "")?.call.body.attributes;
      return through(
        nodes.slice(0, -1),
        call?.get(name)?.node.value,
        rest,
        call?.get("for_each")?.node.value,
      );
    }
    if (head === "module") {
      const child = node.calls.get(name)?.child;
      return [...(child?.module.outputs.values() ?? [])].some(
        (output) =>
          child !== undefined &&
          (!child.module.outputs.has(rest[0] ?? "") || rest[0] === output.name) &&
          through([...nodes, child], output.body.attributes.get("value")?.node.value, []),
      );
    }

    const length = head === "data" ? 3 : 2;
    const address = [...node.path.map((call) => `module.${call}`), ...names.slice(0, length)].join(".");
    const attribute = names[length] ?? "";
    if (head === "data" && name === REMOTE_STATE) {
      const instances = this.#instancesOf(address);
      if (instances.length === 0) return !this.#knownOnly;
      if (attribute !== "outputs") return true;
      return instances.some((values) => {
        const plain = this.#plainOutputs(values);
        const outputs = member(values, "outputs");
        const used = rest[2] === undefined ? entriesOf(outputs).map(([each]) => each) : [rest[2]];
        return used.some((each) => {
          const value = member(outputs, each);
          if (value === undefined && this.#knownOnly) return false;
          return !plain.has(each) || someText(value ?? null, holds);
        });
      });
    }
    return this.#instancesOf(address).some((values) => someText(member(values, attribute) ?? null, holds));
  }

  #instancesOf(address: string): readonly JsonValue[] {
    if (this.#values === undefined) {
      this.#values = new Map();
      for (const object of this.#prior) {
        const parsed = parseResourceInstance(object.address);
        const key = parsed.ok ? formatAddress(configAddressOf(parsed.value)) : "";
        const instances = this.#values.get(key) ?? [];
        instances.push(object.values);
        this.#values.set(key, instances);
      }
    }
    return this.#values.get(address) ?? [];
  }
}

/** The expressions that may set a path. Blocks have no order in a plan, so every block of the type counts. */
function settersIn(body: Pick<Body, "attributes" | "blocks">, path: ValuePath): Expression[] {
  const [name, ...rest] = path;
  const inner = typeof rest[0] === "number" ? rest.slice(1) : rest;
  const attributes = body.attributes.filter((attribute) => name === undefined || attribute.name === name);
  return [
    ...attributes.map(({ value }) => narrow(value, rest)),
    ...body.blocks.flatMap((block) => {
      if (block.type !== "dynamic")
        return name === undefined || block.type === name ? settersIn(block.body, inner) : [];
      if (name !== undefined && block.labels[0]?.value !== name) return [];
      const contents = block.body.blocks.flatMap((content) => settersIn(content.body, inner));
      return [...settersIn(block.body, ["for_each"]), ...contents];
    }),
  ];
}

/** The part of an object that sets a path, where that is written out. Otherwise the whole expression. */
function narrow(expression: Expression, path: ValuePath): Expression {
  const [step, ...rest] = path;
  if (typeof step !== "string") return expression;
  if (expression.kind === "call" && expression.name === "merge") {
    return { ...expression, args: expression.args.map((argument) => narrow(argument, path)) };
  }
  // Given `up = data.….outputs`, `local.up.id` uses that one output and not all of them.
  if (expression.kind === "attribute") {
    return narrow({ ...expression, target: expression, name: step }, rest);
  }
  if (expression.kind !== "object") return expression;
  const items = expression.items.filter(({ key }) => literalOf(key) === null || `${literalOf(key)}` === step);
  return { ...expression, items: items.map(({ key, value }) => ({ key, value: narrow(value, rest) })) };
}
