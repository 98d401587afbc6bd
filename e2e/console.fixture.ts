import {
  Budget,
  type Evaluation,
  evaluate,
  formatValue,
  type HclFunction,
  parseExpression,
  type Type,
  typeOf,
  type Value,
  values,
} from "@chant/hcl";
import type { Engine } from "@chant/tools";
import { expect } from "vitest";
import { run, tempProject } from "./harness.js";

/** What an expression gives. An engine's error has no message here, since `try` catches it. */
export type Outcome =
  | { readonly status: "error"; readonly message?: string }
  /** Unknown in whole or in part. */
  | { readonly status: "unknown" }
  | {
      readonly status: "value";
      /** As the console prints it inside a tuple: with every digit, and `(sensitive value)` where marks are. */
      readonly text: string;
      /** As `type()` prints it, without white space. */
      readonly type: string;
      /** The content, secrets included. Undefined if JSON cannot hold it. */
      readonly json: unknown;
    };

export interface ConsoleOptions {
  readonly engine: Engine;
  /** Put in the engine's working folder. */
  readonly files?: Readonly<Record<string, string>>;
  /** Names and their expressions, which cases can use as `local.NAME`. */
  readonly locals?: Readonly<Record<string, string>>;
}

/** Our functions by name. */
export type Functions =
  | ReadonlyMap<string, HclFunction>
  | Readonly<Record<string, HclFunction>>
  | ((name: string) => HclFunction | undefined);

const MARKER = "boundary_of_case";

/** Asks an engine for the outcome of every expression, in two processes. Each must be free of syntax errors. */
export async function askEngine(cases: readonly string[], options: ConsoleOptions): Promise<Outcome[]> {
  const locals = [
    ...Object.entries(options.locals ?? {}).map(([name, text]) => `${name} = ${text}`),
    ...cases.map((text, i) => `case_${i} = try([\n${text}\n], "error")`),
  ];
  // The console ignores a line over 64 KB, so the question goes in the file too.
  const ask = async (question: string, input: string): Promise<string> => {
    const { dir } = tempProject({
      ...options.files,
      "cases.tf": `locals {\n${locals.join("\n")}\nall_cases = ${question}\n}\n`,
    });
    const result = await run(options.engine.path, ["console", "-no-color"], {
      cwd: dir,
      input: `${input}\n`,
    });
    if (result.stderr.includes("Error: ")) throw new Error(result.stderr);
    return result.stdout;
  };
  const json = (i: number): string =>
    `try(base64encode(nonsensitive(sensitive(jsonencode(local.case_${i})))), "")`;
  // Terraform prints only the last line's result, so each run is one expression.
  const [printed, typed] = await Promise.all([
    ask(`[${cases.map((_, i) => `"${MARKER}", local.case_${i}, ${json(i)}`).join(", ")}]`, "local.all_cases"),
    ask(`[${cases.map((_, i) => `{ ${MARKER} = local.case_${i} }`).join(", ")}]`, "type(local.all_cases)"),
  ]);
  const texts = printed.trimEnd().slice(0, -1).split(`  "${MARKER}",\n`).slice(1);
  const types = typed.replace(/\s/g, "").slice(0, -2).split(`object({${MARKER}:`).slice(1);
  expect([texts.length, types.length], printed.slice(0, 2000)).toEqual([cases.length, cases.length]);
  return texts.map((text, i) => readOutcome(text, types[i] ?? ""));
}

function readOutcome(printed: string, type: string): Outcome {
  const lines = printed
    .trimEnd()
    .split("\n")
    .map((line) => line.slice(2));
  const encoded = lines.pop()?.slice(1, -2) ?? "";
  const text = lines.join("\n").slice(0, -1);
  if (text === '"error"') return { status: "error" };
  if (type === "dynamic,}),") return { status: "unknown" };
  const json = encoded === "" ? undefined : JSON.parse(Buffer.from(encoded, "base64").toString())[0];
  return {
    status: "value",
    text: comparable(text),
    type: type.slice("tuple([".length, -",]),}),".length),
    json,
  };
}

