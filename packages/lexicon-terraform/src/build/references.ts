import type { Block, Expression } from "@chant/hcl";
import { iteratorOf } from "../module/merge.js";
import { namesIn } from "./names.js";
import { type PlacedModule, resourceAddress } from "./placed-module.js";

/** Collects the addresses of the declared entities that expressions in one module refer to. */
export class References {
  readonly addresses: Set<string> = new Set();
  readonly #place: PlacedModule;

  constructor(place: PlacedModule) {
    this.#place = place;
  }

  /** `iterators` are the names that enclosing dynamic blocks bind. */
  addExpression(expression: Expression, iterators: readonly string[] = []): void {
    for (const names of namesIn(expression)) {
      if (!iterators.includes(names[0] ?? "")) this.#add(names);
    }
  }

  addBlock(block: Block, outer: readonly string[] = []): void {
    const inner = block.type === "dynamic" ? [...outer, iteratorOf(block)] : outer;
    for (const { name, value } of block.body.attributes) {
      if (block.type === "dynamic" && name === "iterator") continue;
      this.addExpression(value, name === "for_each" && block.type === "dynamic" ? outer : inner);
    }
    for (const nested of block.body.blocks) this.addBlock(nested, inner);
  }

  /** Adds the configurations that a `provider` argument, or the values of `providers`, select. */
  addProviders(expression: Expression): void {
    const choices = expression.kind === "object" ? expression.items.map((item) => item.value) : [expression];
    for (const choice of choices) {
      if (choice.kind === "index") this.addExpression(choice.key);
      const address = providerAddress(this.#place, providerName(choice));
      if (address !== undefined) this.addresses.add(address);
    }
  }

  #add([first = "", second = "", third = ""]: readonly string[]): void {
    const { module, prefix, children } = this.#place;
    if (first === "var" || first === "local") {
      const declared = first === "var" ? module.variables : module.locals;
      if (declared.has(second)) this.addresses.add(`${prefix}${first}.${second}`);
    } else if (first === "module") {
      if (module.calls.has(second)) this.addresses.add(`${prefix}module.${second}`);
      const child = children.get(second);
      if (child?.module.outputs.has(third)) this.addresses.add(`${child.prefix}output.${third}`);
    } else {
      const qualified =
        first === "data" || first === "ephemeral" ? `${first}.${second}.${third}` : `${first}.${second}`;
      const resource = module.resources.get(first === "resource" ? `${second}.${third}` : qualified);
      if (resource) this.addresses.add(prefix + resourceAddress(resource));
    }
  }
}

/** `NAME` or `NAME.ALIAS`, which old code and JSON keys put in quotes. */
function providerName(expression: Expression): string {
  return expression.kind === "string"
    ? expression.value
    : (namesIn(expression)[0]?.slice(0, 2).join(".") ?? "");
}

/** Follows a configuration up the calls, to the module that declares it. */
function providerAddress(place: PlacedModule, name: string): string | undefined {
  if (place.module.providers.has(name)) return `${place.prefix}provider.${name}`;
  if (!place.caller) return undefined;
  const passed = place.caller.call.call.body.attributes.get("providers")?.node.value;
  const item =
    passed?.kind === "object" ? passed.items.find(({ key }) => providerName(key) === name) : undefined;
  if (item) return providerAddress(place.caller.place, providerName(item.value));
  return name.includes(".") ? undefined : providerAddress(place.caller.place, name);
}
