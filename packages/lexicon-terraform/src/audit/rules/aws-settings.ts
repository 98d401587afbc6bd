import type { RuleFinding, TextRange } from "@chant/core";
import type { Expression, Value } from "@chant/hcl";
import { headerOf } from "../../module/decode.js";
import type { Located } from "../../module/module.js";
import { entriesOf, itemsOf } from "../../terragrunt/partial.js";
import { auditView, rangeOf, type Target, type ViewBlock, type ViewResource } from "../view.js";

/** A block's arguments, whether it is written as a block or, as in JSON, as an object. */
export interface Settings {
  /** Undefined when it is absent or null. */
  get(name: string): Value | undefined;
  /** The nested blocks of a type that surely exist. */
  nested(name: string): Settings[];
  /** Whether there is, or could be, a nested block of a type. */
  mayHave(name: string): boolean;
  /** Where an argument is written, or else the block. */
  at(name?: string): Located<TextRange>;
}

/** The settings of a block. */
export function settingsOf(block: ViewBlock): Settings {
  const { file, node } = block;
  return {
    get: (name) => present(block.argument(name)?.value),
    nested(name) {
      const written = block.argument(name);
      if (written) return objects(written.value, { file: written.file, node: written.node.value });
      return block
        .blocks(name)
        .flatMap((each) => (each.tentative && !block.tentative ? [] : [settingsOf(each)]));
    },
    mayHave: (name) => block.blocks(name).length > 0 || itemsOf(block.argument(name)?.value).length > 0,
    at: (name = "") =>
      block.body.attributes.get(name) ?? {
        file,
        node: headerOf(node),
      },
  };
}

function objects(value: Value | undefined, { file, node }: Located<Expression>): Settings[] {
  return itemsOf(value).flatMap((item, index): Settings[] => {
    if (!("entries" in item)) return [];
    const own = (node.kind === "tuple" && node.items[index]) || node;
    const written = (name: string | undefined): Located<Expression> => {
      const items = own.kind === "object" ? own.items : [];
      return {
        file,
        node: items.find(({ key }) => key.kind === "string" && key.value === name)?.value ?? own,
      };
    };
    const entries = entriesOf(item);
    return [
      {
        get: (name) => present(entries.get(name)),
        nested: (name) => objects(entries.get(name), written(name)),
        mayHave: (name) => itemsOf(entries.get(name)).length > 0,
        at: written,
      },
    ];
  });
}

function present(value: Value | undefined): Value | undefined {
  return value?.kind === "null" ? undefined : value;
}

/** A known string, number or boolean as the provider reads it. Never put it in a message. */
export function plain(value: Value | undefined): string | undefined {
  return value?.kind === "string" || value?.kind === "number" || value?.kind === "bool"
    ? value.value.toString()
    : undefined;
}

/** The known texts of a value that is one text or a list. */
export function texts(value: Value | undefined): string[] {
  return itemsOf(value).flatMap((item) => plain(item) ?? []);
}

/** Whether a switch is known to be off, which it is when it is not set. */
export function isOff(value: Value | undefined): boolean {
  return value === undefined || plain(value) === "false";
}

/** The managed resources of these types that surely exist. */
export function existing(target: Target, ...types: readonly string[]): ViewResource[] {
  return target
    .once(auditView)
    .resources(...types)
    .filter(({ mode, tentative }) => mode === "managed" && !tentative);
}

/** A finding about a resource. `detail` tells apart several in one resource. */
export function findingOn(
  resource: ViewResource,
  at: Located<TextRange>,
  says: string,
  detail?: string,
): RuleFinding {
  const { address, node, file, instance } = resource;
  return {
    ...rangeOf(at),
    message: `${address} ${says}.`,
    subject: detail === undefined ? address : `${address} ${detail}`,
    ...(file === at.file && { within: { start: node.start, end: node.end } }),
    ...(instance.callers.length > 0 && { callers: instance.callers }),
  };
}

/** Instances of one block give one finding. */
export function distinct(
  check: (target: Target) => Iterable<RuleFinding>,
): (target: Target) => RuleFinding[] {
  return (target) => {
    const found = new Map<string, RuleFinding>();
    for (const finding of check(target)) {
      const { file, start, subject, callers } = finding;
      found.set(JSON.stringify([file, start, subject, callers?.at(-1)?.address]), finding);
    }
    return [...found.values()];
  };
}
