import { type DriftAttribute, type JsonValue, REDACTED, stringifyJson } from "@chant/core";
import { parseResourceInstance } from "../../address/index.js";
import { isJsonList, member, textOf } from "../../plan/json-access.js";
import { type CommandContext, shellWord, variablesOf } from "./command.js";
import type { Flags, Stray } from "./removal-flags.js";
import type { Unmanaged } from "./unmanaged.js";

/** What a command may take from the state of the parent. */
const NAMING = ["id", "name", "region", "arn"];

/**
 * The AWS CLI commands that remove what was added in one difference. There are none unless
 * all of it can be named exactly, and with no secret.
 */
export function removalCommands(
  context: CommandContext,
  address: string,
  row: Unmanaged,
  { recorded, live, sensitive }: DriftAttribute,
): string[] {
  const parent = attributesOf(context.state, address);
  const id = textOf(parent, "id");
  const region = textOf(parent, "region") || textOf(parent, "arn")?.split(":")[3];
  const global = row.remove.startsWith("aws iam ");
  if (sensitive || !id || !(global || region) || stringifyJson(live ?? null).includes(REDACTED)) return [];

  const old = new Set(listOf(recorded).map((each) => stringifyJson(each)));
  const added = (isJsonList(live) ? live : [live ?? null]).filter((each) => !old.has(stringifyJson(each)));
  const known = [...listOf(member(parent, row.attribute)), ...childrenOf(context.state, row, id)];
  const where: Flags = global ? {} : { region };
  const start = [...variablesOf(context).filter((each) => /^AWS_\w+=/.test(each)), row.remove];
  const commands = added.map((element) => {
    const stray: Stray = { id, element, known };
    const flags = row.flags(stray);
    const words = flags && wordsOf({ ...flags, ...where }, context);
    return words && [...start, ...words].join(" ");
  });
  const printable = (command: string | undefined): command is string =>
    command !== undefined && !/\p{Cc}/u.test(command);
  return commands.every(printable) ? commands : [];
}

function wordsOf(flags: Flags, { isSecret }: CommandContext): string[] | undefined {
  const words: string[] = [];
  for (const [name, value] of Object.entries(flags)) {
    if (value === true) words.push(`--${name}`);
    // The CLI reads a value that starts with file:// from the disk, and takes a dash for an option.
    else if (!value || isSecret(value) || /^fileb?:\/\//.test(value)) return undefined;
    else words.push(`--${name}${value.startsWith("-") ? "=" : " "}${shellWord(value)}`);
  }
  return words;
}

function listOf(value: JsonValue | undefined): readonly JsonValue[] {
  return isJsonList(value) ? value : [];
}

function managed(state: JsonValue | undefined): JsonValue[] {
  return listOf(member(state, "resources")).filter((each) => textOf(each, "mode") === "managed");
}

/** The resources of their own that belong to the parent. */
function childrenOf(state: JsonValue | undefined, row: Unmanaged, id: string): JsonValue[] {
  const olderRule = (type: string | undefined, attributes: JsonValue): boolean =>
    type === "aws_security_group_rule" && textOf(attributes, "type") === row.attribute;
  const otherWay = (attributes: JsonValue): boolean =>
    member(attributes, "egress") === (row.attribute === "ingress");
  return managed(state).flatMap((resource) => {
    const type = textOf(resource, "type");
    if (type !== row.adopt && type !== "aws_security_group_rule") return [];
    return listOf(member(resource, "instances"))
      .map((instance) => member(instance, "attributes") ?? null)
      .filter((each) => (type === row.adopt ? !otherWay(each) : olderRule(type, each)))
      .filter((each) => textOf(each, row.link) === id);
  });
}

/** Undefined also where the state marks the object's name as sensitive. */
function attributesOf(state: JsonValue | undefined, address: string): JsonValue | undefined {
  const parsed = parseResourceInstance(address);
  if (!parsed.ok || address.includes(REDACTED)) return undefined;
  const { key } = parsed.value;
  const resource = managed(state).find((each) => {
    const module = textOf(each, "module");
    const block = `${module ? `${module}.` : ""}${textOf(each, "type")}.${textOf(each, "name")}`;
    return key === undefined ? address === block : address.startsWith(`${block}[`);
  });
  const instance = listOf(member(resource, "instances")).find(
    (each) =>
      (member(each, "index_key") ?? undefined) === (typeof key === "bigint" ? Number(key) : key) &&
      !textOf(each, "deposed"),
  );
  const hidden = listOf(member(instance, "sensitive_attributes")).some((path) =>
    NAMING.includes(textOf(listOf(path)[0], "value") ?? ""),
  );
  return hidden ? undefined : member(instance, "attributes");
}
