import type { Attribute, Block, Value } from "@chant/hcl";
import { generatedType } from "../module/merge.js";
import type { Located, MergedBody, Resource, SourceFile } from "../module/module.js";
import type { Bindings, ModuleScope } from "../scope/scope.js";
import type { ViewInstance } from "./view.js";

/** An argument where it is written, with its value in one instance. */
interface ViewArgument extends Located<Attribute> {
  readonly value: Value;
}

/** One instance of a resource or data source. */
export interface ViewResource extends ViewBlock {
  /** In its module, with no key: `TYPE.NAME` or `data.TYPE.NAME`. */
  readonly address: string;
  readonly mode: Resource["mode"];
  readonly type: string;
  readonly declaration: Resource;
  readonly instance: ViewInstance;
}

/** A block in one instance, after overrides. Arguments are evaluated when they are asked for. */
export class ViewBlock implements Located<Block> {
  readonly file: SourceFile;
  /** As written: the `dynamic` block, for one that it makes. */
  readonly node: Block;
  readonly scope: ModuleScope;
  readonly body: MergedBody;
  readonly bindings: Bindings;
  /** It, or what holds it, stands for instances whose number is not known, and may be none. */
  readonly tentative: boolean;

  constructor(
    scope: ModuleScope,
    at: Located<Block>,
    body: MergedBody,
    bindings: Bindings,
    tentative: boolean,
  ) {
    this.file = at.file;
    this.node = at.node;
    this.scope = scope;
    this.body = body;
    this.bindings = bindings;
    this.tentative = tentative;
  }

  /** Undefined when it is not written. In JSON, a provider's nested block is an argument too. */
  argument(name: string): ViewArgument | undefined {
    const at = this.body.attributes.get(name);
    return at && { ...at, value: this.scope.evaluate({ file: at.file, node: at.node.value }, this.bindings) };
  }

  /** The nested blocks of a type, with dynamic ones expanded. */
  blocks(type: string): ViewBlock[] {
    return this.body.blocks
      .filter(({ node }) => generatedType(node) === type)
      .flatMap((at) =>
        this.scope
          .blocks(at, this.bindings)
          .map(
            ({ body, bindings, unknown }) =>
              new ViewBlock(this.scope, at, body, bindings, this.tentative || unknown !== undefined),
          ),
      );
  }
}
