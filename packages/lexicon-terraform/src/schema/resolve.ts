import { posix } from "node:path";
import { type Block, type Expression, parseTypeConstraint } from "@chant/hcl";
import type { FileView } from "../editor/view.js";
import { selectFiles } from "../module/file-selection.js";
import type { Resource } from "../module/module.js";
import { coreOf, derived } from "./core/memo.js";
import { asWritten, declaredType, inputsOf, withAttribute, withBackend, withMeta } from "./core/merge.js";
import { BUILT_IN_PROVIDER, chooseProvider, providerSourceOf } from "./core/provider-names.js";
import type { BodySchema, SchemaLookup, TypeMode } from "./schema.js";

export { functionAt, functionsOf } from "./core/functions.js";
export {
  providerConfigurations,
  providerOf,
  providerSourceOf,
} from "./core/provider-names.js";

/** The mode of the type that a block's first label names. */
export const MODES: ReadonlyMap<string, TypeMode> = new Map([
  ["resource", "managed"],
  ["data", "data"],
  ["ephemeral", "ephemeral"],
]);

const BUILT_IN_TYPES: Readonly<Record<TypeMode, string | undefined>> = {
  managed: "terraform_data",
  data: "terraform_remote_state",
  ephemeral: undefined,
};

const EMPTY: BodySchema = { attributes: new Map(), blocks: new Map() };

/** A body on the way down. What the language and a provider say are kept apart, as their trust differs. */
interface Level {
  readonly language: BodySchema;
  /** What a provider, module or label adds. */
  readonly own?: SchemaLookup;
  /** In a `dynamic` block: the body of the blocks that it makes. */
  readonly content?: Level;
}

/** The schema of the body inside a chain of blocks. An empty chain gives that of the file. */
export function bodySchemaAt(view: FileView, blocks: readonly Block[]): SchemaLookup {
  if (view.kind === "variables") {
    if (blocks.length > 0) return unavailable("A file of variables holds no blocks.");
    const body = derived(view, view.module, inputsOf, () => inputsOf(view.module, "file"));
    return lookup(body, view.module.complete);
  }
  let level: Level = { language: coreOf(view).file };
  for (const block of blocks) level = descend(view, level, block);
  const result = flatten(view, level);
  const override = selectFiles([posix.basename(view.file.path)], view.engine)[0]?.override;
  return override && result.status === "found" ? lookup(result.body, false) : result;
}

/** What a resource's provider says of its type, without the language's own arguments. */
export function resourceSchema(view: FileView, resource: Resource): SchemaLookup {
  return typeSchema(
    view,
    resource.mode,
    resource.type,
    (name) => resource.body.attributes.get(name)?.node.value,
  );
}

/** What the first label of a `backend`, `provisioner`, `key_provider` or `method` block may be. */
export function labelChoices(view: FileView, blockType: string): ReadonlyMap<string, BodySchema> {
  return coreOf(view).labelled.get(blockType) ?? new Map();
}

/** The types of the built-in provider. */
export function builtInTypes(view: FileView, mode: TypeMode): ReadonlyMap<string, BodySchema> {
  return new Map([...coreOf(view).builtIn].filter(([name]) => name === BUILT_IN_TYPES[mode]));
}

function flatten(view: FileView, { language, own }: Level): SchemaLookup {
  const core = coreOf(view);
  if (!own) return lookup(language, core.exact);
  if (own.status === "unavailable") {
    if (language === EMPTY) return own;
    return lookup(
      derived(view, language, EMPTY, () => withMeta(EMPTY, language)),
      false,
    );
  }
  const body = derived(view, language, own.body, () => withMeta(own.body, language));
  return { status: own.status, body };
}

function descend(view: FileView, { language, own, content }: Level, block: Block): Level {
  if (content && block.type === "content") return content;
  const inner = language.blocks.get(block.type)?.body;
  if (inner) return enter(view, inner, block);
  const child = (name: string): Level => {
    if (own?.status === "unavailable") return { language: EMPTY, own };
    const body = own?.body.blocks.get(name)?.body;
    if (!own || !body) return { language: EMPTY, own: unavailable(`No "${name}" block is known here.`) };
    return { language: EMPTY, own: written(view, { status: own.status, body }) };
  };
  const dynamic = block.type === "dynamic" && coreOf(view).dynamic.get("dynamic");
  return dynamic
    ? { language: dynamic.body, content: child(block.labels[0]?.value ?? "") }
    : child(block.type);
}

