import { type Entity, type JsonObject, REDACTED } from "@chant/core";
import { compareText } from "@chant/core/internal";
import type { Expression } from "@chant/hcl";
import type { Declaration, MergedBody } from "../module/module.js";
import { lineOf } from "../module/source-file.js";
import { SINGLE } from "../scope/instances.js";
import type { ModuleScope } from "../scope/scope.js";
import { redactSource } from "../source/source.js";
import { renderNames, renderType } from "./keywords.js";
import { type PlacedModule, resourceAddress } from "./placed-module.js";
import { References } from "./references.js";
import { renderBody, renderExpression, renderValues } from "./values.js";
import { instanceKeys, type View, viewsOf } from "./views.js";

/** How to read the arguments that are not ordinary expressions. */
type Readings = ReadonlyMap<string, "type" | "source" | "providers" | "references" | "attributes">;

const NONE: Readings = new Map();
const VARIABLE: Readings = new Map([["type", "type"]]);
const OUTPUT: Readings = new Map([...VARIABLE, ["depends_on", "references"]]);
const RESOURCE: Readings = new Map([
  ["provider", "providers"],
  ["depends_on", "references"],
]);
const CALL: Readings = new Map([
  ["source", "source"],
  ["providers", "providers"],
  ["depends_on", "references"],
]);
const LIFECYCLE: Readings = new Map([
  ["ignore_changes", "attributes"],
  ["replace_triggered_by", "references"],
]);

/** What one module of a root declares, over its instances. Expressions in `hidden` are redacted. */
export function entitiesOf(
  unit: string,
  place: PlacedModule,
  scopes: readonly ModuleScope[],
  hidden: ReadonlySet<Expression>,
): Entity[] {
  const { module, prefix } = place;
  const entities: Entity[] = [];
  const outside = scopes.map((scope) => ({ scope, bindings: SINGLE.bindings }));

  const read = (
    body: MergedBody,
    readings: Readings,
    references: References,
    views: readonly View[],
  ): JsonObject => {
    for (const [name, { node }] of body.attributes) {
      const reading = readings.get(name);
      if (reading === "providers") references.addProviders(node.value);
      else if (reading !== "type" && reading !== "attributes") references.addExpression(node.value);
    }
    for (const { node } of body.blocks) references.addBlock(node);
    return renderBody(body, views, hidden, ({ file, node: { name, value } }) => {
      const reading = readings.get(name);
      if (reading === "source" || name === "count" || name === "for_each") {
        const shown = renderExpression({ file, node: value }, outside, hidden);
        return reading === "source" && typeof shown === "string" && shown !== REDACTED
          ? redactSource(shown)
          : shown;
      }
      return reading && (reading === "type" ? renderType(value) : renderNames(value));
    });
  };

  const add = (
    head: Pick<Entity, "address" | "kind" | "type">,
    declaration: Declaration,
    readings: Readings,
    lifecycle?: MergedBody,
  ): void => {
    const { file, node, body } = declaration;
    const address = prefix + head.address;
    const references = new References(place);
    const views = viewsOf(scopes, declaration);
    let attributes = read(body, readings, references, views);
    if (lifecycle && lifecycle.attributes.size + lifecycle.blocks.length > 0) {
      attributes = { ...attributes, lifecycle: [read(lifecycle, LIFECYCLE, references, views)] };
    }
    // A variable's validation refers to the variable.
    references.addresses.delete(address);
    const line = lineOf(file, node.labels.at(-1) ?? node);
    const instances = instanceKeys(scopes, declaration);
    const collection = body.attributes.get("for_each")?.node.value;
    entities.push({
      unit,
      ...head,
      address,
      file: file.path,
      line,
      attributes,
      references: sorted(references),
      ...(instances && !(collection && hidden.has(collection)) && { instances }),
    });
  };

  for (const resource of module.resources.values()) {
    const kind = resource.mode === "managed" ? "resource" : resource.mode;
    add(
      { address: resourceAddress(resource), kind, type: resource.type },
      resource,
      RESOURCE,
      resource.lifecycle,
    );
  }
  for (const [name, each] of module.calls) add({ address: `module.${name}`, kind: "module" }, each, CALL);
  for (const [name, each] of module.variables)
    add({ address: `var.${name}`, kind: "variable" }, each, VARIABLE);
  for (const [name, each] of module.outputs) add({ address: `output.${name}`, kind: "output" }, each, OUTPUT);
  for (const [key, each] of module.providers)
    add({ address: `provider.${key}`, kind: "provider", type: each.name }, each, NONE);
  for (const [name, { file, node }] of module.locals) {
    const references = new References(place);
    references.addExpression(node.value);
    entities.push({
      unit,
      address: `${prefix}local.${name}`,
      kind: "local",
      file: file.path,
      line: lineOf(file, node),
      attributes: {
        value: renderValues(
          node.value,
          scopes.map((scope) => scope.named("local", name)),
          hidden,
        ),
      },
      references: sorted(references),
    });
  }
  return entities;
}

function sorted(references: References): string[] {
  return [...references.addresses].sort(compareText);
}
