import { createHash } from "node:crypto";
import { SecretSet } from "@chant/core";
import type { Attribute, Block } from "@chant/hcl";
import type { PlacedModule } from "../../build/placed-module.js";
import { type SecretFlow, type Site, siteOf } from "../../build/secret-flow.js";
import { SecretGuard } from "../../build/secret-guard.js";
import { SECRET_ARGUMENTS } from "../../build/secret-types.js";
import { secretsOfRoot } from "../../drift/known-secrets.js";
import type { TerraformModel } from "../../model.js";
import { generatedType } from "../../module/merge.js";
import type { Root } from "../../root/root.js";
import { providerOf } from "../../schema/resolve.js";
import type { BodySchema, ProviderSchemas } from "../../schema/schema.js";
import { Evaluation, type Origin } from "../../scope/evaluation.js";
import { ModuleInstance } from "../../scope/module-instance.js";
import { secretsWhileTyping } from "./half-typed.js";
import type { Recorded } from "./recorded.js";
import { RecordedScope } from "./recorded-scope.js";

/** One root, evaluated under the rules of `build`, and with what providers call sensitive. */
export class RootValues {
  readonly model: TerraformModel;
  readonly known: SecretSet = new SecretSet();
  readonly configured: ModuleInstance;
  readonly places: readonly PlacedModule[];
  readonly providers: ProviderSchemas | undefined;
  /** Digests of the variable files and other files that evaluation has read. */
  readonly #read = new Map<string, string>();
  readonly #origin: Origin;
  readonly #missing = new Set<string>();
  #recorded: { readonly state: Recorded; readonly scope: RecordedScope } | undefined;

  constructor(model: TerraformModel, root: Root, providers: ProviderSchemas | undefined, uncalled = false) {
    this.model = model;
    this.providers = providers;
    // A module that the config leaves out of lists still says which of its inputs are sensitive.
    const { top } = model.tree(root, { callModuleType: "all" });
    if (!uncalled)
      secretsOfRoot(
        { ...model, tree: () => ({ top, diagnostics: [] }) },
        root,
        model.context.env,
        this.known,
      );
    const { flow, places } = secretsWhileTyping(top, this.known);
    this.places = places;
    for (const place of this.places) this.#markArguments(flow, place);
    this.#origin = {
      project: model,
      root,
      options: {
        guard: new SecretGuard(flow.taints, new Set(top.module.variables.values()), this.known),
        onFileUse: (use) => {
          if (use.kind === "file" && !this.#read.has(use.path))
            this.#read.set(use.path, digestOf(model, use.path));
        },
        ...(uncalled && { unnamedWorkspace: "unknown", variables: "repository" }),
      },
      ...(uncalled && { uncalled }),
    };
    this.configured = new ModuleInstance(new Evaluation(this.#origin), top);
    // This is how the guard learns the secrets that come from outside.
    for (const name of top.module.variables.keys()) this.configured.named("var", name);
  }

  /** Whether a schema has arrived that may call more things sensitive. */
  lacksSchemaIn(providers: ProviderSchemas | undefined): boolean {
    return [...this.#missing].some((source) => providers?.of(source) !== undefined);
  }

  /** Whether the files that were read, beside the configuration, are the same in a later model. */
  hasCurrentInputs(model: TerraformModel): boolean {
    return [...this.#read].every(([path, digest]) => digestOf(model, path) === digest);
  }

  /** The root module, with resources taken from a state. */
  over(state: Recorded): RecordedScope {
    if (this.#recorded?.state !== state) {
      const records = { state, known: this.known, providers: this.providers };
      this.#recorded = {
        state,
        scope: new RecordedScope(records, new Evaluation(this.#origin), this.configured.node),
      };
    }
    return this.#recorded.scope;
  }

  #markArguments(flow: SecretFlow, place: PlacedModule): void {
    for (const resource of place.module.resources.values()) {
      const { source } = providerOf(place.module, resource);
      const provider = this.#missing.has(source) ? undefined : this.providers?.of(source);
      if (!provider) this.#missing.add(source);
      const schema = provider?.type(resource.mode, resource.type);
      if (!schema) continue;
      const { attributes, blocks } = resource.body;
      const judged = SECRET_ARGUMENTS.get(resource.type) ?? [];
      const body = {
        attributes: [...attributes.values()]
          .map(({ node }) => node)
          .filter(({ name }) => !judged.includes(name)),
        blocks: blocks.map(({ node }) => node),
      };
      markBody(flow, siteOf(place, resource.body), body, schema);
    }
  }
}

function markBody(
  flow: SecretFlow,
  site: Site,
  body: { readonly attributes: readonly Attribute[]; readonly blocks: readonly Block[] },
  schema: BodySchema,
): void {
  for (const { name, value } of body.attributes) {
    const attribute = schema.attributes.get(name);
    if (attribute?.sensitive) flow.mark(site, value, "unusual");
    else if (attribute?.nested && holdsSensitive(attribute.nested)) flow.mark(site, value, "never");
  }
  for (const block of body.blocks) {
    const inner =
      block.type === "content" && !schema.blocks.has("content")
        ? schema
        : schema.blocks.get(generatedType(block))?.body;
    if (inner) markBody(flow, site, block.body, inner);
  }
}

function holdsSensitive({ attributes }: BodySchema): boolean {
  return [...attributes.values()].some(
    ({ sensitive, nested }) => sensitive || (nested && holdsSensitive(nested)),
  );
}

function digestOf({ host }: TerraformModel, path: string): string {
  const text = host.readText(path);
  return text.ok ? createHash("sha256").update(text.value).digest("hex") : "";
}
