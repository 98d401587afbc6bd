import { type Diagnostic, nearest, type TextRange } from "@chant/core";
import { type Attribute, type Block, type HclFile, isIdentifier } from "@chant/hcl";
import { ENGINES } from "./engines.js";
import { TOP_LEVEL_BLOCKS } from "./file-shape.js";
import { bodyOf, EMPTY_BODY, mergeBodies } from "./merge.js";
import type { Backend, Declaration, Engine, Located, Module, Resource, SourceFile } from "./module.js";
import { diagnosticAt, lineOf, type Problem } from "./source-file.js";

/** A parsed file, ready to add to a module. */
export interface ParsedFile {
  readonly file: SourceFile;
  readonly syntax: HclFile;
  readonly override: boolean;
}

/** The most problems reported for one file. Past the first few they say nothing new. */
const MAX_FILE_DIAGNOSTICS = 50;

const LABEL_EXAMPLES = ["", ' "NAME"', ' "TYPE" "NAME"'];

/** Combines files, in load order, into a module. `problems` are those of reading them. */
export function decodeModule(
  dir: string,
  engine: Engine,
  files: readonly ParsedFile[],
  problems: readonly Diagnostic[],
): Module {
  const module: Draft = {
    dir,
    engine,
    files: files.map((each) => each.file),
    variables: new Map(),
    locals: new Map(),
    outputs: new Map(),
    resources: new Map(),
    calls: new Map(),
    providers: new Map(),
    requiredProviders: new Map(),
    requiredVersions: [],
    backend: undefined,
    otherBlocks: [],
    diagnostics: [...problems],
    complete: problems.length === 0 && files.every((each) => each.syntax.diagnostics.length === 0),
  };
  const singletons = new Map<string, Located<Block>>();
  for (const file of files) new FileDecoder(module, singletons, file).decode();
  return module;
}

type Draft = {
  -readonly [Key in keyof Module]: Module[Key] extends ReadonlyMap<string, infer Value>
    ? Map<string, Value>
    : Module[Key] extends readonly (infer Item)[]
      ? Item[]
      : Module[Key];
};

/** The range of a block's type and labels. */
export function headerOf(block: Block): TextRange {
  const last = block.labels.at(-1) ?? block.typeSpan;
  // In JSON one type may be shared by many blocks, and lie lines above.
  return { start: Math.min(Math.max(block.start, block.typeSpan.start), last.start), end: last.end };
}

class FileDecoder {
  readonly #module: Draft;
  /** Blocks that may appear once but have no map of their own. */
  readonly #singletons: Map<string, Located<Block>>;
  readonly #file: SourceFile;
  readonly #syntax: HclFile;
  readonly #override: boolean;
  #reported = 0;

  constructor(module: Draft, singletons: Map<string, Located<Block>>, parsed: ParsedFile) {
    this.#module = module;
    this.#singletons = singletons;
    this.#file = parsed.file;
    this.#syntax = parsed.syntax;
    this.#override = parsed.override;
  }

  decode(): void {
    for (const problem of this.#syntax.diagnostics.slice(0, MAX_FILE_DIAGNOSTICS)) {
      this.#module.diagnostics.push(diagnosticAt(this.#file, problem, problem));
    }
    for (const attribute of this.#syntax.body.attributes) {
      if (this.#file.path.endsWith(".json")) this.#unknownBlock(attribute.name, attribute.nameSpan);
      else {
        this.#report(attribute.nameSpan, {
          code: "unexpected-argument",
          message: `The argument "${attribute.name}" is outside any block.`,
          hint: "Move it into a block such as locals. Values of variables belong in a .tfvars file.",
        });
      }
    }
    const earlierVersions = this.#module.requiredVersions.length;
    for (const block of this.#syntax.body.blocks) this.#block(block);
    if (this.#override && this.#module.requiredVersions.length > earlierVersions) {
      this.#module.requiredVersions.splice(0, earlierVersions);
    }
  }

