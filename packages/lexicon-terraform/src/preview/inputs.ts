import { isJsonObject, type JsonObject, type JsonValue, type PlanShape } from "@chant/core";
import { compareText } from "@chant/core/internal";
import type { Session } from "../engine/session.js";
import { changesFor, parseAddress, type Reader, readersOf } from "./readers.js";
import { unitInputs } from "./terragrunt.js";
import { holdersOf, includes } from "./uses.js";

/** The outputs that a root reads and that `upstream` changes, as `UNIT.OUTPUT`, or why it has no preview. */
export function inputsOf(
  session: Session,
  upstream: readonly PlanShape[],
): { unknown: string[]; deferred?: string } {
  if (upstream.every(({ outputs }) => outputs.length === 0)) return { unknown: [] };
  const isUnit = session.root.terragrunt !== undefined;
  const read = readersOf(session).flatMap(({ names, instances }) =>
    instances.flatMap((instance) => changesFor(names, instance, upstream)),
  );
  const changes = isUnit ? [...read, ...unitInputs(session, upstream)] : read;
  const unknown = [...new Set(changes.map(({ member, name }) => `${member}.${name}`))].sort(compareText);
  if (!isUnit || unknown.length === 0) return { unknown };
  const deferred = `It may read ${unknown.join(", ")}, which this round changes, and Terragrunt cannot pass on a value that is not known yet.`;
  return { unknown, deferred };
}

/** The upstream outputs that a plan read, other than those in `unknown`. They may be secrets. */
export function knownInputsOf(
  session: Session,
  plan: JsonObject,
  unknown: readonly string[],
): Record<string, JsonValue> {
  const readers = readersOf(session);
  if (readers.length === 0) return {};
  const known = new Map<string, JsonValue>();
  for (const resource of resourcesIn(at(plan, "prior_state", "values", "root_module"))) {
    if (resource.mode !== "data") continue;
    for (const reader of readers) {
      const member = reader.resource.type === resource.type && writerOf(reader, String(resource.address));
      const outputs = at(resource, "values", holdersOf(reader.resource.type)[0] ?? "");
      if (!member || !isJsonObject(outputs)) continue;
      for (const [name, value] of Object.entries(outputs)) {
        const input = `${member}.${name}`;
        if (includes(reader.names, name) && !unknown.includes(input)) known.set(input, value);
      }
    }
  }
  return Object.fromEntries([...known].sort(([a], [b]) => compareText(a, b)));
}

/** Only where it is certain whose state that instance reads. */
function writerOf({ instances }: Reader, address: string): string | undefined {
  const exact = instances.find((instance) => instance.address === address);
  if (exact !== undefined) return exact.upstream?.id;
  const blockOf = (text: string): string => {
    const { calls, block } = parseAddress(text);
    return [...calls, block].join(".");
  };
  const wanted = blockOf(address);
  const alike = instances.filter((instance) => blockOf(instance.address) === wanted);
  const [first] = alike;
  return alike.every(({ upstream, certain }) => certain && upstream === first?.upstream)
    ? first?.upstream?.id
    : undefined;
}

function at(value: JsonValue | undefined, ...path: string[]): JsonValue {
  return path.reduce<JsonValue>(
    (here, key) => (isJsonObject(here) ? (here[key] ?? null) : null),
    value ?? null,
  );
}

function resourcesIn(module: JsonValue): JsonObject[] {
  const [resources, children] = [at(module, "resources"), at(module, "child_modules")];
  return [
    ...(Array.isArray(resources) ? resources.filter(isJsonObject) : []),
    ...(Array.isArray(children) ? children.flatMap(resourcesIn) : []),
  ];
}
