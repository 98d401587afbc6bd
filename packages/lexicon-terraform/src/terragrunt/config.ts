import { joinPath } from "@chant/core";
import {
  type Attribute,
  type Block,
  type Body,
  type Budget,
  type EvalContext,
  type Expression,
  evaluate,
  type HclFunction,
  type Resolution,
  type Span,
  type Value,
  values,
} from "@chant/hcl";
import type { FileUse } from "../functions/files.js";
import { functionsFor } from "../functions/index.js";
import { diagnosticAt, type Problem } from "../module/source-file.js";
import { attributeIn, type ConfigFile } from "./config-file.js";
import { exposedField, exposedValue } from "./exposed.js";
import { terragruntFunction } from "./functions.js";
import { namedBlocks } from "./merged.js";
import { is, textOf, unknown, whyNotText } from "./partial.js";
import type { Reading } from "./reading.js";

const MAX_LOCAL_DEPTH = 100;
const STRATEGIES = ["shallow", "deep", "no_merge"] as const;

/** An `include` block. */
interface Include {
  /** Empty when it has no label. */
  readonly name: string;
  readonly strategy: (typeof STRATEGIES)[number];
  readonly expose: boolean;
  /** Undefined when the file is not known or cannot be read. */
  readonly config: Config | undefined;
}

/** One Terragrunt file as one unit sees it. Nothing is evaluated before it is asked for. */
export class Config implements EvalContext {
  readonly reading: Reading;
  readonly file: ConfigFile;
  /** This file, then those that lead to it. */
  readonly via: string[];
  /** The file that includes this one. */
  readonly includer: Config | undefined;
  /** What `get_terragrunt_dir()` names: the folder of the file that all is merged into. */
  readonly dir: string;
  #values: Map<Attribute, Value | undefined> | undefined;
  #locals: Map<string, Attribute> | undefined;
  #includes: readonly Include[] | undefined;
  #builtIn: ((name: string) => HclFunction | undefined) | undefined;

  constructor(reading: Reading, file: ConfigFile, from: readonly string[], includer?: Config) {
    this.reading = reading;
    this.file = file;
    this.via = [file.source.path, ...from];
    this.includer = includer;
    this.dir = includer?.dir ?? file.dir;
    if (file.problem) {
      reading.diagnostics.push(file.problem);
      this.use({ kind: "unknown", reason: `${file.source.path} could not be read in full` });
    }
  }

  get budget(): Budget {
    return this.reading.budget;
  }

  use(use: FileUse): void {
    this.reading.use(use, this.via);
  }

  report(range: Span, problem: Problem): void {
    this.reading.diagnostics.push(diagnosticAt(this.file.source, range, problem));
  }

  evaluate(expression: Expression): Value {
    const { value, diagnostics } = evaluate(expression, this);
    for (const each of diagnostics) this.report(each, each);
    return value;
  }

  /** An attribute's value, worked out once. */
  valueOf(attribute: Attribute): Value {
    this.#values ??= new Map();
    const known = this.#values.get(attribute);
    if (known) return known;
    const cycle = this.#values.has(attribute);
    if (cycle || this.reading.depth >= MAX_LOCAL_DEPTH) {
      const clause = cycle ? "refers to itself" : `ends a chain of over ${MAX_LOCAL_DEPTH} references`;
      this.report(attribute.nameSpan, {
        code: cycle ? "reference-cycle" : "evaluation-limit",
        message: `"${attribute.name}" ${clause}.`,
        hint: "Give one of the values in the chain directly.",
      });
      return unknown(`${attribute.name} ${clause}`);
    }
    this.#values.set(attribute, undefined);
    this.reading.depth++;
    try {
      const value = this.evaluate(attribute.value);
      this.#values.set(attribute, value);
      return value;
    } finally {
      this.reading.depth--;
    }
  }

  /** An argument of a body of this file. Null counts as absent. */
  argument(body: Body, name: string): Value | undefined {
    const attribute = attributeIn(body, name);
    const value = attribute && this.valueOf(attribute);
    return value?.kind === "null" ? undefined : value;
  }

  /** The arguments of a body of this file, as an object. */
  argumentsOf(body: Body): Value {
    return values.object(new Map(body.attributes.map((each) => [each.name, this.valueOf(each)])));
  }

  blocks(type: string): Block[] {
    return this.file.body.blocks.filter((block) => block.type === type);
  }

