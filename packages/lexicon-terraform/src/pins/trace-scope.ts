import type { Expression, Value } from "@chant/hcl";
import type { TerraformModel } from "../model.js";
import { hasFlag } from "../module/flags.js";
import type { Declaration, Located } from "../module/module.js";
import type { ModuleNode, Root } from "../root/root.js";
import { Evaluation } from "../scope/evaluation.js";
import { ModuleInstance } from "../scope/module-instance.js";
import { argumentOf } from "../scope/variables.js";
import type { Definition, TraceScope } from "./trace.js";

/** A module at one call path, evaluated as `init` does and the same on every machine. */
export class PinScope implements TraceScope {
  readonly node: ModuleNode;
  readonly parent: PinScope | undefined;
  readonly #instance: ModuleInstance;

  private constructor(node: ModuleNode, instance: ModuleInstance, parent?: PinScope) {
    this.node = node;
    this.parent = parent;
    this.#instance = instance;
  }

  /** The scope of `top`, then those of all the modules below it. */
  static all(model: TerraformModel, root: Root, top: ModuleNode, uncalled: boolean): PinScope[] {
    const options = { variables: "repository" } as const;
    const run = new Evaluation({ project: model, root, options, early: true, ...(uncalled && { uncalled }) });
    // No calls, since `init` knows no outputs.
    const scopes = [new PinScope(top, new ModuleInstance(run, { ...top, calls: new Map() }))];
    for (const scope of scopes) {
      const parent = scope.#instance;
      for (const { call, child } of scope.node.calls.values()) {
        if (!child) continue;
        const caller = { parent, call, instance: parent.anyInstance(call) };
        scopes.push(
          new PinScope(child, new ModuleInstance(run, { ...child, calls: new Map() }, caller), scope),
        );
      }
    }
    return scopes;
  }

  /** The configuration address of one of its calls. */
  addressOf(call: Declaration): string {
    return [...this.node.path, call.name].map((name) => `module.${name}`).join(".");
  }

  /** Whether every file of this module and of those above it was read, so that nothing unseen can win. */
  get complete(): boolean {
    return this.node.module.complete && (this.parent?.complete ?? true);
  }

  evaluate(expression: Located<Expression>): Value {
    return this.#instance.evaluate(expression);
  }

  define(root: string, name: string): Definition | string {
    const { locals, variables } = this.node.module;
    const local = root === "local" ? locals.get(name) : undefined;
    if (local) return { scope: this, at: { file: local.file, node: local.node.value } };
    const variable = root === "var" ? variables.get(name) : undefined;
    if (!variable) return "it is computed";

    const given = this.#given(name);
    if (typeof given === "string") return given;
    const fallback = argumentOf(variable, "default");
    const refusesNull = variable.body.attributes.has("nullable") && !hasFlag(variable, "nullable");
    const passed = given && !(refusesNull && given.scope.evaluate(given.at).kind === "null");
    const found = passed ? given : fallback && { scope: this, at: fallback };
    if (!found) return `var.${name} has no value`;
    const type = argumentOf(variable, "type");
    const numeric =
      type !== undefined && /\bnumber\b/.test(type.file.text.slice(type.node.start, type.node.end));
    return { ...found, numeric };
  }

  #given(name: string): Definition | string | undefined {
    const { caller } = this.#instance;
    if (caller && this.parent) {
      const at = argumentOf(caller.call, name);
      return at && { scope: this.parent, at };
    }
    const given = this.#instance.sources().find(name);
    if (given?.kind === "expression") return { scope: this, at: given.expression };
    return given && `var.${name} is set by ${given.kind === "text" ? given.from : "the unit's inputs"}`;
  }
}
