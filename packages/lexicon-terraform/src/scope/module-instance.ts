import type { TextRange } from "@chant/core";
import {
  type Block,
  Budget,
  type EvalContext,
  type Expression,
  evaluate,
  type HclDiagnostic,
  markSensitive,
  quoteString,
  type Value,
  values,
} from "@chant/hcl";
import type { FileUse } from "../functions/files.js";
import { functionsFor } from "../functions/index.js";
import { headerOf } from "../module/decode.js";
import { isSensitive } from "../module/flags.js";
import type { Declaration, Located, MergedBody } from "../module/module.js";
import type { Problem } from "../module/source-file.js";
import type { ModuleNode } from "../root/root.js";
import { bodyValue, expandBlock } from "./bodies.js";
import type { Cell } from "./cells.js";
import type { Evaluation } from "./evaluation.js";
import { enabledOf, expand, repetitionOf, SINGLE, standIn, TENTATIVE } from "./instances.js";
import { hasSecretKey, resolveReference, UNDECLARED } from "./references.js";
import type { Bindings, ExpandedBlock, Instance, ModuleScope } from "./scope.js";
import { VariableSources } from "./variable-sources.js";
import { argumentOf, variableValue } from "./variables.js";

/** The instance of a call that a module instance belongs to. */
export interface Caller {
  readonly parent: ModuleInstance;
  readonly call: Declaration;
  readonly instance: Instance;
}

const NO_BINDINGS: Bindings = new Map();
const MAX_NAMED_IN_CYCLE = 12;

/** One instance of a module. Beyond `ModuleScope`, its members are for the other files of this folder. */
export class ModuleInstance implements ModuleScope {
  readonly run: Evaluation;
  readonly node: ModuleNode;
  readonly caller: Caller | undefined;
  readonly parent: ModuleInstance | undefined;
  /** It may not exist, so what fails in it may never be evaluated by an engine. */
  readonly #tentative: boolean;
  readonly #cells = new Map<Instance, Map<string, Cell<Value>>>();
  readonly #instances = new Map<Declaration, Cell<readonly Instance[]>>();
  readonly #standIns = new Map<Declaration, Instance>();
  readonly #children = new Map<string, Map<Instance, ModuleInstance>>();
  #sources: VariableSources | undefined;
  #functions: EvalContext["findFunction"] | undefined;
  /** How many files that this module asked for were not there. */
  #missed = 0;