  #block(block: Block): void {
    const module = this.#module;
    const shape = Object.hasOwn(TOP_LEVEL_BLOCKS, block.type) ? TOP_LEVEL_BLOCKS[block.type] : undefined;
    if (!shape) this.#unknownBlock(block.type, block.typeSpan);
    else if (!this.#hasLabels(block, shape.labels)) return;

    if (block.type === "resource") this.#resource(block, "managed");
    else if (block.type === "data" || block.type === "ephemeral") this.#resource(block, block.type);
    else if (block.type === "variable") this.#declare(module.variables, block);
    else if (block.type === "output") this.#declare(module.outputs, block);
    else if (block.type === "module") this.#declare(module.calls, block);
    else if (block.type === "provider") this.#provider(block);
    else if (block.type === "locals") for (const each of block.body.attributes) this.#local(each);
    else if (block.type === "terraform") this.#settings(block);
    else this.#other(block);
  }

  #other(block: Block): void {
    this.#module.otherBlocks.push({ file: this.#file, node: block });
    const owner = Object.values(ENGINES).find((each) => each.ownBlocks.includes(block.type));
    const engine = ENGINES[this.#module.engine];
    if (owner && owner !== engine) {
      this.#report(block.typeSpan, {
        code: "unknown-block",
        severity: "warning",
        message: `${owner.title} has "${block.type}" blocks, but this is read as ${engine.title}.`,
        hint: `Set "binary: ${owner.binary}" for the root in the config.`,
      });
    }
    const check = block.type === "check" ? block.labels[0]?.value : undefined;
    if (check === undefined || !this.#once(`check "${check}"`, block)) return;
    for (const inner of block.body.blocks) {
      if (inner.type === "data" && this.#hasLabels(inner, 2)) this.#resource(inner, "data", check);
    }
  }

  #declaration(block: Block): Declaration {
    const file = this.#file;
    return { file, node: block, name: block.labels.at(-1)?.value ?? block.type, body: bodyOf(file, block) };
  }

  #declare(into: Map<string, Declaration>, block: Block, key?: string): void {
    const next = this.#declaration(block);
    const name = key ?? next.name;
    const base = into.get(name);
    if (!this.#accepts(`${block.type} "${name}"`, base, headerOf(block))) return;
    into.set(name, base ? { ...base, body: mergeBodies(base.body, next.body) } : next);
  }

  #provider(block: Block): void {
    const { providers } = this.#module;
    const name = block.labels[0]?.value ?? "";
    const alias = block.body.attributes.find((each) => each.name === "alias")?.value;
    if (alias?.kind === "string") this.#declare(providers, block, `${name}.${alias.value}`);
    else if (alias) {
      this.#report(alias, {
        code: "invalid-name",
        message: "A provider's alias must be a plain string.",
        hint: 'Write it in quotes, as in alias = "west".',
      });
    }
    // A default configuration always exists, so an override needs no block to build on.
    else if (this.#override && !providers.has(name)) providers.set(name, this.#declaration(block));
    else this.#declare(providers, block);
  }

  #resource(block: Block, mode: Resource["mode"], check?: string): void {
    const { file, node, name, body: whole } = this.#declaration(block);
    const type = block.labels[0]?.value ?? "";
    const address = `${mode === "managed" ? "" : `${mode}.`}${type}.${name}`;
    const base = this.#module.resources.get(address);
    if (!this.#accepts(address, base, headerOf(block))) return;
    const settings = whole.blocks.find(({ node }) => node.type === "lifecycle");
    const lifecycle = settings ? bodyOf(this.#file, settings.node) : EMPTY_BODY;
    const body = settings
      ? { ...whole, blocks: whole.blocks.filter(({ node }) => node.type !== "lifecycle") }
      : whole;
    this.#module.resources.set(
      address,
      base
        ? { ...base, body: mergeBodies(base.body, body), lifecycle: mergeBodies(base.lifecycle, lifecycle) }
        : { file, node, name, mode, type, body, lifecycle, ...(check !== undefined && { check }) },
    );
  }

  #local(node: Attribute): void {
    const { locals } = this.#module;
    if (this.#accepts(`local.${node.name}`, locals.get(node.name), node.nameSpan)) {
      locals.set(node.name, { file: this.#file, node });
    }
  }

  #settings(block: Block): void {
    const file = this.#file;
    for (const node of block.body.attributes) {
      if (node.name === "required_version") this.#module.requiredVersions.push({ file, node });
    }
    for (const inner of block.body.blocks) {
      if (inner.type === "backend" || inner.type === "cloud") {
        if (!this.#hasLabels(inner, inner.type === "backend" ? 1 : 0)) continue;
        const backend: Backend = this.#declaration(inner);
        if (this.#override || this.#once("A backend or cloud block", inner)) this.#module.backend = backend;
      } else if (inner.type === "required_providers") {
        if (!this.#override) this.#once("required_providers", inner);
        for (const node of inner.body.attributes)
          this.#module.requiredProviders.set(node.name, { file, node });
      } else this.#module.otherBlocks.push({ file, node: inner });
    }
  }

  #once(what: string, block: Block): boolean {
    const first = this.#singletons.get(what);
    if (first) this.#duplicate(what, first, headerOf(block));
    else this.#singletons.set(what, { file: this.#file, node: block });
    return !first;
  }

  /** An override needs something to override, and anything else must be new. */
  #accepts(what: string, base: Located<TextRange> | undefined, range: TextRange): boolean {
    if (this.#override === (base !== undefined)) return true;
    if (base) this.#duplicate(what, base, range);
    else if (this.#module.complete) {
      this.#report(range, {
        code: "override-without-base",
        message: `There is no ${what} to override.`,
        hint: "Declare it in a file that is not an override file, or remove it here.",
      });
    }
    return false;
  }

  #duplicate(what: string, first: Located<TextRange>, range: TextRange): void {
    this.#report(range, {
      code: "duplicate-declaration",
      message: `${what} is already declared at ${first.file.path}:${lineOf(first.file, first.node)}.`,
      hint: "Rename or remove one of them. To change a declaration from another file, use an override file.",
    });
  }

  #hasLabels(block: Block, count: number): boolean {
    if (block.labels.length !== count) {
      this.#report(headerOf(block), {
        code: "wrong-labels",
        message: `"${block.type}" takes ${count} label${count === 1 ? "" : "s"}, but has ${block.labels.length}.`,
        hint: `Write ${block.type}${LABEL_EXAMPLES[count]} { … }.`,
      });
      return false;
    }
    const invalid = block.labels.find((label) => !isIdentifier(label.value));
    if (invalid) {
      this.#report(invalid, {
        code: "invalid-name",
        message: `This is not a valid name in a "${block.type}" block.`,
        hint: "Start with a letter or underscore, then use only letters, digits, underscores and dashes.",
      });
    }
    return !invalid;
  }

  #unknownBlock(type: string, range: TextRange): void {
    const meant = nearest(type, Object.keys(TOP_LEVEL_BLOCKS));
    // A newer engine may know a block that is not just a slip of the finger.
    this.#report(range, {
      code: "unknown-block",
      severity: meant ? "error" : "warning",
      message: `"${type}" is not a known type of block.`,
      hint: meant ? `Did you mean "${meant}"?` : "chant ignores it. Check that your engine accepts it.",
    });
  }

  #report(range: TextRange, problem: Problem): void {
    // After a syntax error the tree is a guess, and complaints about it would mislead.
    if (this.#syntax.diagnostics.length > 0 || this.#reported++ >= MAX_FILE_DIAGNOSTICS) return;
    this.#module.diagnostics.push(diagnosticAt(this.#file, range, problem));
  }
}
