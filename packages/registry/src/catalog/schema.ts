import type { JsonValue, TypeShape } from "@chant/core";
import * as z from "zod";
import { parseVersion } from "../version/version.js";
import type { Catalog, Release } from "./documents.js";

// Every object is loose: what a later chant adds must survive a rewrite by this one.

const name = z.string().regex(/^[0-9A-Za-z](?:[0-9A-Za-z_-]{0,62}[0-9A-Za-z])?$/);
const address = { namespace: name, name, system: z.string().regex(/^[0-9a-z]{1,64}$/) };
const version = z.string().refine((text) => parseVersion(text).ok, "Expected a version such as 1.2.3");
const text = z.string();
const optional = text.exactOptional();

const shape: z.ZodType<TypeShape> = z.lazy(() =>
  z.looseObject({
    kind: text,
    element: shape.exactOptional(),
    fields: z
      .array(
        z.looseObject({
          name: text,
          type: text,
          shape,
          required: z.boolean(),
          default: optional,
          description: optional,
        }),
      )
      .exactOptional(),
  }),
);

const requirement = z.looseObject({
  name: text,
  source: optional,
  version: optional,
  aliases: z.array(text).exactOptional(),
});
const output = z.looseObject({ name: text, description: text, sensitive: z.boolean(), deprecated: optional });

const description = z.looseObject({
  summary: text,
  inputs: z.array(
    output.extend({
      type: text,
      shape,
      required: z.boolean(),
      default: (z.unknown() as z.ZodType<JsonValue>).exactOptional(),
      nullable: z.boolean().exactOptional(),
    }),
  ),
  outputs: z.array(output),
  requirements: z.array(requirement),
  providers: z.array(requirement),
  resources: z.array(z.looseObject({ kind: text, type: text, name: text })),
  calls: z.array(z.looseObject({ name: text, source: text, version: optional })),
  readme: optional,
  examples: z.array(z.looseObject({ name: text, files: z.array(z.looseObject({ path: text, text })) })),
});

/** `catalog/index.json`. */
export const catalogSchema: z.ZodType<Catalog> = z.looseObject({
  schemaVersion: z.literal(1),
  host: optional,
  modules: z.array(
    z.looseObject({
      ...address,
      summary: text,
      versions: z.array(version),
      deprecated: z.record(text, text).exactOptional(),
    }),
  ),
});

/** A version's `release.json`. */
export const releaseSchema: z.ZodType<Release> = z.looseObject({
  schemaVersion: z.literal(1),
  ...address,
  version,
  sha256: text.regex(/^[0-9a-f]{64}$/),
  size: z.int().nonnegative(),
  publishedAt: text,
  dir: text,
  description,
  previous: version.exactOptional(),
  changes: z.array(
    z.looseObject({ bump: z.enum(["major", "minor", "patch"]), kind: text, name: text, message: text }),
  ),
});

/** One version in a module's `versions`. */
export interface VersionEntry {
  readonly version: string;
  readonly deprecation?: { readonly reason: string };
}

/** A module's `versions`, in the shape of the registry protocol. */
export interface VersionsDocument {
  readonly modules: readonly [{ readonly versions: readonly VersionEntry[] }];
}

/** A module's `versions`. */
export const versionsSchema: z.ZodType<VersionsDocument> = z.looseObject({
  modules: z.tuple([
    z.looseObject({
      versions: z.array(
        z.looseObject({ version, deprecation: z.looseObject({ reason: text }).exactOptional() }),
      ),
    }),
  ]),
});
