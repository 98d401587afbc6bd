import { createHash } from "node:crypto";
import type { BodySchema, ProviderFunction, ProviderSchema, TypeMode } from "../schema.js";
import { type BlockJson, bodyOf, type FunctionJson, functionOf, type ProviderJson } from "./convert.js";

// A packed schema is a line with the index's length and a digest, the index, and then one JSON text for
// each type. The index holds the names, sorted, and the length of each text.

/** What a provider's schema says, whichever root asks. */
export type SchemaContent = Omit<ProviderSchema, "address" | "version" | "exact">;

/** Reads bytes of a packed schema. Undefined when they are gone. */
export type ReadBytes = (offset: number, length: number) => Buffer | undefined;

export const HEAD_BYTES = 28;
const HEAD = /^(\d{10}) [0-9a-f]{16}\n$/;
const MAX_INDEX_BYTES = 16 * 1024 * 1024;

type Section = TypeMode | "provider";
type Index = readonly (readonly [Section, names: readonly string[], lengths: readonly number[]])[];

export function packSchema(json: ProviderJson): Buffer {
  const blocks = (schemas: ProviderJson["resource_schemas"]): [string, unknown][] =>
    Object.keys(schemas ?? {})
      .sort()
      .map((name) => [name, schemas?.[name]?.block ?? {}]);
  const sections: [Section, [string, unknown][]][] = [
    ["provider", Object.entries({ config: json.provider?.block ?? {}, functions: json.functions ?? {} })],
    ["managed", blocks(json.resource_schemas)],
    ["data", blocks(json.data_source_schemas)],
    ["ephemeral", blocks(json.ephemeral_resource_schemas)],
  ];
  const texts: Buffer[] = [];
  const index: Index = sections.map(([section, entries]) => {
    const own = entries.map(([, value]) => Buffer.from(JSON.stringify(value)));
    for (const text of own) texts.push(text);
    return [section, entries.map(([name]) => name), own.map((text) => text.length)];
  });
  const indexText = Buffer.from(JSON.stringify(index));
  const digest = createHash("sha256").update(indexText).digest("hex").slice(0, 16);
  const head = Buffer.from(`${String(indexText.length).padStart(10, "0")} ${digest}\n`);
  return Buffer.concat([head, indexText, ...texts]);
}

/** Reads only the index. Undefined when the bytes are no whole schema. */
export function openPacked(read: ReadBytes, size: number): SchemaContent | undefined {
  const indexBytes = Number(HEAD.exec(read(0, HEAD_BYTES)?.toString() ?? "")?.[1]);
  if (!(indexBytes <= MAX_INDEX_BYTES)) return undefined;
  const sections = new Map<Section, { names: readonly string[]; places: Map<string, [number, number]> }>();
  let offset = HEAD_BYTES + indexBytes;
  try {
    const index: Index = JSON.parse(read(HEAD_BYTES, indexBytes)?.toString() ?? "");
    for (const [section, names, lengths] of index) {
      const places = new Map<string, [number, number]>();
      for (const [at, name] of names.entries()) {
        const length = lengths[at] ?? Number.NaN;
        places.set(name, [offset, length]);
        offset += length;
      }
      sections.set(section, { names, places });
    }
  } catch {
    return undefined;
  }
  if (offset !== size) return undefined;

  const entry = <T>(section: Section, name: string): T | undefined => {
    const place = sections.get(section)?.places.get(name);
    try {
      return place && JSON.parse(read(...place)?.toString() ?? "");
    } catch {
      return undefined;
    }
  };
  const bodies = new Map<string, BodySchema>();
  const body = (section: Section, name: string): BodySchema | undefined => {
    const key = `${section} ${name}`;
    const json = bodies.has(key) ? undefined : entry<BlockJson>(section, name);
    if (json) bodies.set(key, bodyOf(json));
    return bodies.get(key);
  };
  let functions: ReadonlyMap<string, ProviderFunction> | undefined;
  return {
    config: () => body("provider", "config") ?? { attributes: new Map(), blocks: new Map(), open: true },
    typeNames: (mode) => sections.get(mode)?.names ?? [],
    type: body,
    functions() {
      functions ??= new Map(
        Object.entries(entry<Record<string, FunctionJson>>("provider", "functions") ?? {}).map(
          ([name, json]) => [name, functionOf(json)],
        ),
      );
      return functions;
    },
  };
}