/** Evaluates an expression with our evaluator. */
export function evaluateText(
  text: string,
  functions: Functions,
  locals: ConsoleOptions["locals"] = {},
): Evaluation {
  const parsed = parseExpression(`${text}\n`);
  expect(parsed.diagnostics, text).toEqual([]);
  const table =
    typeof functions === "function" || functions instanceof Map
      ? functions
      : new Map(Object.entries(functions));
  return evaluate(parsed.expression, {
    budget: new Budget(),
    findFunction: (name) => (typeof table === "function" ? table(name) : table.get(name)),
    resolve(name, [key]) {
      const source = name === "local" && key?.kind === "string" ? locals[key.value] : undefined;
      return source === undefined
        ? undefined
        : { value: evaluateText(source, functions, locals).value, used: 1 };
    },
  });
}

/** Checks that we and the engine give each expression the same value, type and marks, or both an error. */
export async function expectAgreement(
  cases: readonly string[],
  functions: Functions,
  options: ConsoleOptions,
): Promise<void> {
  const ours = cases.map((text) => outcomeOf(evaluateText(`try([\n${text}\n])`, functions, options.locals)));
  const theirs = await askEngine(cases, options);
  const differences = cases.flatMap((text, i) => {
    const [mine, engine] = [ours[i], theirs[i]];
    const same =
      mine?.status === "error" ? engine?.status === "error" : JSON.stringify(mine) === JSON.stringify(engine);
    return same ? [] : [`${text}\n  ours:   ${JSON.stringify(mine)}\n  engine: ${JSON.stringify(engine)}`];
  });
  if (differences.length === 0) return;
  expect.fail(
    `${differences.length} of ${cases.length} differ from ${options.engine.name}:\n${differences.join("\n")}`,
  );
}

function outcomeOf({ value, diagnostics: [first] }: Evaluation): Outcome {
  if (first !== undefined) return { status: "error", message: first.message };
  const item = value.kind === "tuple" ? value.items[0] : undefined;
  if (item === undefined) return { status: "unknown" };
  const json = toJson(item);
  return {
    status: "value",
    text: comparable(formatValue(values.tuple([item]))),
    type: typeText(typeOf(item)).replace(/\s/g, ""),
    json: json === undefined ? undefined : JSON.parse(json),
  };
}

/** We quote a multi-line string that has control characters, and the engines do not. Its JSON is compared. */
function comparable(text: string): string {
  return /\\[abfrvxu]|(?![\n\t])[\p{Cc}\p{Bidi_Control}]/u.test(text) && /<<-EOT|\\n/.test(text) ? "" : text;
}

function toJson(value: Value): string | undefined {
  if (value.kind === "null") return "null";
  if (value.kind === "unknown") return undefined;
  if (value.kind === "number") return value.value.isFinite() ? value.value.toString() : undefined;
  if ("value" in value) return JSON.stringify(value.value);
  const items = ("items" in value ? value.items : [...value.entries.values()]).map(toJson);
  if (items.includes(undefined)) return undefined;
  if ("items" in value) return `[${items.join(",")}]`;
  return `{${Array.from(value.entries.keys(), (key, i) => `${JSON.stringify(key)}:${items[i]}`).join(",")}}`;
}

function typeText(type: Type): string {
  if (type.kind === "any") return "dynamic";
  if (type.kind === "tuple")
    return `tuple([${type.elements.map((inner) => `${typeText(inner)},`).join("")}])`;
  if (type.kind === "object") {
    const attributes = [...type.attributes].sort((a, b) =>
      Buffer.compare(Buffer.from(a[0]), Buffer.from(b[0])),
    );
    return `object({${attributes.map(([name, inner]) => `${name}:${typeText(inner)},`).join("")}})`;
  }
  if (!("element" in type)) return type.kind;
  // The console puts a compound element on a line of its own, with a comma.
  const compound = type.element.kind === "tuple" || type.element.kind === "object";
  return `${type.kind}(${typeText(type.element)}${compound ? "," : ""})`;
}
