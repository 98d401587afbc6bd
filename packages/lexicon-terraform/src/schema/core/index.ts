import type { BlockSchema, BodySchema } from "../schema.js";
import { BACKENDS } from "./backends.js";
import { type Dialect, isAtLeast, NEWEST } from "./dialect.js";
import { BUILT_IN, DYNAMIC, LANGUAGE } from "./language.js";
import { readBody } from "./notation.js";
import { PROVISIONERS } from "./provisioners.js";
import { KEY_PROVIDERS, METHODS, REQUIREMENT } from "./settings.js";

/** All that an engine knows without a provider. */
export interface CoreSchema {
  readonly dialect: Dialect;
  /** False for an engine newer than this schema, which may accept more. */
  readonly exact: boolean;
  readonly file: BodySchema;
  readonly dynamic: ReadonlyMap<string, BlockSchema>;
  /** Its one attribute describes each entry of `required_providers`. */
  readonly requirement: BodySchema;
  /** The built-in provider's types. */
  readonly builtIn: ReadonlyMap<string, BodySchema>;
  /** The bodies that a block's first label selects, by block type and then by label. */
  readonly labelled: ReadonlyMap<string, ReadonlyMap<string, BodySchema>>;
}

export function coreSchema(dialect: Dialect): CoreSchema {
  const bodies = (text: string): Map<string, BodySchema> =>
    new Map([...readBody(text, dialect).blocks].map(([name, { body }]) => [name, body]));
  return {
    dialect,
    exact: isAtLeast(NEWEST[dialect.engine], dialect.version),
    file: readBody(LANGUAGE, dialect),
    dynamic: readBody(DYNAMIC, dialect).blocks,
    requirement: readBody(REQUIREMENT, dialect),
    builtIn: bodies(BUILT_IN),
    labelled: new Map([
      ["backend", bodies(BACKENDS)],
      ["provisioner", bodies(PROVISIONERS)],
      ["key_provider", bodies(KEY_PROVIDERS)],
      ["method", bodies(METHODS)],
    ]),
  };
}
