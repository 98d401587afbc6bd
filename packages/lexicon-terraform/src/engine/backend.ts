import { writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { isJsonObject, type JsonObject, type JsonValue } from "@chant/core";
import { type Expression, parseHcl, quoteString } from "@chant/hcl";
import { EngineFailure } from "./failure.js";
import { jsonObjectIfAny, readTextIfAny } from "./optional-file.js";
import type { Session } from "./session.js";

/** The file in a data directory where `init` records the backend. */
export const BACKEND_RECORD = "terraform.tfstate";

/** Backend arguments by name. Undefined stands for a value that only the engine can work out. */
export type Settings = ReadonlyMap<string, JsonValue | undefined>;

/** The type of the root's backend, or `cloud`. */
export function backendType({ module }: Session): string {
  return module.backend?.name ?? "local";
}

/** The backend that an `init` recorded in a data directory. */
export function recordedBackend(dataDir: string): { type: string; config: JsonObject } | undefined {
  const backend = jsonObjectIfAny(readTextIfAny(join(dataDir, BACKEND_RECORD)))?.backend;
  if (!isJsonObject(backend) || typeof backend.type !== "string" || backend.type === "") return undefined;
  return { type: backend.type, config: isJsonObject(backend.config) ? backend.config : {} };
}

/** The arguments of the backend block, with the root's `backendConfig` laid over them. */
export function backendSettings(session: Session): Settings {
  const block = [...(session.module.backend?.body.attributes ?? [])];
  return new Map([
    ...block.map(([name, { node }]) => [name, literal(node.value)] as const),
    ...configuredSettings(session),
  ]);
}

/** Whether the user's own `init` was for this root's backend, and not for another state. */
export function ownBackendFits(session: Session): boolean {
  const { model, module, root } = session;
  const recorded = recordedBackend(session.ownDataDir);
  if (module.backend === undefined || recorded === undefined) return module.backend === recorded;
  if (recorded.type !== module.backend.name) return false;
  const shared = model
    .roots()
    .roots.some(
      (other) => other.dir === root.dir && String(other.backendConfig) !== String(root.backendConfig),
    );
  // The engine notices a changed block by itself, but a local state is found before any engine runs.
  const expected =
    shared || recorded.type === "local" ? backendSettings(session) : configuredSettings(session);
  const actual = new Map(Object.entries(recorded.config));
  if (shared && [...actual].some(([name, value]) => value !== null && !expected.has(name))) return false;
  return [...expected].every(([name, value]) => value !== undefined && same(value, actual.get(name) ?? null));
}

/** The `-backend-config` arguments. Values go through files in `privateDir`: anyone can read arguments. */
export async function backendArguments(session: Session, privateDir: string): Promise<string[]> {
  const files = session.root.backendConfig.map(async (entry, index) => {
    const pair = splitPair(entry);
    if (pair === undefined) return resolve(session.dir, entry);
    const file = join(privateDir, `${index}.tfbackend`);
    await writeFile(file, pairAsHcl(...pair), { mode: 0o600 });
    return file;
  });
  return (await Promise.all(files)).map((file) => `-backend-config=${file}`);
}

/** `KEY=VALUE` as a line of a backend file. A list or an object stays an expression, as for the engine. */
export function pairAsHcl(key: string, value: string): string {
  const [structure] = /^\s*[[{]/.test(value) ? parseHcl(`x = ${value}\n`).body.attributes : [];
  const isStructure =
    structure?.value.end === value.trimEnd().length + 4 && literal(structure.value) !== undefined;
  return `${key} = ${isStructure ? value : quoteString(value)}\n`;
}

function splitPair(entry: string): [string, string] | undefined {
  const [, key, value] = /^\s*([\w-]+)\s*=(.*)$/s.exec(entry) ?? [];
  return key === undefined || value === undefined ? undefined : [key, value];
}

function configuredSettings({ root, dir }: Session): Settings {
  return new Map(
    root.backendConfig.flatMap((entry): (readonly [string, JsonValue | undefined])[] => {
      const pair = splitPair(entry);
      const text = pair ? pairAsHcl(...pair) : readTextIfAny(resolve(dir, entry));
      const settings = text === undefined ? undefined : settingsIn(text, !pair && entry.endsWith(".json"));
      if (settings !== undefined) return settings;
      throw new EngineFailure({
        code: "invalid-root",
        message: `The backend file ${entry} ${text === undefined ? "cannot be read" : "has a syntax error"}.`,
        hint: "Correct it, or `backendConfig` in the root's config. Its paths are relative to the root.",
      });
    }),
  );
}

function settingsIn(text: string, json: boolean): (readonly [string, JsonValue | undefined])[] | undefined {
  if (json) {
    const object = jsonObjectIfAny(text);
    return object && Object.entries(object);
  }
  const { body, diagnostics } = parseHcl(text);
  return diagnostics.length > 0
    ? undefined
    : body.attributes.map(({ name, value }) => [name, literal(value)]);
}

function literal(expression: Expression): JsonValue | undefined {
  switch (expression.kind) {
    case "string":
    case "literal":
      return expression.value;
    case "number":
      return expression.text;
    case "tuple": {
      const items = expression.items.map(literal);
      return items.every((item) => item !== undefined) ? items : undefined;
    }
    case "object": {
      const entries = expression.items.map(({ key, value }) => [literal(key), literal(value)]);
      return entries.flat().includes(undefined) ? undefined : Object.fromEntries(entries);
    }
    default:
      return undefined;
  }
}

/** The record holds values converted to their types, with null for every argument that was left out. */
function same(given: JsonValue, recorded: JsonValue): boolean {
  if (typeof given !== "object" || typeof recorded !== "object" || given === null || recorded === null) {
    return String(given) === String(recorded);
  }
  const [left, right] = [new Map(Object.entries(given)), new Map(Object.entries(recorded))];
  return [...left.keys(), ...right.keys()].every((key) =>
    same(left.get(key) ?? null, right.get(key) ?? null),
  );
}
