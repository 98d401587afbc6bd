import type { Attribute, Block, Reference, ReferenceStep, Span } from "@chant/hcl";
import type { Declaration, Module, Resource } from "../../module/module.js";
import { resourceSchema } from "../../schema/resolve.js";
import type { FileView } from "../view.js";
import type { Findings } from "./findings.js";
import { declaredType } from "./inputs.js";
import type { Surroundings } from "./surroundings.js";

/** Where a reference stands. */
interface Place {
  readonly blocks: readonly Block[];
  readonly attribute: Attribute;
  /** In `try` or `can`, which catch a missing attribute but not a missing declaration. */
  readonly guarded: boolean;
}

type Table = (module: Module) => ReadonlyMap<string, unknown>;

const TABLES: ReadonlyMap<string, Table> = new Map<string, Table>([
  ["var", (module) => module.variables],
  ["local", (module) => module.locals],
  ["module", (module) => module.calls],
]);

const FIXED: ReadonlyMap<string, readonly string[]> = new Map([
  ["path", ["module", "root", "cwd"]],
  ["terraform", ["workspace", "applying", "env"]],
  ["tofu", ["workspace", "applying", "env"]],
  ["each", ["key", "value"]],
  ["count", ["index"]],
]);

const SEES_SELF: ReadonlySet<string> = new Set(["provisioner", "connection", "postcondition"]);

/** Finds references to what is not declared, and to attributes that a declaration is known to lack. */
export class ReferenceCheck {
  readonly #view: FileView;
  readonly #around: Surroundings;
  readonly #findings: Findings;

  constructor(view: FileView, around: Surroundings, findings: Findings) {
    this.#view = view;
    this.#around = around;
    this.#findings = findings;
  }

