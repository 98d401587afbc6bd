import { readFileSync, writeFileSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { engineEnv, engines, installOnce, providerPins, thisMachine, toolsDir } from "@chant/tools";
import { run, tempProject } from "./harness.js";

/** A type as the engines print it, such as `"string"` or `["set", ["object", { … }]]`. */
type SchemaType = string | readonly [string, SchemaType | Readonly<Record<string, SchemaType>>];

interface Block {
  readonly attributes?: Readonly<Record<string, Attribute>>;
  readonly block_types?: Readonly<Record<string, { readonly nesting_mode: string; readonly block: Block }>>;
}

interface Attribute {
  readonly type?: SchemaType;
  readonly nested_type?: Block & { readonly nesting_mode: string };
  readonly optional?: boolean;
  readonly required?: boolean;
}

/** An attribute or a nested block. */
export interface SchemaField {
  /** `string`, `number`, `bool`, `list`, `set`, `map`, `object` or `single`. */
  readonly kind: string;
  readonly configurable: boolean;
  readonly fields: ReadonlyMap<string, SchemaField>;
}

/** The resource types of the pinned AWS provider. */
export interface AwsSchema {
  readonly types: readonly string[];
  /** What a path of names leads to, through lists and sets. No names give the resource itself. */
  field(type: string, ...names: readonly string[]): SchemaField | undefined;
}

/** The real schema, read once for each version of the provider. Undefined if the provider is missing. */
export async function awsSchema(): Promise<AwsSchema | undefined> {
  const env = await engineEnv(["aws"]);
  const [engine] = await engines();
  if (env === undefined || engine === undefined) return undefined;
  const dir = join(toolsDir(thisMachine()), "schemas", `aws-${providerPins.aws?.version}`);
  const file = join(dir, "resources.json");
  await installOnce(dir, async () => {
    const project = tempProject({ "main.tf": 'provider "aws" {}\n' });
    const options = { cwd: project.dir, env: { ...env, GOGC: "400" } };
    await run(engine.path, ["init", "-input=false"], options);
    const { stdout } = await run(engine.path, ["providers", "schema", "-json"], options);
    const [provider] = Object.values<{ resource_schemas: unknown }>(JSON.parse(stdout).provider_schemas);
    await mkdir(dir);
    writeFileSync(file, JSON.stringify(provider?.resource_schemas));
  });
  const resources = new Map(Object.entries<{ block: Block }>(JSON.parse(readFileSync(file, "utf8"))));
  return {
    types: [...resources.keys()],
    field: (type, ...names) => {
      const block = resources.get(type)?.block;
      return names.reduce((field, name) => field?.fields.get(name), block && ofBlock(block, "object", true));
    },
  };
}

function ofBlock(block: Block, kind: string, configurable: boolean): SchemaField {
  const fields = new Map<string, SchemaField>();
  for (const [name, { type, nested_type, optional, required }] of Object.entries(block.attributes ?? {})) {
    const settable = optional === true || required === true;
    if (nested_type) fields.set(name, ofBlock(nested_type, nested_type.nesting_mode, settable));
    else fields.set(name, ofType(type ?? "dynamic", settable));
  }
  for (const [name, nested] of Object.entries(block.block_types ?? {})) {
    fields.set(name, ofBlock(nested.block, nested.nesting_mode, true));
  }
  return { kind, configurable, fields };
}

function ofType(type: SchemaType, configurable: boolean): SchemaField {
  if (typeof type === "string") return { kind: type, configurable, fields: new Map() };
  const [kind, inner] = type;
  if (kind !== "object") return { ...ofType(inner as SchemaType, configurable), kind };
  const members = Object.entries(inner as Record<string, SchemaType>);
  return {
    kind,
    configurable,
    fields: new Map(members.map(([name, item]) => [name, ofType(item, configurable)])),
  };
}