  get locals(): ReadonlyMap<string, Attribute> {
    this.#locals ??= new Map(
      this.blocks("locals").flatMap((block) =>
        block.body.attributes.map((each) => [each.name, each] as const),
      ),
    );
    return this.#locals;
  }

  get includes(): readonly Include[] {
    if (!this.#includes) {
      // The path of an include may call a function that asks for the includes.
      this.#includes = [];
      if (!this.includer) this.#includes = this.blocks("include").map((block) => this.#include(block));
    }
    return this.#includes;
  }

  resolve(name: string, path: readonly Value[]): Resolution | undefined {
    const key = textOf(path[0]);
    switch (name) {
      case "local":
        return this.local(key);
      case "include":
        return this.#exposed(path);
      case "dependency":
      case "feature":
        return this.#labelled(name, key);
      case "values":
        return { value: this.#stackValues(), used: 0 };
      default:
        return undefined;
    }
  }

  findFunction(name: string): HclFunction | undefined {
    const own = terragruntFunction(name, this);
    if (own) return own;
    // Unlike every other path in an included file, that of a file function starts at that file.
    this.#builtIn ??= functionsFor("opentofu", {
      host: this.reading.around.host,
      dir: this.file.dir,
      used: (use, sensitive) =>
        this.use(sensitive ? { kind: "unknown", reason: "a path is made from a secret" } : use),
    });
    return this.#builtIn(name);
  }

  /** One local, or all of them. */
  local(name: string | undefined): Resolution {
    if (name === undefined) return { value: exposedField(this, "locals"), used: 0 };
    const attribute = this.locals.get(name);
    if (attribute) return { value: this.valueOf(attribute), used: 1 };
    return {
      code: "unknown-reference",
      message: `${this.file.source.path} has no local "${name}".`,
      hint: "Locals are not inherited. Use an include with `expose = true`, or read_terragrunt_config.",
    };
  }

  #include(block: Block): Include {
    const written = textOf(this.argument(block.body, "merge_strategy")) ?? "shallow";
    const strategy = STRATEGIES.find((each) => each === written);
    if (!strategy) {
      this.report(block.typeSpan, {
        code: "terragrunt-include",
        message: "This include has a merge strategy that does not exist.",
        hint: "Use shallow, deep or no_merge.",
      });
    }
    return {
      name: block.labels[0]?.value ?? "",
      strategy: strategy ?? "shallow",
      expose: is(this.argument(block.body, "expose"), true),
      config: this.#included(block),
    };
  }

  #included(block: Block): Config | undefined {
    const fail = (message: string, hint: string, severity: "error" | "warning" = "error"): undefined => {
      this.report(block.typeSpan, { code: "terragrunt-include", severity, message, hint });
    };
    const before = this.reading.diagnostics.length;
    const value = this.argument(block.body, "path");
    if (value === undefined) return fail("This include has no path.", "Set `path` to the file to include.");
    const use = this.reading.useOf(this.dir, value, "the path of an include");
    this.use(use);
    if (use.kind !== "file") {
      if (this.reading.diagnostics.length > before) return undefined;
      const message = `The path of this include is not known: ${whyNotText(value)}.`;
      return fail(message, "Build it from literals and path functions.", "warning");
    }
    const file = this.reading.around.files.shared(use.path);
    if (file.ok) {
      const config = new Config(this.reading, file.value, this.via, this);
      for (const nested of config.blocks("include")) {
        config.report(nested.typeSpan, {
          code: "terragrunt-include",
          message: "An included file cannot include another.",
          hint: "Include both from the unit, or use read_terragrunt_config.",
        });
      }
      return config;
    }
    return fail(
      `The included file ${use.path} ${file.message}.`,
      "Correct the path, which starts at the unit.",
    );
  }

  #exposed(path: readonly Value[]): Resolution {
    const exposed = this.includes.filter((each) => each.expose);
    const whole = ({ config }: Include): Value =>
      config ? exposedValue(config) : unknown("an included file could not be read");
    const label = textOf(path[0]);
    const found = exposed.find((each) => each.name === "" || each.name === label);
    if (!found && label === undefined && exposed.length > 0) {
      return { value: values.object(new Map(exposed.map((each) => [each.name, whole(each)]))), used: 0 };
    }
    if (!found) {
      const hint = "Set `expose = true` in the include block.";
      return { code: "unknown-reference", message: "No exposed include has this name.", hint };
    }
    const at = found.name === "" ? 0 : 1;
    const field = textOf(path[at]);
    if (!found.config || field === undefined) return { value: whole(found), used: at };
    if (field !== "locals") return { value: exposedField(found.config, field), used: at + 1 };
    const local = found.config.local(textOf(path[at + 1]));
    return "value" in local ? { value: local.value, used: at + 1 + local.used } : local;
  }

  #labelled(type: "dependency" | "feature", label: string | undefined): Resolution {
    const top = this.includer ?? this;
    if (label === undefined || namedBlocks(top, type).has(label)) {
      return { value: exposedField(top, type), used: 0 };
    }
    if (namedBlocks(this, type).has(label)) return { value: exposedField(this, type), used: 0 };
    if (top.includes.some((each) => !each.config)) {
      return { value: unknown("an included file could not be read"), used: 1 };
    }
    return {
      code: "unknown-reference",
      message: `There is no ${type} block named "${label}".`,
      hint: "Declare it in the unit, or in a file that the unit includes.",
    };
  }

  #stackValues(): Value {
    const path = joinPath(this.reading.dir, "terragrunt.values.hcl");
    this.use({ kind: "file", path });
    const file = this.reading.around.files.shared(path);
    if (!file.ok || this.via.includes(path)) return unknown("values come from a stack");
    return new Config(this.reading, file.value, this.via).argumentsOf(file.value.body);
  }
}
