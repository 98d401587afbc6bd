import type { PlanShape } from "@chant/core";
import { quoteString } from "@chant/hcl";
import { lineOf } from "../module/source-file.js";
import { cannotPreview } from "./deferral.js";
import { type Edit, edited } from "./edits.js";
import { type Change, changesFor, type Instance, type Reader } from "./readers.js";
import { holdersOf, isRepeated } from "./uses.js";

/** Of no type, and not known until apply. */
const UNKNOWN = "jsondecode(timestamp())";

/** An expression that equals a data source, but has the outputs that it will have after the round. */
export function standIn(reader: Reader, upstream: readonly PlanShape[]): string {
  const { resource } = reader;
  const address = `data.${resource.type}.${resource.name}`;
  if (!isRepeated(resource)) return patched(address, reader, reader.instances, upstream);
  const groups = byKey(reader);
  const cases = [...(groups ?? [])].map(
    ([key, instances]) => `${quoteString(key)} = ${patched("one", reader, instances, upstream)}`,
  );
  // A conditional would convert both of its results to one type.
  const each = groups
    ? `merge({ (key) = one }, { ${cases.join(", ")} })[tostring(key)]`
    : patched("one", reader, reader.instances, upstream);
  return resource.body.attributes.has("count")
    ? `[for key, one in ${address} : ${each}]`
    : `{ for key, one in ${address} : key => ${each} }`;
}

/** An override that has instances read an empty state, since reading one that does not exist is an error. */
export function emptyRead(
  reader: Reader,
  isEmpty: (instance: Instance) => boolean,
  stateFile: string,
  edits: readonly Edit[],
): string {
  const { type, name, body } = reader.resource;
  const header = `data ${quoteString(type)} ${quoteString(name)}`;
  if (type === "tfe_outputs") throw refusal(reader, "reads a workspace that has no outputs yet");
  const empty = { backend: '"local"', config: `{ path = ${quoteString(stateFile)} }`, workspace: "null" };
  const lines = Object.entries(empty).map(([argument, value]) => {
    if (reader.instances.every(isEmpty)) return `  ${argument} = ${value}\n`;
    const groups = [...(byKey(reader) ?? [])].filter(([, instances]) => instances.some(isEmpty));
    const own = body.attributes.get(argument);
    if (
      groups.length === 0 ||
      groups.some(([, all]) => !all.every(isEmpty)) ||
      own?.file.path.endsWith(".json")
    ) {
      throw refusal(reader, "reads both states that exist and states that do not exist yet");
    }
    const key = body.attributes.has("count") ? "tostring(count.index)" : "each.key";
    const keys = groups.map(([each]) => quoteString(each)).join(", ");
    const written = own ? edited(own.file, edits, own.node.value) : "null";
    return `  ${argument} = [(${written}\n), ${value}][contains([${keys}], ${key}) ? 1 : 0]\n`;
  });
  return `${header} {\n${lines.join("")}}\n`;
}

function byKey({ instances }: Reader): Map<string, Instance[]> | undefined {
  const groups = new Map<string, Instance[]>();
  for (const instance of instances) {
    if (instance.key === undefined) return undefined;
    groups.set(instance.key, [...(groups.get(instance.key) ?? []), instance]);
  }
  return groups;
}

/** Instances that share an expression share their unknown outputs. */
function patched(
  from: string,
  reader: Reader,
  instances: readonly Instance[],
  upstream: readonly PlanShape[],
): string {
  const each = instances.map((instance) => changesFor(reader.names, instance, upstream));
  const changes = each.flat();
  if (changes.length === 0) return from;
  const deleted = changes.filter(({ action }) => action === "delete").map(({ name }) => name);
  const deletes = (all: Change[], name: string): boolean =>
    all.some((change) => change.name === name && change.action === "delete");
  if (
    deleted.some((name) => !each.every((all) => deletes(all, name))) ||
    (deleted.length > 0 && instances.some(({ upstream }) => upstream === undefined))
  ) {
    throw refusal(reader, "may read several states, and only some of them lose an output");
  }
  const { type, body } = reader.resource;
  const holders = holdersOf(type).map((holder) => {
    const hidden = holder === "nonsensitive_values" ? changes.filter(({ sensitive }) => sensitive) : [];
    const gone = [...deleted, ...hidden.map(({ name }) => name)];
    const kept = `{ for name, value in ${from}.${holder} : name => value if !contains([${gone.map(quoteString).join(", ")}], name) }`;
    const unknown = new Map(
      changes
        .filter(({ name }) => !gone.includes(name))
        .map(({ name }) => [name, `${quoteString(name)} = ${UNKNOWN}`]),
    );
    const layers = [
      ...(gone.length > 0 && body.attributes.has("defaults") ? [`${from}.defaults`] : []),
      gone.length > 0 ? kept : `${from}.${holder}`,
      `{ ${[...unknown.values()].join(", ")} }`,
    ];
    return `${holder} = merge(${layers.join(", ")})`;
  });
  return `merge(${from}, { ${holders.join(", ")} })`;
}

function refusal({ resource }: Reader, what: string): Error {
  const { type, name, file, node } = resource;
  return cannotPreview(`data.${type}.${name} (${file.path}:${lineOf(file, node)}) ${what}.`);
}
