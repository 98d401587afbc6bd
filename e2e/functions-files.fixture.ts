import { diskHost } from "@chant/core";
import { Budget, type EvalContext, evaluate, parseExpression, type Type, typeOf } from "@chant/hcl";
import { firstUnknown } from "@chant/hcl/internal";
import type { Engine } from "@chant/tools";
import { functionsFor } from "../packages/lexicon-terraform/src/functions/index.js";
import { encodeJson } from "../packages/lexicon-terraform/src/functions/json.js";
import { type Project, run } from "./harness.js";

/** A type as the console's `type()` prints it, without white space. */
function printed(type: Type): string {
  if ("element" in type) return `${type.kind}(${printed(type.element)})`;
  if (type.kind === "tuple") return `tuple([${type.elements.map((inner) => `${printed(inner)},`).join("")}])`;
  if (type.kind !== "object") return type.kind === "any" ? "dynamic" : type.kind;
  const attributes = [...type.attributes].map(
    ([name, inner]) => `${name.replace(/\s/g, "")}:${printed(inner)},`,
  );
  return `object({${attributes.join("")}})`;
}

/** The expressions whose value, type or failure differs between chant and a console in the same folder. */
export async function disagreements(
  engine: Engine,
  cases: readonly string[],
  project: Project,
  dir: string,
): Promise<string[]> {
  const entries = cases.map((text, index) => `case${1e5 + index} = try([${text}], "error")\n`);
  project.write({ [`${dir}/main.tf`]: `locals {\nall = {\n${entries.join("")}}\n}\n` });
  const ask = async (input: string): Promise<string> =>
    (await run(engine.path, ["console"], { cwd: project.path(dir), input })).stdout;
  const [encoded, typed] = [
    await ask("base64encode(jsonencode([for value in local.all : base64encode(jsonencode(value))]))"),
    await ask("type(local.all)"),
  ];
  const decode = (text = ""): string => Buffer.from(text, "base64").toString();
  const theirValues = JSON.parse(decode(encoded.trim().split("\n").at(-1))) as string[];
  const theirTypes = typed
    .replace(/\s/g, "")
    .slice(0, -2)
    .split(/case\d{6}:/)
    .slice(1);
  const access = { host: diskHost(project.dir), dir, used: (): void => {} };
  const findFunction = functionsFor(engine.name === "terraform" ? "terraform" : "opentofu", access);
  return cases.flatMap((text, index) => {
    const context: EvalContext = { budget: new Budget(), resolve: () => undefined, findFunction };
    const { value, diagnostics } = evaluate(parseExpression(`[${text}]`).expression, context);
    const known = (): string => `${encodeJson(value, context).normalize()} ${printed(typeOf(value))},`;
    const ours = diagnostics.length > 0 ? '"error" string,' : (firstUnknown(value)?.reason ?? known());
    const theirs = `${decode(theirValues[index])} ${theirTypes[index]}`;
    return ours === theirs ? [] : [`${text}\n  chant: ${ours}\n  ${engine.name}: ${theirs}`];
  });
}
