import {
  type Attribute,
  type Block,
  type Body,
  childrenOf,
  type Expression,
  type HclFile,
  type Span,
} from "@chant/hcl";

/** The nodes around an offset. An offset at the very end of a node is in it, as a typing cursor is. */
export interface Spot {
  readonly offset: number;
  /** The blocks whose braces hold it, outermost first. */
  readonly blocks: readonly Block[];
  /** The body of the last of them, or of the file. */
  readonly body: Body;
  /** The block in that body whose type or labels it is on. */
  readonly header: Block | undefined;
  /** The attribute in that body that it is in. */
  readonly attribute: Attribute | undefined;
  /** The expressions of that attribute around it, outermost first. */
  readonly expressions: readonly Expression[];
  readonly inComment: boolean;
}

export function touches(span: Span, offset: number): boolean {
  return span.start <= offset && offset <= span.end;
}

export function spotAt(text: string, syntax: HclFile, offset: number): Spot {
  const blocks: Block[] = [];
  let body = syntax.body;
  // A block that was never closed holds its own end.
  const holds = ({ body: { start, end } }: Block): boolean =>
    start < offset && (offset < end || (offset === end && text[end - 1] !== "}"));
  for (let block = body.blocks.find(holds); block; block = body.blocks.find(holds)) {
    blocks.push(block);
    body = block.body;
  }
  const attribute = body.attributes.findLast((each) => touches(each, offset));
  const expressions: Expression[] = [];
  let inner = attribute && touches(attribute.value, offset) ? attribute.value : undefined;
  for (; inner; inner = childrenOf(inner).findLast((each) => touches(each, offset))) expressions.push(inner);
  return {
    offset,
    blocks,
    body,
    header: body.blocks.find((block) => block.start <= offset && offset <= block.body.start),
    attribute,
    expressions,
    inComment: syntax.comments.some(
      ({ start, end, style }) => start < offset && (offset < end || (offset === end && style === "line")),
    ),
  };
}
