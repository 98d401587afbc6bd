import { ChantError, type Command, type CommandRequest, type Effects, nearest } from "@chant/core";
import * as z from "zod";
import type { TerraformModel } from "../model.js";
import { ENGINES } from "../module/engines.js";
import type { Module } from "../module/module.js";
import { engineChooser } from "../root/engine-choice.js";
import { rootOf } from "../root/find-roots.js";
import type { ModuleNode, Root } from "../root/root.js";
import { providerAddress, shortAddress } from "../schema/providers/address.js";
import { guessedSchema, lockedSchema } from "../schema/providers/choose.js";
import { fetchSchema, installedPackage } from "../schema/providers/fetch.js";
import { constraintOn, type Lock, Locks, lockedIn, requirements } from "../schema/providers/requirements.js";
import { SchemaStore } from "../schema/providers/store.js";
import type { ProviderSchema } from "../schema/schema.js";
import { bodyDocument, bodyLines, bodySchema } from "./schema-document.js";
import { usage } from "./usage.js";

type Request = CommandRequest<TerraformModel>;

/** A provider, with a root that uses it. */
interface Owner {
  readonly root: Root;
  readonly address: string;
  readonly modules: readonly Module[];
}

const schema = z.object({
  type: z.string(),
  mode: z.enum(["managed", "data"]),
  provider: z.string().describe("Its address, with the registry's host."),
  providerVersion: z.string(),
  locked: z.boolean().describe("A root's lock file names this version."),
  body: bodySchema,
});

/** `chant terraform schema`. */
export const schemaCommand: Command<TerraformModel> = {
  schema,
  async run(request, effects) {
    const type = request.args[0] ?? "";
    if (!/^[a-z][\w-]*$/i.test(type))
      throw usage(`"${type}" is not the name of a type.`, "Give one such as aws_subnet.");
    const mode = request.flags.data ? "data" : "managed";
    const locks = new Locks(request.model.host);
    const owner = ownerOf(request, type, locks);
    const provider = await schemaOf(request.model, owner, locks.of(owner.root.dir), effects);
    const from = `${shortAddress(provider.address)} ${provider.version}`;
    const body = provider.type(mode, type);
    if (!body) {
      const meant = nearest(type, provider.typeNames(mode));
      const other = provider.type(mode === "data" ? "managed" : "data", type);
      const swap =
        mode === "data" ? "It is a resource type: leave out --data." : "It is a data source: add --data.";
      throw new ChantError({
        code: "unknown-type",
        message: `${from} has no ${mode === "data" ? "data source" : "resource type"} "${type}".`,
        hint: other ? swap : meant ? `Did you mean "${meant}"?` : "Check the name in the provider's manual.",
      });
    }
    const document = bodyDocument(body);
    const notes = `${from}${provider.exact ? "" : ", not locked"}${body.deprecated ? ", deprecated" : ""}`;
    return {
      data: {
        type,
        mode,
        provider: provider.address,
        providerVersion: provider.version,
        locked: provider.exact,
        body: document,
      },
      lines: [`${mode === "data" ? "data" : "resource"} "${type}" (${notes})`, ...bodyLines(document, "  ")],
    };
  },
};

/** The first root that locks the type's provider, or else the first that uses it. */
function ownerOf({ model, flags, selectUnits }: Request, type: string, locks: Locks): Owner {
  const name = type.split("_")[0] ?? type;
  const { unit } = flags;
  const named = typeof unit === "string" ? model.root(unit) : undefined;
  const roots = named
    ? [named]
    : selectUnits(typeof unit === "string" ? [unit] : []).flatMap(({ id }) => model.root(id) ?? []);
  if (typeof unit === "string" && roots.length !== 1)
    throw usage(`--unit must name one root, and "${unit}" does not.`, "Run `chant list` to see the ids.");
  const names = new Set<string>();
  let user: Owner | undefined;
  for (const root of roots) {
    const modules = [...new Set(modulesOf(model.tree(root).top))];
    const required = modules.flatMap((module) => [...requirements(module)]);
    const lock = locks.of(root.dir);
    const addresses = [...required.map(([, { address }]) => address), ...lock.keys()];
    for (const each of addresses) names.add(each.split("/")[2] ?? "");
    const implied = modules.some((module) =>
      [...module.resources.values()].some((each) => each.type.split("_")[0] === name),
    );
    const address =
      required.find(([local]) => local === name)?.[1].address ??
      addresses.find((each) => each.endsWith(`/${name}`)) ??
      (implied ? providerAddress(name, root.engine) : undefined);
    if (address === undefined) continue;
    if (lockedIn(lock, address)) return { root, address, modules };
    user ??= { root, address, modules };
  }
  if (user) return user;
  const meant = nearest(name, [...names]);
  if (meant)
    throw usage(
      `No root uses a provider named "${name}".`,
      `Did you mean "${meant}${type.slice(name.length)}"?`,
    );
  const root =
    roots[0] ?? rootOf(".", ".", engineChooser({ ...model, modules: { load: model.module } })("."));
  const address = providerAddress(name, root.engine);
  if (address === undefined)
    throw usage(
      `${type} is built into ${ENGINES[root.engine].title}, and has no provider's schema.`,
      "See the engine's manual.",
    );
  return { root, address, modules: [] };
}

function modulesOf({ module, calls }: ModuleNode): Module[] {
  return [module, ...[...calls.values()].flatMap(({ child }) => (child ? modulesOf(child) : []))];
}

async function schemaOf(
  model: TerraformModel,
  { root, address, modules }: Owner,
  lock: Lock,
  effects: Effects,
): Promise<ProviderSchema> {
  const store = new SchemaStore(effects.cacheDir);
  const locked = lockedIn(lock, address);
  const constraint = constraintOn(address, modules);
  const cached = locked
    ? lockedSchema(store, address, [lock])
    : guessedSchema(store, address, constraint, root.engine);
  if (cached) return cached;
  const wanted = locked
    ? { root, ...locked, installed: installedPackage(model, root, locked.address, locked.version) }
    : { root, address, constraint: constraint?.text };
  const version = await fetchSchema(model, wanted, store, effects);
  const content = store.open(wanted.address, version);
  if (!content)
    throw new ChantError({
      code: "schema-unreadable",
      message: `The cache in ${effects.cacheDir} cannot be read.`,
      hint: "Check its permissions.",
    });
  return { ...content, address: wanted.address, version, exact: locked !== undefined };
}
