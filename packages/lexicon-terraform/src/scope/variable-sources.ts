import { joinPath } from "@chant/core";
import { compareBytes } from "@chant/core/internal";
import { type Expression, type Value, values } from "@chant/hcl";
import type { FileUse } from "../functions/files.js";
import type { Located } from "../module/module.js";
import { parseValues } from "../module/parse-file.js";
import { LoadedFile } from "../module/source-file.js";
import type { Evaluation } from "./evaluation.js";

/** What a root's variable was given. */
export type Given =
  | { readonly kind: "expression"; readonly expression: Located<Expression> }
  /** From the environment or the command line, to be read as the variable's type says. */
  | { readonly kind: "text"; readonly text: string; readonly from: string }
  | { readonly kind: "input"; readonly value: Value };

const AUTOMATIC = /^[^/]*\.auto\.tfvars(?:\.json)?$/;
const STANDARD = ["terraform.tfvars", "terraform.tfvars.json"];

/** Where the variables of a root get their values, by the engines' precedence. */
export class VariableSources {
  readonly #run: Evaluation;
  readonly #used: (use: FileUse) => void;
  readonly #given = new Map<string, Given>();
  /** Why a variable that no later source sets cannot be known. */
  #doubt: string | undefined;

  constructor(run: Evaluation, used: (use: FileUse) => void) {
    this.#run = run;
    this.#used = used;
    const { root, options } = run.origin;
    for (const path of [...this.#automaticFiles(), ...(root.terragrunt?.varFiles ?? []), ...root.varFiles]) {
      this.#read(path);
    }
    for (const each of options.overrides ?? []) {
      if ("file" in each) this.#read(each.file);
      else this.#given.set(each.name, { kind: "text", text: each.text, from: `--var ${each.name}` });
    }
  }

  /** The strongest source of a variable. Undefined leaves it to its default. */
  find(name: string): Given | undefined {
    const given = this.#given.get(name);
    if (given) return given;
    if (this.#doubt) return { kind: "input", value: values.unknown(this.#doubt) };
    const { project, root, options } = this.#run.origin;
    const from = `TF_VAR_${name}`;
    const text =
      root.env[from] ?? (options.variables === "repository" ? undefined : project.context.env[from]);
    if (text !== undefined) return { kind: "text", text, from };
    const value = root.terragrunt && inputOf(root.terragrunt.inputs, name);
    return value && value.kind !== "null" ? { kind: "input", value } : undefined;
  }

  #automaticFiles(): string[] {
    const { project, root } = this.#run.origin;
    const paths = new Map<string, string>();
    // Terragrunt copies a unit's own files over those of its source.
    for (const dir of new Set([root.terragrunt?.moduleDir ?? root.dir, root.dir])) {
      const matches = (name: string): boolean => STANDARD.includes(name) || AUTOMATIC.test(name);
      this.#used({ kind: "listing", path: dir, matches });
      const listing = project.host.list(dir);
      for (const { name, kind } of listing.ok ? listing.value : []) {
        if (kind !== "directory" && matches(name)) paths.set(name, joinPath(dir, name));
      }
    }
    const automatic = [...paths.keys()].filter((name) => AUTOMATIC.test(name)).sort(compareBytes);
    return [...STANDARD, ...automatic].flatMap((name) => paths.get(name) ?? []);
  }

  #read(path: string): void {
    this.#used({ kind: "file", path });
    const text = this.#run.origin.project.host.readText(path);
    if (!text.ok) {
      this.#run.add({
        code: "var-file-unreadable",
        severity: text.problem === "missing" ? "warning" : "error",
        message: `The variable file ${path} ${text.message}.`,
        hint: "The variables that it could set are unknown. Restore the file, or correct its name.",
        file: path,
      });
      this.#distrust(path);
      return;
    }
    const file = new LoadedFile(path, text.value);
    const { body, diagnostics } = parseValues(path, text.value);
    for (const each of diagnostics) this.#run.report(file, each, each);
    for (const block of body.blocks) {
      this.#run.report(file, block.typeSpan, {
        code: "var-file-block",
        message: "A variable file cannot hold a block.",
        hint: "Write NAME = VALUE.",
      });
    }
    if (diagnostics.length > 0) this.#distrust(path);
    else {
      for (const { name, value } of body.attributes) {
        this.#given.set(name, { kind: "expression", expression: { file, node: value } });
      }
    }
  }

  /** A file that cannot be read might have replaced any weaker value. */
  #distrust(path: string): void {
    this.#given.clear();
    this.#doubt = `${path} cannot be read`;
  }
}

function inputOf(inputs: Value, name: string): Value | undefined {
  let value: Value | undefined;
  if (inputs.kind === "unknown") value = inputs.attributes?.get(name) ?? values.unknown(inputs.reason);
  else if (inputs.kind === "object" || inputs.kind === "map") value = inputs.entries.get(name);
  return value && inputs.sensitive ? { ...value, sensitive: true } : value;
}