/** Enters a block of the language, and adds what its labels and arguments select. */
function enter(view: FileView, language: BodySchema, block: Block): Level {
  const { module } = view;
  const [label = "", second = ""] = block.labels.map(({ value }) => value);
  const argument = (name: string): Expression | undefined =>
    block.body.attributes.find((each) => each.name === name)?.value;
  const mode = MODES.get(block.type);
  if (mode) {
    // An override file may name the provider, or leave that to the block that it overrides.
    const merged = module.resources.get(`${mode === "managed" ? "" : `${mode}.`}${label}.${second}`)?.body;
    const own = typeSchema(
      view,
      mode,
      label,
      (name) => argument(name) ?? merged?.attributes.get(name)?.node.value,
    );
    return { language, own: written(view, own) };
  }
  const choices = coreOf(view).labelled.get(block.type);
  if (choices) {
    const body = choices.get(label);
    if (!body) return { language, own: unavailable(`No ${block.type} "${label}" is known.`) };
    // An open one may take more blocks too.
    return { language, own: lookup(body, coreOf(view).exact && !body.open) };
  }
  switch (block.type) {
    case "provider":
      return { language, own: written(view, providerConfig(view, label)) };
    case "module": {
      const called = view.calledModule(label);
      const published = called ? undefined : view.publishedModule(label);
      if (published) return { language, own: lookup(published.inputs, false) };
      if (!called) return { language, own: unavailable(`The module "${label}" is not installed.`) };
      const inputs = derived(view, called, withMeta, () => inputsOf(called, "call"));
      return { language, own: lookup(inputs, called.complete) };
    }
    case "variable": {
      const [declared, type] = [module.variables.get(label), argument("type")];
      const typed = (): BodySchema =>
        declared
          ? withAttribute(language, "default", { type: declaredType(declared) })
          : withAttribute(language, "default", type ? { type: parseTypeConstraint(type).type } : {});
      return { language: derived(view, declared ?? block, language, typed) };
    }
    case "required_providers": {
      const entry = coreOf(view).requirement.attributes.get("entry");
      const entries = block.body.attributes.flatMap(({ name, value }) =>
        entry && value.kind === "object" ? [[name, entry] as const] : [],
      );
      return { language: { ...language, attributes: new Map(entries) } };
    }
    case "config":
    case "provider_meta":
      return { language, own: unavailable("Only the provider knows these arguments.") };
    default:
      return { language };
  }
}

function providerConfig(view: FileView, localName: string): SchemaLookup {
  const source = providerSourceOf(view.module, localName);
  if (source === BUILT_IN_PROVIDER) return lookup(EMPTY, true);
  const provider = view.providers.of(source);
  if (!provider) return unavailable(`The schema of ${source} is not loaded.`);
  const body = provider.config();
  // What a provider calls required depends on the environment in which it was asked.
  return lookup(body, provider.exact && ![...body.attributes.values()].some((each) => each.required));
}

function typeSchema(
  view: FileView,
  mode: TypeMode,
  type: string,
  argument: (name: string) => Expression | undefined,
): SchemaLookup {
  const { source } = chooseProvider(view.module, type, argument("provider"));
  const missing = unavailable(`${source} has no type "${type}".`);
  if (source !== BUILT_IN_PROVIDER) {
    const provider = view.providers.of(source);
    if (!provider) return unavailable(`The schema of ${source} is not loaded.`);
    const body = provider.type(mode, type);
    return body ? lookup(body, provider.exact) : missing;
  }
  const core = coreOf(view);
  const body = builtInTypes(view, mode).get(type);
  if (!body || mode === "managed") return body ? lookup(body, core.exact) : missing;
  const backends = labelChoices(view, "backend");
  const general = derived(view, body, backends, () =>
    withAttribute(body, "backend", { choices: [...backends.keys()] }),
  );
  const name = argument("backend");
  const backend = name?.kind === "string" ? backends.get(name.value) : undefined;
  return lookup(
    backend ? derived(view, general, backend, () => withBackend(general, backend)) : general,
    core.exact,
  );
}

function written(view: FileView, own: SchemaLookup): SchemaLookup {
  if (own.status === "unavailable") return own;
  const { dynamic } = coreOf(view);
  return { status: own.status, body: derived(view, own.body, dynamic, () => asWritten(own.body, dynamic)) };
}

function lookup(body: BodySchema, certain: boolean): SchemaLookup {
  return { status: certain ? "found" : "partial", body };
}

function unavailable(reason: string): SchemaLookup {
  return { status: "unavailable", reason };
}
