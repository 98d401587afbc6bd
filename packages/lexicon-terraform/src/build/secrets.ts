import { looksSecret, type SecretSet } from "@chant/core";
import { type Attribute, type Block, childrenOf, type Expression } from "@chant/hcl";
import { isSensitive } from "../module/flags.js";
import { generatedType, iteratorOf } from "../module/merge.js";
import type { MergedBody, Resource } from "../module/module.js";
import type { PlacedModule } from "./placed-module.js";
import { argument, SecretFlow, type Site, siteOf } from "./secret-flow.js";
import { isSecretName, SECRET_ARGUMENTS } from "./secret-types.js";

/** Finds the expressions of one root that must not be shown, and adds their literal values to `known`. */
export function findSecrets(places: readonly PlacedModule[], known: SecretSet): SecretFlow {
  const flow = new SecretFlow(known);
  for (const place of places) scanModule(flow, place);
  return flow;
}

function scanModule(flow: SecretFlow, place: PlacedModule): void {
  const { module, caller } = place;
  const declared = (site: Site, name: string, sensitive: boolean, value: Expression | undefined): void => {
    if (!value) return;
    if (sensitive) flow.mark(site, value, "always");
    else scanNamed(flow, site, name, value);
    // A syntax error may have cost the declaration its `sensitive = true`.
    if (!module.complete) flow.hide(value);
  };
  for (const [name, variable] of module.variables) {
    // The value may also come from a variable file or the environment.
    if (isSensitive(variable)) flow.hide(variable, "always");
    else if (isSecretName(name)) flow.hide(variable, "unusual");
    else if (!module.complete) flow.hide(variable);
    declared({ place }, name, isSensitive(variable), argument(variable.body, "default"));
    scanBody(flow, { place }, variable.body);
  }
  if (caller) {
    const { body } = caller.call.call;
    for (const [name, { node }] of body.attributes) {
      const variable = module.variables.get(name);
      declared(siteOf(caller.place, body), name, variable !== undefined && isSensitive(variable), node.value);
    }
  }
  for (const [name, output] of module.outputs) {
    declared({ place }, name, isSensitive(output), argument(output.body, "value"));
    scanBody(flow, { place }, output.body);
  }
  for (const { node } of module.locals.values()) scanAttribute(flow, { place }, node);
  for (const { body } of [...module.providers.values(), ...module.calls.values()])
    scanBody(flow, siteOf(place, body), body);
  for (const resource of module.resources.values())
    scanResource(flow, siteOf(place, resource.body), resource);
  if (module.backend) scanBody(flow, { place }, module.backend.body);
}

function scanResource(flow: SecretFlow, site: Site, { type, body }: Resource): void {
  const secrets = SECRET_ARGUMENTS.get(type) ?? [];
  // A plain parameter or variable often holds a name that is also written everywhere else.
  const plain =
    /^String(?:List)?$/.test(textOf(argument(body, "type"))) ||
    (type.endsWith("_variable") && !argument(body, "sensitive") && !argument(body, "masked"));
  for (const name of secrets) {
    const value = argument(body, name);
    if (value) flow.mark(site, value, plain ? "never" : "unusual");
  }
  scanBody(flow, site, body, secrets);
}

function scanBody(
  flow: SecretFlow,
  site: Site,
  body: MergedBody,
  secretBlocks: readonly string[] = [],
): void {
  const attributes = [...body.attributes.values()].map(({ node }) => node);
  scanPair(flow, site, attributes);
  for (const attribute of attributes) scanAttribute(flow, site, attribute);
  for (const { node } of body.blocks) scanBlock(flow, site, node, secretBlocks.includes(generatedType(node)));
}

function scanBlock(flow: SecretFlow, site: Site, block: Block, inSecret: boolean): void {
  const { attributes, blocks } = block.body;
  const secret = inSecret || looksSecret(generatedType(block));
  const collection =
    block.type === "dynamic" ? attributes.find(({ name }) => name === "for_each")?.value : undefined;
  scanPair(flow, site, attributes);
  for (const attribute of attributes) {
    if (secret && !collection && attribute.value.kind !== "literal")
      flow.mark(site, attribute.value, attribute.name === "value" ? "unusual" : "never");
    scanAttribute(flow, site, attribute);
  }
  const inner = collection
    ? { place: site.place, iterator: { name: iteratorOf(block), collection, outer: site } }
    : site;
  for (const nested of blocks) scanBlock(flow, inner, nested, secret);
}

function scanAttribute(flow: SecretFlow, site: Site, { name, value }: Attribute): void {
  scanNamed(flow, site, name, value);
  const pending = [value];
  for (let next = pending.pop(); next; next = pending.pop()) {
    if (next.kind === "call" && /^(?:core::)?sensitive$/.test(next.name)) flow.mark(site, next, "always");
    if (next.kind === "object") {
      const items = next.items.map((item) => ({ name: textOf(item.key), value: item.value }));
      scanPair(flow, site, items);
      for (const item of items) scanNamed(flow, site, item.name, item.value);
    }
    for (const child of childrenOf(next)) pending.push(child);
  }
}

function scanNamed(flow: SecretFlow, site: Site, name: string, value: Expression): void {
  // `true`, `false` and `null` under a name such as `rotate_password` hold no secret.
  if (value.kind === "literal" || !isSecretName(name)) return;
  flow.mark(site, value, /pass/i.test(name) && value.kind === "string" ? "always" : "unusual");
}

/** `{ name = "DB_PASSWORD", value = "…" }`, as environments and settings are often written. */
function scanPair(flow: SecretFlow, site: Site, items: readonly { name: string; value: Expression }[]): void {
  const value = items.find((item) => /^value$/i.test(item.name))?.value;
  const name = value && items.find((item) => /^(?:name|key)$/i.test(item.name))?.value;
  if (value && name) scanNamed(flow, site, textOf(name), value);
}

function textOf(expression: Expression | undefined): string {
  return expression?.kind === "string" ? expression.value : "";
}
