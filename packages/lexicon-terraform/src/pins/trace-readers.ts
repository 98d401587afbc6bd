import type { Attribute, Block, Span } from "@chant/hcl";
import type { Located, MergedBody } from "../module/module.js";
import { lineOf } from "../module/source-file.js";
import { readerTest } from "./trace.js";
import type { PinScope } from "./trace-scope.js";

/** An argument whose value has an effect beyond being handed on. */
interface Use extends Located<Attribute> {
  readonly owner: string;
}

/**
 * The first thing in a unit that reads a literal, as `aws_vpc.main (main.tf:3)`. The calls in `movers` have
 * it as their pin. A root's outputs do not count: one that reports the version is meant to follow it.
 */
export function otherReader(
  scopes: readonly PinScope[],
  holds: (at: Located<Span>) => boolean,
  movers: ReadonlySet<string>,
): string | undefined {
  const reads = readerTest(holds);
  for (const scope of scopes) {
    for (const { owner, file, node } of usesIn(scope, movers)) {
      if (reads(scope, { file, node: node.value })) return `${owner} (${file.path}:${lineOf(file, node)})`;
    }
  }
  return undefined;
}

function* usesIn(scope: PinScope, movers: ReadonlySet<string>): Generator<Use> {
  const { module, calls } = scope.node;
  for (const [name, call] of module.calls) {
    const owner = scope.addressOf(call);
    const child = calls.get(name)?.child?.module;
    for (const [argument, at] of call.body.attributes) {
      const isPin = argument === (call.body.attributes.has("version") ? "version" : "source");
      // What a local module is given counts where that module uses it.
      if (isPin ? !movers.has(owner) : !(child?.complete && child.variables.has(argument)))
        yield { ...at, owner };
    }
    for (const block of call.body.blocks) yield* inBlock(owner, block);
  }
  for (const [address, { body, lifecycle }] of module.resources) {
    yield* inBody(address, body);
    yield* inBody(address, lifecycle);
  }
  for (const [name, { body }] of module.providers) yield* inBody(`provider.${name}`, body);
  if (scope.parent) for (const [name, { body }] of module.outputs) yield* inBody(`output.${name}`, body);
  if (module.backend) yield* inBody("the backend", module.backend.body);
  for (const block of module.otherBlocks) yield* inBlock(`the ${block.node.type} block`, block);
}

function* inBody(owner: string, { attributes, blocks }: MergedBody): Generator<Use> {
  for (const at of attributes.values()) yield { ...at, owner };
  for (const block of blocks) yield* inBlock(owner, block);
}

function* inBlock(owner: string, { file, node: { body } }: Located<Block>): Generator<Use> {
  for (const node of body.attributes) yield { file, node, owner };
  for (const node of body.blocks) yield* inBlock(owner, { file, node });
}
