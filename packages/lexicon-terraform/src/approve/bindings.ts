import { join } from "node:path";
import {
  type DigestOptions,
  type JsonObject,
  type JsonValue,
  type SecretSet,
  valueDigest,
} from "@chant/core";
import { literalOf } from "../drift/literals.js";
import { codeOf } from "../drift/read-code.js";
import { EngineFailure } from "../engine/failure.js";
import { lockedProviders } from "../engine/lock-file.js";
import { readTextIfAny } from "../engine/optional-file.js";
import type { Prepared } from "../engine/prepare.js";
import type { Session } from "../engine/session.js";
import { LOCK_FILE } from "../module/file-selection.js";
import type { MergedBody } from "../module/module.js";
import { entriesOf, itemsOf, member, textOf } from "../plan/json-access.js";
import { backendLocation } from "./backend-location.js";
import { bodyOf, CodeFacts, type FactSources, type Place, placeOfCall } from "./code-facts.js";

/** A root that was just planned. */
interface Bound {
  readonly session: Session;
  readonly prepared: Prepared;
  readonly plan: JsonObject;
  /** The evaluated configuration of a Terragrunt unit. */
  readonly settings: JsonObject | undefined;
  readonly secrets: SecretSet;
}

/** Digests of what an apply depends on and a plan does not show. They hold no path of this machine. */
export function bindingsOf(bound: Bound, options: DigestOptions): Record<string, string> {
  const { session, prepared, settings } = bound;
  const keyed = options.key !== undefined;
  const sources = sourcesOf(bound, keyed);
  const [provisioners, providers] = [new CodeFacts(sources), new CodeFacts(sources)];
  for (const place of placesOf(bound)) {
    addProvisioners(place, provisioners);
    addProviders(place, providers);
  }
  const digest = (name: string, facts: JsonValue, secret = false): [string, string] => {
    const made = valueDigest([name, facts], options, secret);
    if (made === undefined) throw new Error(`The ${name} has no digest.`);
    return [name, made];
  };
  return Object.fromEntries([
    digest("unit", session.root.id),
    digest("engine", [session.root.engine]),
    digest("workspace", session.workspace),
    digest("backend", backendLocation(session, prepared)),
    digest("provisioners", provisioners.list(), keyed),
    digest("provider configuration", providers.list(), keyed),
    digest("provider versions", providerVersions(bound)),
    ...(settings === undefined ? [] : [digest("hooks", hooksOf(settings, sources), keyed)]),
  ]);
}

function sourcesOf({ session, prepared, plan, secrets }: Bound, bindsSecrets: boolean): FactSources {
  const folders = [
    [prepared.dataDir, ".terraform"],
    [prepared.scratch, "(scratch)"],
    [session.model.host.root, "(project)"],
  ] as const;
  return {
    bindsSecrets,
    portable: (text) =>
      folders.reduce(
        (rest, [folder, name]) =>
          rest.replace(new RegExp(`(?<![\\w.-])${literally(folder)}(?![\\w.-])`, "g"), name),
        bindsSecrets ? text : secrets.redactText(text),
      ),
    variable(name) {
      // Its purpose is to differ from one run to the next.
      const ephemeral = literalOf(
        session.module.variables.get(name)?.body.attributes.get("ephemeral")?.node.value,
      );
      return ephemeral === true ? null : (member(member(plan.variables, name), "value") ?? null);
    },
  };
}

function literally(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

/** Every module of the root. One that cannot be read may hold any provisioner, so that is an error. */
function placesOf({ session, prepared }: Bound): Place[] {
  const { tree, scope } = codeOf(session, prepared, { callModuleType: "all" });
  const places: Place[] = [{ node: tree.top, scopes: [scope] }];
  const unreadable = (path: readonly string[]): EngineFailure =>
    new EngineFailure({
      code: "unreadable-code",
      message: `chant cannot read all of ${path.map((name) => `module.${name}`).join(".") || "the root module"}, so an approval could not bind its provisioners and providers.`,
      hint: "Run `init` in the root. `chant build` shows what cannot be read.",
    });
  for (const place of places) {
    if (!place.node.module.complete) throw unreadable(place.node.path);
    for (const name of place.node.calls.keys()) {
      const child = placeOfCall(place, name);
      if (child === undefined) throw unreadable([...place.node.path, name]);
      places.push(child);
    }
  }
  return places;
}

function addProvisioners(place: Place, facts: CodeFacts): void {
  const { resources, otherBlocks } = place.node.module;
  for (const [address, resource] of resources) {
    const blocks = [...resource.body.blocks, ...resource.lifecycle.blocks].filter(({ node }) =>
      ["provisioner", "connection", "action_trigger"].includes(node.type),
    );
    if (blocks.length > 0)
      facts.add(place, `resource ${address}`, { attributes: new Map(), blocks }, resource);
  }
  const running = otherBlocks.filter(
    ({ node }) =>
      node.type === "action" ||
      (node.type === "removed" && node.body.blocks.some(({ type }) => type === "provisioner")),
  );
  for (const [index, block] of running.entries()) {
    const name = [block.node.type, index, ...block.node.labels.map(({ value }) => value)].join(" ");
    const body = bodyOf(block);
    facts.add(place, name, body, { ...block, name, body });
  }
}

function addProviders(place: Place, facts: CodeFacts): void {
  const { providers, resources, calls } = place.node.module;
  const choice = (name: string, { attributes }: MergedBody, argument: string): void => {
    const chosen = attributes.get(argument);
    if (chosen) facts.add(place, name, { attributes: new Map([[argument, chosen]]), blocks: [] });
  };
  for (const [name, provider] of providers) facts.add(place, `provider ${name}`, provider.body, provider);
  for (const [address, { body }] of resources) choice(`provider of ${address}`, body, "provider");
  for (const [name, { body }] of calls) choice(`providers of module.${name}`, body, "providers");
}

/** A provider that only the state needs leaves the lock file with its last object, halfway through a round. */
function providerVersions({ session, prepared, plan }: Bound): JsonValue {
  const locked = lockedProviders(readTextIfAny(join(prepared.mirror ?? session.dir, LOCK_FILE)));
  const configured = entriesOf(member(plan.configuration, "provider_config"));
  const used = new Set(configured.map(([, provider]) => textOf(provider, "full_name")));
  return Object.fromEntries(
    [...locked].filter(([name]) => used.has(name)).map(([name, { version }]) => [name, version ?? null]),
  );
}

function hooksOf(settings: JsonObject, { portable }: FactSources): JsonValue {
  const plain = (value: JsonValue): JsonValue =>
    typeof value === "string" ? portable(value) : Array.isArray(value) ? itemsOf(value).map(plain) : value;
  return ["before_hook", "after_hook", "error_hook"].map((kind) =>
    entriesOf(member(settings.terraform, kind)).map(([name, hook]) => [
      name,
      Object.fromEntries(entriesOf(hook).map(([field, value]) => [field, plain(value)])),
    ]),
  );
}
