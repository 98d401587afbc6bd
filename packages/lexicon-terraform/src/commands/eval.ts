import {
  type Command,
  type CommandRequest,
  type CommandResult,
  type Diagnostic,
  hasErrors,
  joinPath,
  REDACTED,
  SecretSet,
  stringifyJson,
} from "@chant/core";
import {
  type Expression,
  formatType,
  formatValue,
  parseExpression,
  typeOf,
  type Value,
  values,
} from "@chant/hcl";
import * as z from "zod";
import { guardedScope } from "../build/guarded-scope.js";
import { redactDiagnostic, redactValue } from "../build/redaction.js";
import { SecretGuard } from "../build/secret-guard.js";
import { show } from "../build/show.js";
import type { TerraformModel } from "../model.js";
import { decodeModule } from "../module/decode.js";
import type { Located } from "../module/module.js";
import { diagnosticAt, LoadedFile } from "../module/source-file.js";
import type { Root } from "../root/root.js";
import { bareRoot, openScope } from "../scope/open-scope.js";
import type { ModuleScope, RootScope, ScopeOptions } from "../scope/scope.js";
import { usage } from "./usage.js";

type Request = CommandRequest<TerraformModel>;

/** A value, and the same value as our redaction rules see it. */
interface Answer {
  readonly value: Value;
  readonly guarded: Value | undefined;
  readonly diagnostics: readonly Diagnostic[];
}

const schema = z.object({
  known: z.boolean(),
  sensitive: z.boolean(),
  value: z.unknown().optional().describe("Only when all of it is known and none of it is sensitive."),
  type: z.string().optional().describe("Left out for a sensitive value, whose keys may be secrets."),
  reason: z.string().optional().describe("Why it is not known."),
});

/** `chant terraform eval`. */
export const evalCommand: Command<TerraformModel> = {
  schema,
  async run(request) {
    // What was typed is no secret to its reader, so its code frames are not masked.
    const file = new LoadedFile("<expression>", request.args[0] ?? "", (line) => line);
    const parsed = parseExpression(file.text);
    const known = new SecretSet();
    const root = chosenRoot(request);
    if (parsed.diagnostics.length > 0) {
      const diagnostics = parsed.diagnostics.map((each) => diagnosticAt(file, each, each));
      return resultOf(
        { value: values.unknown("it has a syntax error"), guarded: undefined, diagnostics },
        known,
      );
    }
    const at = { file, node: parsed.expression };
    return resultOf(root ? inRoot(request, root, at, known) : alone(request.model, at, known), known);
  },
};

function chosenRoot({ model, flags, selectUnits }: Request): Root | undefined {
  const { unit } = flags;
  if (typeof unit !== "string") {
    const stray = ["module", "var", "var-file"].find(
      (name) => flags[name] !== undefined && flags[name] !== true && flags[name].length > 0,
    );
    if (stray) throw usage(`--${stray} needs a root.`, "Add --unit ID.");
    return undefined;
  }
  const exact = model.root(unit);
  if (exact) return exact;
  const [only, ...others] = selectUnits([unit]);
  const root = only && others.length === 0 ? model.root(only.id) : undefined;
  if (!root)
    throw usage(`--unit must name one root, and "${unit}" does not.`, "Run `chant list` to see the ids.");
  return root;
}

function inRoot({ model, flags }: Request, root: Root, at: Located<Expression>, known: SecretSet): Answer {
  const options = { overrides: overridesOf(flags, root) };
  const address = typeof flags.module === "string" ? flags.module : "";
  const scope = model.scope(root, options);
  const value = moduleAt(scope, address).evaluate(at);
  const guarded = guardedScope(model, root, known, options).scope;
  // This is how the guard learns the secrets that come from outside.
  for (const name of guarded.top.node.module.variables.keys()) guarded.top.named("var", name);
  return {
    value,
    guarded: moduleAt(guarded, address).evaluate(at),
    diagnostics: [
      ...scope.tree.diagnostics.filter(({ severity }) => severity === "error"),
      ...scope.diagnostics(),
    ],
  };
}

