import type { FileRange } from "@chant/core";
import type { Block, Span } from "@chant/hcl";
import { attributeOf, type Source } from "./source.js";

/** Something that a module declares. */
export interface Target {
  readonly dir: string;
  readonly kind:
    | "variable"
    | "local"
    | "output"
    | "module"
    | "resource"
    | "data"
    | "ephemeral"
    | "action"
    | "provider";
  /** A resource's type, or a provider's local name. */
  readonly type?: string;
  /** For a provider, its alias, which is empty for the default configuration. */
  readonly name: string;
}

/** A place that names a target. */
export interface Occurrence extends FileRange {
  readonly declaration?: boolean;
}

/** A place that depends on a name, where the name cannot be changed. */
export interface Obstacle {
  readonly source: Source;
  readonly at: Span;
  /** Completes the sentence "FILE:LINE …". */
  readonly why: string;
}

/** All that depends on a target's name. */
export interface Findings {
  readonly occurrences: Occurrence[];
  /** Text stands for an obstacle that is in no file, and is a whole sentence. */
  readonly obstacles: (Obstacle | string)[];
}

/** The names that start a reference to it. */
export function namesOf({ kind, type = "", name }: Target): string[] {
  if (kind === "variable") return ["var", name];
  if (kind === "resource") return [type, name];
  return type === "" ? [kind, name] : [kind, type, name];
}

/** A declaration in a file. */
export interface Declared {
  readonly target: Target;
  readonly source: Source;
  readonly nameSpan: Span;
  readonly block: Block;
}

export function declaredIn(source: Source, dir: string): Declared[] {
  const found: Declared[] = [];
  const visit = (block: Block): void => {
    const add = (target: Omit<Target, "dir">, nameSpan: Span): void => {
      found.push({ target: { dir, ...target }, source, nameSpan, block });
    };
    const { type: kind, labels, body } = block;
    const [first, second] = labels;
    if (kind === "locals") {
      for (const { name, nameSpan } of body.attributes) add({ kind: "local", name }, nameSpan);
    } else if (kind === "check") {
      body.blocks.filter(({ type }) => type === "data").forEach(visit);
    } else if (first && (kind === "variable" || kind === "output" || kind === "module")) {
      add({ kind, name: first.value }, first);
    } else if (first && kind === "provider") {
      const alias = attributeOf(block, "alias")?.value;
      if (alias?.kind === "string") add({ kind, type: first.value, name: alias.value }, alias);
      else add({ kind, type: first.value, name: "" }, first);
    } else if (kind === "resource" || kind === "data" || kind === "ephemeral" || kind === "action") {
      if (first && second) add({ kind, type: first.value, name: second.value }, second);
    }
  };
  source.syntax.body.blocks.forEach(visit);
  return found;
}

/** Its declaration and those of override files. */
export function declarationsOf(files: readonly Source[], { dir, kind, type, name }: Target): Declared[] {
  return files
    .flatMap((source) => declaredIn(source, dir))
    .filter(({ target }) => target.kind === kind && target.type === type && target.name === name);
}
