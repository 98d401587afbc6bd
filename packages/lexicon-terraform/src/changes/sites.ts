import type { Attribute, Block, Expression } from "@chant/hcl";
import { nodesIn } from "../module/expressions.js";
import { iteratorOf } from "../module/merge.js";
import type { Declaration, Located, MergedBody, Module, SourceFile } from "../module/module.js";
import { type ArgumentUse, argumentUse } from "./arguments.js";

/** An argument that may name or read a file. */
export interface Site extends Located<Expression> {
  readonly use: ArgumentUse | "source" | undefined;
  /** The block whose `count` or `for_each` repeats it. */
  readonly owner: Declaration | undefined;
  /** The dynamic blocks around it, outermost first. */
  readonly loops: readonly { readonly name: string; readonly collection: Expression }[];
  /** For a command, where it runs. */
  readonly workingDir?: Expression | undefined;
}

const FILE_FUNCTIONS =
  "file|fileexists|fileset|filebase64|filebase64sha256|filebase64sha512|filemd5|filesha1|filesha256|filesha512|templatefile|templatestring";
const FILE_FUNCTION = new RegExp(`^(?:core::)?(${FILE_FUNCTIONS})$`);
const FILE_CALL = new RegExp(`\\b(?:${FILE_FUNCTIONS})\\s*(?:\\(|/\\*)`);

/** The plain name of a function that reads files, or renders a template that may. */
export function fileFunction(name: string): string | undefined {
  return FILE_FUNCTION.exec(name)?.[1];
}

/** Whether a template's text may call a function that reads files. */
export function mayReadFiles(text: string): boolean {
  return FILE_CALL.test(text);
}

/** `module`, `root` or `cwd`, if the expression is that attribute of `path`. */
export function pathName(node: Expression): string | undefined {
  return node.kind === "attribute" && node.target.kind === "variable" && node.target.name === "path"
    ? node.name
    : undefined;
}

/** Whether an expression holds a file function or a `path` attribute. */
export function touchesFiles(expression: Expression): boolean {
  return nodesIn(expression).some(
    (node) => pathName(node) || (node.kind === "call" && fileFunction(node.name)),
  );
}

/** Whether a call's source is written as a local path. */
export function localSource(call: Declaration): string | undefined {
  const source = call.body.attributes.get("source")?.node.value;
  return source?.kind === "string" && /^\.\.?[/\\]/.test(source.value)
    ? source.value.replaceAll("\\", "/")
    : undefined;
}

function startsRelative(node: Expression): boolean {
  const first = node.kind === "template" ? node.parts[0] : node;
  return (first?.kind === "string" || first?.kind === "text") && /^\.\.?\//.test(first.value);
}

/** Whether a text goes on from a local that holds a `path` attribute, or a variable that is named as a folder. */
function startsAtFolder(node: Expression, { locals }: Module): boolean {
  const [first, second] = node.kind === "template" ? node.parts : [];
  if (first?.kind !== "interpolation" || second?.kind !== "text" || !second.value.startsWith("/"))
    return false;
  const { expression } = first;
  if (expression.kind !== "attribute" || expression.target.kind !== "variable") return false;
  if (expression.target.name === "var")
    return /(?:^|_)(?:dir|directory|folder|path|root)$/.test(expression.name);
  const local = expression.target.name === "local" ? locals.get(expression.name) : undefined;
  return local !== undefined && touchesFiles(local.node.value);
}

interface Surroundings extends Pick<Site, "owner" | "loops" | "workingDir"> {
  /** What `argumentUse` calls the block. Undefined where names mean nothing, as in locals. */
  readonly block: string | undefined;
}

/** Finds the arguments of a module that may name or read a file. */
export function sitesOf(module: Module): Site[] {
  const sites: Site[] = [];
  const argument = (file: SourceFile, { name, value }: Attribute, at: Surroundings): void => {
    const known = at.block === undefined ? undefined : argumentUse(at.block, name);
    const isSource = at.block === "module" && name === "source";
    const isPath = (at.block !== undefined && startsRelative(value)) || startsAtFolder(value, module);
    const use = known ?? (isPath && !isSource ? "input" : undefined);
    if (use || touchesFiles(value)) sites.push({ ...at, file, node: value, use });
    // JSON spells a provider's nested block as an argument.
    if (at.block === undefined || use || !file.path.endsWith(".json")) return;
    for (const inner of value.kind === "tuple" ? value.items : [value]) {
      for (const item of inner.kind === "object" ? inner.items : []) {
        const nested = item.key.kind === "string" && argumentUse(at.block, item.key.value);
        if (nested) sites.push({ ...at, file, node: item.value, use: nested });
      }
    }
  };
  const block = (file: SourceFile, node: Block, outer: Surroundings): void => {
    const find = (name: string): Expression | undefined =>
      node.body.attributes.find((each) => each.name === name)?.value;
    const at =
      node.type === "provisioner"
        ? { ...outer, block: node.labels[0]?.value, workingDir: find("working_dir") }
        : outer;
    for (const each of node.body.attributes) argument(file, each, at);
    const collection = node.type === "dynamic" ? find("for_each") : undefined;
    const inner = collection ? { ...at, loops: [...at.loops, { name: iteratorOf(node), collection }] } : at;
    for (const each of node.body.blocks) block(file, each, inner);
  };
  const body = ({ attributes, blocks }: MergedBody, name?: string, owner?: Declaration): void => {
    const at = { block: name, owner, loops: [], workingDir: attributes.get("working_dir")?.node.value };
    for (const { file, node } of attributes.values()) argument(file, node, at);
    for (const { file, node } of blocks) block(file, node, at);
  };

  for (const each of module.resources.values()) {
    body(each.body, each.mode === "data" ? `data.${each.type}` : each.type, each);
    body(each.lifecycle, undefined, each);
  }
  for (const call of module.calls.values()) {
    // A local module shows for itself what it does with its inputs.
    body(call.body, localSource(call) === undefined ? "module" : undefined, call);
    const source = call.body.attributes.get("source");
    if (source && source.node.value.kind !== "string") {
      sites.push({ file: source.file, node: source.node.value, use: "source", owner: undefined, loops: [] });
    }
  }
  for (const each of module.providers.values()) body(each.body, undefined, each);
  for (const each of module.variables.values()) body(each.body);
  for (const each of module.outputs.values()) body(each.body);
  if (module.backend) body(module.backend.body);
  body({ attributes: module.locals, blocks: module.otherBlocks });
  return sites;
}