function alone(model: TerraformModel, at: Located<Expression>, known: SecretSet): Answer {
  const binary = model.context.env.CHANT_TERRAFORM_BINARY || model.config.binary || "";
  const engine = /terraform[^/\\]*$/i.test(binary) ? "terraform" : "opentofu";
  const top = { path: [], module: decodeModule(".", engine, [], []), calls: new Map() };
  const open = (options: ScopeOptions): RootScope =>
    openScope({ project: model, root: bareRoot(".", engine), options }, () => ({ top, diagnostics: [] }));
  let readFiles = false;
  const scope = open({
    unnamedWorkspace: "unknown",
    onFileUse() {
      readFiles = true;
    },
  });
  const value = scope.top.evaluate(at);
  // What was typed is no secret to its reader, but a file's content may be.
  const guard = new SecretGuard(new Map(), new Set(), known);
  const guarded = readFiles ? open({ guard }).top.evaluate(at) : undefined;
  const diagnostics = scope
    .diagnostics()
    .map((each) =>
      each.code === "reference-undeclared" ? { ...each, hint: "Add --unit ID to use a root's names." } : each,
    );
  return { value, guarded, diagnostics };
}

function resultOf({ value, guarded, diagnostics }: Answer, known: SecretSet): CommandResult {
  const { json, reason, ...shown } = show(value);
  const ruled = guarded && show(guarded);
  const sensitive =
    shown.sensitive ||
    (ruled !== undefined &&
      (ruled.sensitive ||
        (reason === undefined && stringifyJson(redactValue(json, known)) !== stringifyJson(json))));
  const why = reason === undefined ? undefined : known.redactText(reason);
  const data = {
    known: why === undefined,
    sensitive,
    ...(why === undefined && !sensitive && { value: json }),
    ...(why === undefined && !sensitive && { type: formatType(typeOf(value)) }),
    ...(why !== undefined && { reason: why }),
  };
  // What was asked for has no value if it failed, even where `build` would only warn.
  const failed =
    hasErrors(diagnostics) || (why !== undefined && diagnostics.some(({ file }) => file === "<expression>"));
  const text = sensitive ? REDACTED : why === undefined ? formatValue(value) : `(unknown: ${why})`;
  return {
    data,
    lines: failed && why !== undefined ? [] : text.split("\n"),
    diagnostics: diagnostics.map((each) => ({
      ...redactDiagnostic(each, known),
      ...(failed && each.file === "<expression>" && { severity: "error" as const }),
    })),
  };
}

function moduleAt({ top }: RootScope, address: string): ModuleScope {
  const pending = [top];
  for (let scope = pending.pop(); scope; scope = pending.pop()) {
    if (scope.address === address) return scope;
    if (!address.startsWith(scope.address)) continue;
    for (const call of scope.node.calls.keys()) {
      if (address.includes(`module.${call}`)) pending.push(...scope.children(call));
    }
  }
  throw usage(
    "The root has no such module instance that can be read.",
    'Write it with its keys, as in module.app["a"].module.db.',
  );
}

/** Files first, since a flag's place among the others is not kept. */
function overridesOf(flags: Request["flags"], root: Root): NonNullable<ScopeOptions["overrides"]> {
  const list = (name: string): readonly string[] => (Array.isArray(flags[name]) ? flags[name] : []);
  return [
    ...list("var-file").map((path) => ({ file: joinPath(root.dir, path) })),
    ...list("var").map((pair) => {
      const at = pair.indexOf("=");
      if (at < 1) throw usage("--var takes NAME=VALUE.", "Write it as in --var region=eu-west-1.");
      return { name: pair.slice(0, at), text: pair.slice(at + 1) };
    }),
  ];
}