  constructor(run: Evaluation, node: ModuleNode, caller?: Caller) {
    this.run = run;
    this.node = node;
    this.caller = caller;
    this.parent = caller?.parent;
    this.#tentative =
      caller !== undefined && (caller.parent.#tentative || caller.instance.bindings.has(TENTATIVE));
  }

  get address(): string {
    if (!this.caller) return "";
    const { parent, call, instance } = this.caller;
    const { key } = instance;
    const index =
      key === undefined || hasSecretKey(instance)
        ? ""
        : `[${typeof key === "number" ? key : quoteString(key)}]`;
    return `${parent.caller ? `${parent.address}.` : ""}module.${call.name}${index}`;
  }

  evaluate({ file, node }: Located<Expression>, bindings: Bindings = NO_BINDINGS): Value {
    const { run } = this;
    const budget = new Budget(run.allowance());
    const missed = this.#missed;
    const context: EvalContext = {
      resolve: (name, path) => {
        const bound = bindings.get(name);
        return bound ? { value: bound, used: 0 } : resolveReference(this, name, path);
      },
      findFunction: this.#findFunction(),
      budget,
    };
    const { value, diagnostics } = evaluate(run.origin.options.guard?.expression(node) ?? node, context);
    run.charge(budget.spent);
    for (const each of diagnostics)
      this.report({ file, node: each }, graded(each, this.#missed > missed), bindings);
    return value;
  }

  evaluateBody(body: MergedBody, bindings: Bindings = NO_BINDINGS): Value {
    return bodyValue(this, body, bindings);
  }

  blocks(block: Located<Block>, bindings: Bindings = NO_BINDINGS): readonly ExpandedBlock[] {
    return expandBlock(this, block, bindings);
  }

  instances(declaration: Declaration): readonly Instance[] {
    if (!repetitionOf(declaration) && !enabledOf(declaration)) return [SINGLE];
    let cell = this.#instances.get(declaration);
    if (!cell) {
      const { type, labels } = declaration.node;
      const name = [...(type === "resource" ? [] : [type]), ...labels.map((label) => label.value)].join(".");
      cell = this.#cell(
        name,
        { file: declaration.file, node: headerOf(declaration.node) },
        () => expand(this, declaration),
        (reason) => [standIn(declaration, reason)],
      );
      this.#instances.set(declaration, cell);
    }
    return this.run.cells.read(cell);
  }

  anyInstance(declaration: Declaration): Instance {
    let instance = this.#standIns.get(declaration);
    if (!instance) {
      instance = standIn(declaration, "it depends on the instance");
      this.#standIns.set(declaration, instance);
    }
    return instance;
  }

  children(call: string): readonly ModuleScope[] {
    const resolved = this.node.calls.get(call);
    if (!resolved?.child) return [];
    return this.instances(resolved.call).flatMap((instance) => this.childOf(call, instance) ?? []);
  }

  anyChild(call: string): ModuleScope | undefined {
    const resolved = this.node.calls.get(call);
    return resolved && this.childOf(call, this.anyInstance(resolved.call));
  }

  childOf(name: string, instance: Instance): ModuleInstance | undefined {
    const resolved = this.node.calls.get(name);
    if (!resolved?.child) return undefined;
    const known = this.#children.get(name) ?? new Map<Instance, ModuleInstance>();
    const child =
      known.get(instance) ??
      new ModuleInstance(this.run, resolved.child, { parent: this, call: resolved.call, instance });
    this.#children.set(name, known.set(instance, child));
    return child;
  }

  named(kind: "var" | "local" | "output", name: string): Value {
    const { locals, variables, outputs } = this.node.module;
    const address = `${kind}.${name}`;
    const local = kind === "local" ? locals.get(name) : undefined;
    if (local) {
      const { file, node } = local;
      return this.remember(SINGLE, address, { file, node: node.nameSpan }, () =>
        this.evaluate({ file, node: node.value }),
      );
    }
    const declared = kind === "local" ? undefined : (kind === "var" ? variables : outputs).get(name);
    if (!declared) return values.unknown(`${address} is not declared`);
    return this.remember(SINGLE, address, { file: declared.file, node: headerOf(declared.node) }, () => {
      if (kind === "var") return variableValue(this, declared);
      const at = argumentOf(declared, "value");
      const value = at ? this.evaluate(at) : values.unknown(`${address} has no value`);
      return isSensitive(declared) ? markSensitive(value) : value;
    });
  }

  /** Works a value out once for an instance. A cycle through it is reported at `at`. */
  remember(instance: Instance, name: string, at: Located<TextRange>, compute: () => Value): Value {
    const cells = this.#cells.get(instance) ?? new Map<string, Cell<Value>>();
    const cell = cells.get(name) ?? this.#cell<Value>(name, at, compute, (reason) => values.unknown(reason));
    this.#cells.set(instance, cells.set(name, cell));
    return this.run.cells.read(cell);
  }

  sources(): VariableSources {
    this.#sources ??= new VariableSources(this.run, (use) => this.#used(use, false));
    return this.#sources;
  }

  /** In what may not exist, only a problem that no value could cure counts. */
  report({ file, node }: Located<TextRange>, problem: Problem, bindings: Bindings = NO_BINDINGS): void {
    if (problem.code === UNDECLARED || !(this.#tentative || bindings.has(TENTATIVE)))
      this.run.report(file, node, problem);
  }

  #cell<T>(name: string, at: Located<TextRange>, compute: () => T, fallback: (reason: string) => T): Cell<T> {
    return {
      name: `${this.node.path.map((call) => `module.${call}.`).join("")}${name}`,
      compute,
      fallback,
      onCycle: (names) => {
        const shown =
          names.length > MAX_NAMED_IN_CYCLE
            ? [...names.slice(0, MAX_NAMED_IN_CYCLE - 2), "…", names[0]]
            : names;
        this.run.report(at.file, at.node, {
          code: "reference-cycle",
          message: `These values refer to each other in a cycle: ${shown.join(" -> ")}.`,
          hint: "Remove one of the references.",
        });
      },
    };
  }

  #findFunction(): EvalContext["findFunction"] {
    if (!this.#functions) {
      const { run } = this;
      const { project, options } = run.origin;
      const builtIn = functionsFor(this.node.module.engine, {
        host: project.host,
        dir: run.dir,
        used: (use, sensitive) => {
          if (use.kind === "file" && !project.host.stat(use.path).ok) this.#missed++;
          this.#used(use, sensitive);
        },
      });
      const { guard } = options;
      this.#functions = guard ? (name) => guard.findFunction(name, builtIn(name)) : builtIn;
    }
    return this.#functions;
  }

  #used(use: FileUse, sensitive: boolean): void {
    if (!this.run.cells.unwinding) this.run.origin.options.onFileUse?.(use, this, sensitive);
  }
}

/** A file that is missing here may be made before a plan, and our own limits are no fault of the code. */
function graded(diagnostic: HclDiagnostic, missedFile: boolean): Problem {
  const mild = diagnostic.code.includes("limit") || (missedFile && diagnostic.code !== UNDECLARED);
  return { ...diagnostic, severity: mild ? "warning" : "error" };
}