  check(reference: Reference, place: Place): void {
    const { root, steps } = reference;
    const first = nameOf(steps[0]);
    const fixed = FIXED.get(root);
    if (root === "self") {
      if (place.blocks.some(({ type }) => SEES_SELF.has(type))) return;
      this.#outOfScope(reference, "self is only known in a provisioner, connection or postcondition.");
    } else if (fixed) {
      if (first !== undefined && !fixed.includes(first)) this.#noMember(steps[0], root, fixed);
      else if (root === "each" || root === "count") this.#repetition(reference, place);
    } else if (this.#around.complete) this.#declared(reference, place);
  }

  #repetition(reference: Reference, { blocks, attribute }: Place): void {
    const argument = reference.root === "each" ? "for_each" : "count";
    const [top] = blocks;
    if (!top || !this.#around.complete) return;
    const { resources, calls } = this.#view.module;
    const labels = top.labels.map(({ value }) => value).join(".");
    const merged =
      top.type === "module"
        ? calls.get(labels)
        : resources.get(top.type === "resource" ? labels : `${top.type}.${labels}`);
    const repeated =
      top.type !== "locals" &&
      (merged?.body.attributes.has(argument) || top.body.attributes.some(({ name }) => name === argument));
    if (!repeated)
      this.#outOfScope(reference, `${reference.root} is only known in a block that sets ${argument}.`);
    else if (blocks.length === 1 && attribute.name === argument) {
      this.#outOfScope(reference, `${argument} cannot depend on ${reference.root}.`);
    }
  }

  #declared(reference: Reference, place: Place): void {
    const { root, steps, start } = reference;
    const table = TABLES.get(root);
    const length = root === "data" || root === "ephemeral" || root === "resource" ? 2 : 1;
    const names = steps.slice(0, length).flatMap((step) => nameOf(step) ?? []);
    if (names.length < length) {
      if (steps[names.length]?.kind === "index") return;
      // A bare word may be a secret that lacks its quotes, so it is not repeated.
      this.#findings.add(reference, {
        code: "invalid-reference",
        message: "This is not a whole reference.",
        hint: "Write one such as var.NAME or TYPE.NAME, or put text in quotes.",
      });
      return;
    }
    const key = (table || root === "resource" ? names : [root, ...names]).join(".");
    const lookIn: Table = table ?? ((module) => module.resources);
    const range = { start, end: steps[length - 1]?.end ?? reference.end };
    const address = [root, ...names].join(".");
    const { module } = this.#view;
    if (!this.#around.modules.some((each) => lookIn(each).has(key))) {
      const all = [...TABLES].flatMap(([prefix, of]) =>
        [...of(module).keys()].map((name) => `${prefix}.${name}`),
      );
      this.#findings.unknown(range, address, [...all, ...module.resources.keys()], {
        code: "undefined-reference",
        message: `${address} is not declared in this module.`,
        hint: "Declare it, or correct the name.",
      });
      return;
    }
    const rest = steps.slice(length);
    const resource = table ? undefined : module.resources.get(key);
    const call = root === "module" ? module.calls.get(key) : undefined;
    const variable = root === "var" ? module.variables.get(key) : undefined;
    if (resource) this.#ofResource(resource, address, rest, place);
    else if (call && !place.guarded) this.#ofCall(call, address, rest);
    else if (variable && !place.guarded) this.#ofVariable(variable, address, rest);
  }

  #ofResource(resource: Resource, address: string, steps: readonly ReferenceStep[], place: Place): void {
    const counted = resource.body.attributes.has("count");
    const [first] = steps;
    // This argument names an attribute of every instance.
    if (counted && first?.kind === "attribute" && place.attribute.name !== "replace_triggered_by") {
      this.#findings.add(this.#nameSpan(first), {
        code: "missing-index",
        message: `${address} has count, so it is a list.`,
        hint: `Pick an instance, as in ${address}[0].${first.name}.`,
      });
      return;
    }
    const step = memberStep(resource, steps);
    const name = nameOf(step);
    if (!step || name === undefined) return;
    const lookup = resourceSchema(this.#view, resource);
    if (lookup.status !== "found") return;
    const { attributes, blocks } = lookup.body;
    const member = attributes.get(name) ?? blocks.get(name);
    if (member && !member.meta) {
      if (attributes.get(name)?.deprecated)
        this.#findings.deprecated(this.#nameSpan(step), `"${name}" of ${resource.type}`);
    } else if (!place.guarded) {
      const known = [...attributes, ...blocks].flatMap(([key, each]) => (each.meta ? [] : [key]));
      this.#noMember(step, address, known);
    }
  }

  #ofCall(call: Declaration, address: string, steps: readonly ReferenceStep[]): void {
    const step = memberStep(call, steps);
    const name = nameOf(step);
    const called = name === undefined ? undefined : this.#view.calledModule(call.name);
    if (!step || name === undefined || !called?.complete || called.files.length === 0) return;
    const output = called.outputs.get(name);
    if (!output) this.#noMember(step, address, called.outputs.keys(), "output");
    else if (output.body.attributes.has("deprecated"))
      this.#findings.deprecated(this.#nameSpan(step), `The output "${name}"`);
  }

  #ofVariable(variable: Declaration, address: string, steps: readonly ReferenceStep[]): void {
    let type = declaredType(variable);
    let path = address;
    for (const step of steps) {
      const name = nameOf(step);
      if (type.kind !== "object" || name === undefined) return;
      const next = type.attributes.get(name);
      if (!next) {
        this.#noMember(step, path, type.attributes.keys());
        return;
      }
      type = next;
      path += `.${name}`;
    }
  }

  #noMember(
    step: ReferenceStep | undefined,
    owner: string,
    known: Iterable<string>,
    what = "attribute",
  ): void {
    if (step?.kind !== "attribute") return;
    this.#findings.unknown(this.#nameSpan(step), step.name, known, {
      code: `unknown-${what}`,
      message: `${owner} has no ${what} "${step.name}".`,
    });
  }

  #outOfScope(range: Span, message: string): void {
    this.#findings.add(range, { code: "undefined-reference", message });
  }

  #nameSpan(step: ReferenceStep): Span {
    return { start: Math.max(step.start, step.end - (nameOf(step)?.length ?? 0)), end: step.end };
  }
}

function nameOf(step: ReferenceStep | undefined): string | undefined {
  return step?.kind === "attribute" ? step.name : undefined;
}

/** The step that picks a member of one instance. With `for_each`, a name straight after the address is a key. */
function memberStep(
  { body }: Declaration,
  [first, second]: readonly ReferenceStep[],
): ReferenceStep | undefined {
  if (body.attributes.has("for_each")) return first?.kind === "splat" ? undefined : second;
  if (body.attributes.has("count")) return first?.kind === "attribute" ? undefined : second;
  return first?.kind === "splat" ? second : first;
}
