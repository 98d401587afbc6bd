import { baseName, isInside, joinPath, parentOf } from "@chant/core";
import { type Block, type Value, values } from "@chant/hcl";
import type { Config } from "./config.js";
import { UNIT_FILES } from "./config-file.js";
import { allBlocks, argumentOf, type Placed } from "./merged.js";
import { entriesOf, itemsOf, overlay, textOf, unknown } from "./partial.js";

/** Documents, and the files of Terragrunt, which are followed one by one. */
const BYSTANDER =
  /^\.|\.(?:md|markdown|rst|adoc|hcl|hcl\.json)$|^(?:readme|licen[cs]e|changelog|codeowners)(?:\.txt)?$/i;
const FILE_OPTION = /^--?(?:var-file|backend-config)=/;

/** The blocks of a type inside `terraform`, weakest first. One replaces a weaker one of its name. */
function innerBlocks(top: Config, type: string): Placed<Block>[] {
  const found = new Map<string | undefined, Placed<Block>>();
  for (const { config, node } of allBlocks(top, "terraform").reverse()) {
    for (const inner of node.body.blocks) {
      if (inner.type === type) found.set(inner.labels[0]?.value, { config, node: inner });
    }
  }
  return [...found.values()];
}

/**
 * Notes the files that `extra_arguments` name, and gives the variable files of a plan.
 * `dirs` are the folders that are copied into the one where the engine runs, strongest first.
 */
export function useExtraArguments(top: Config, dirs: readonly string[]): string[] {
  const { reading } = top;
  const planned: string[] = [];
  for (const block of innerBlocks(top, "extra_arguments")) {
    const items = (name: string): readonly Value[] => itemsOf(argumentOf([block], name));
    const plans = appliesToPlan(block);
    const name = (path: Value, passed: "always" | "if-present" | "never"): void => {
      const uses = dirs.map((dir) => reading.useOf(dir, path, "a file in extra_arguments"));
      for (const use of uses) block.config.use(use);
      const paths = uses.flatMap((use) => (use.kind === "file" ? [use.path] : []));
      const present = paths.find((each) => reading.around.files.exists(each));
      const file = passed === "always" ? (present ?? paths[0]) : present;
      if (plans && passed !== "never" && file !== undefined) planned.push(file);
    };
    let previous: string | undefined;
    for (const argument of items("arguments")) {
      const text =
        argument.kind === "string" ? argument.value : argument.kind === "unknown" ? argument.prefix : "";
      const option = FILE_OPTION.exec(text ?? "")?.[0];
      const rest = text?.slice(option?.length) ?? "";
      if (option?.includes("var-file") || (option && !rest.includes("="))) {
        const path = { ...argument, ...(argument.kind === "string" ? { value: rest } : { prefix: rest }) };
        name(path as Value, option.includes("var-file") ? "always" : "never");
      } else if (previous === "-var-file") name(argument, "always");
      previous = text;
    }
    for (const path of items("required_var_files")) name(path, "always");
    for (const path of items("optional_var_files")) name(path, "if-present");
  }
  return planned;
}

/** Lays the `TF_VAR_` entries of a plan's `env_vars` over the inputs. */
export function withEnvVars(top: Config, inputs: Value): Value {
  let merged = inputs;
  for (const block of innerBlocks(top, "extra_arguments")) {
    const given = argumentOf([block], "env_vars");
    if (!given || !appliesToPlan(block)) continue;
    if (given.kind === "unknown") merged = unknown(given.reason);
    const entries = new Map<string, Value>();
    for (const [name, value] of entriesOf(given)) {
      if (!name.startsWith("TF_VAR_")) continue;
      // Only the variable's type says whether such a text is a string or a collection.
      const isHcl = value.kind === "string" && /^\s*[[{]/.test(value.value);
      const open = {
        ...unknown(`${name} in env_vars is not parsed`),
        ...(value.sensitive && { sensitive: true }),
      };
      entries.set(name.slice("TF_VAR_".length), isHcl ? (open as Value) : value);
    }
    if (entries.size > 0) merged = overlay(merged, values.object(entries), false);
  }
  return merged;
}

function appliesToPlan(block: Placed<Block>): boolean {
  return itemsOf(argumentOf([block], "commands")).some(
    (each) => each.kind === "unknown" || textOf(each) === "plan",
  );
}

/** Notes the files that hooks name. */
export function useHooks(top: Config, dirs: readonly string[]): void {
  for (const block of ["before_hook", "after_hook", "error_hook"].flatMap((type) => innerBlocks(top, type))) {
    const own = textOf(argumentOf([block], "working_dir"));
    const from = own === undefined ? dirs : [top.reading.resolve(top.dir, own)];
    useWords(block.config, itemsOf(argumentOf([block], "execute")), from);
  }
}

/** Notes what a `run_cmd` is likely to read: what it names, and the data on the way up to its caller. */
export function useCommand(config: Config, args: readonly Value[]): void {
  useWords(config, args, [...new Set([config.dir, config.file.dir])]);
  const matches = (path: string): boolean => !path.includes("/") && !BYSTANDER.test(path);
  for (let dir = config.reading.dir; ; dir = parentOf(dir)) {
    config.use({ kind: "listing", path: dir, matches });
    if (dir === config.file.dir || !isInside(config.file.dir, dir) || dir === ".") return;
  }
}

/** Notes the unit's own files, which Terragrunt copies over those of its source. */
export function useOverlay(top: Config): void {
  const { dir, reading } = top;
  const { files } = reading.around;
  const inOtherUnit = (path: string): boolean => {
    for (let at = parentOf(path); at !== "."; at = parentOf(at)) {
      const folder = joinPath(dir, at);
      if (baseName(at).startsWith(".") || UNIT_FILES.some((name) => files.exists(`${folder}/${name}`)))
        return true;
    }
    return false;
  };
  top.use({
    kind: "listing",
    path: dir,
    matches: (path) => !BYSTANDER.test(baseName(path)) && !inOtherUnit(path),
  });
}

function useWords(config: Config, args: readonly Value[], dirs: readonly string[]): void {
  const { reading } = config;
  for (const argument of args) {
    if (
      argument.kind === "unknown" &&
      !argument.sensitive &&
      argument.prefix?.startsWith(reading.around.top)
    ) {
      config.use(reading.useOf(config.dir, argument, "a path in a command"));
    }
    const text = textOf(argument);
    if (text === undefined) continue;
    // An argument may be one path with spaces, or a line for a shell.
    for (const word of new Set([text, ...text.split(/[\s;&|<>()"'=]+/)])) {
      if (word === "" || word.startsWith("-") || /:\/\/|[\n\0]/.test(word) || word.length > 1000) continue;
      for (const path of new Set(dirs.map((dir) => reading.resolve(dir, word)))) {
        if (isInside(path, reading.dir) || !isInside(reading.around.repository(), path)) continue;
        // A word that names nothing is left out, as it may be a secret. At a revision where it does, it counts.
        const kind = reading.around.host.stat(path);
        if (!kind.ok) continue;
        const matches = (below: string): boolean => !BYSTANDER.test(baseName(below));
        config.use(kind.value === "directory" ? { kind: "listing", path, matches } : { kind: "file", path });
      }
    }
  }
}
