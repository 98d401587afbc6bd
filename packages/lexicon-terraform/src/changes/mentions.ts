import { childrenOf, type Expression, parseTemplate, referencesIn, type Value, values } from "@chant/hcl";
import type { Located, SourceFile } from "../module/module.js";
import { LoadedFile } from "../module/source-file.js";
import type { Bindings } from "../scope/scope.js";
import { fileFunction, mayReadFiles, pathName, type Site, touchesFiles } from "./sites.js";

/** In a mention's text, a stretch that is not known. No path holds this character. */
export const GAP = "\u0000";
/** At the start of a mention's text, the module's folder. Any other text starts from the root's. */
export const MODULE = "\u0001";

/** A path that configuration reads or names. */
export interface Mention {
  readonly text: string;
  /** `named` is a path that may be no more than a place to work in, or no path at all. */
  readonly use: "file" | "listing" | "packed" | "named" | "source";
  /** Of a listing. */
  readonly glob?: string;
  readonly site: Site;
  /** The templates that lead to it, innermost first. */
  readonly templates: readonly string[];
}

/** What a search for paths may ask. */
interface Surroundings {
  evaluate(expression: Located<Expression>, bindings: Bindings): Value;
  /** The files at a mention's text that may read more files. */
  templatesAt(text: string): readonly SourceFile[];
  /** Counts one step. False once the limit is reached. */
  step(): boolean;
}

interface Frame {
  readonly file: SourceFile;
  readonly bindings: Bindings;
  readonly templates: readonly string[];
}

const MAX_ALTERNATIVES = 256;
const WORD_BREAK = /[\s"'`;|&<>()=,]+/;
/** They give a path that leads where their argument does. */
const SAME_PLACE: ReadonlySet<string> = new Set(["abspath", "pathexpand", "sensitive", "nonsensitive"]);

/** Finds the paths that one argument reads or names, in every branch that may be taken. */
export function mentionsAt(site: Site, bindings: Bindings, around: Surroundings): Mention[] {
  const search = new Search(site, around);
  search.run({ file: site.file, bindings, templates: [] }, 0);
  return search.found;
}

class Search {
  readonly found: Mention[] = [];
  readonly #site: Site;
  readonly #around: Surroundings;

  constructor(site: Site, around: Surroundings) {
    this.#site = site;
    this.#around = around;
  }

  run(frame: Frame, depth: number): void {
    const { node, use, loops, workingDir } = this.#site;
    const loop = loops[depth];
    if (loop) {
      for (const [key, value] of this.#elements(loop.collection, frame)) {
        const iterator = values.object(new Map(Object.entries({ key, value })));
        this.run(bind(frame, [[loop.name, iterator]]), depth + 1);
      }
      return;
    }
    this.#walk(node, frame, use === undefined || use === "command" || use === "input");
    if (use === undefined || use === "output") return;
    const texts = this.#texts(node, frame);
    if (use !== "command") {
      for (const text of texts) this.#add(text, use === "input" ? "named" : use, frame);
      return;
    }
    const dirs = workingDir ? this.#texts(workingDir, frame) : [];
    for (const word of texts.flatMap((text) => text.split(WORD_BREAK))) {
      const path = word.replaceAll("*", GAP);
      if (word === "" || /^[-/]/.test(word) || word.includes(MODULE) || dirs.length === 0) {
        this.#add(path.slice(Math.max(0, path.indexOf(MODULE))), "named", frame);
      } else for (const dir of dirs) this.#add(`${dir}/${path}`, "named", frame);
    }
  }

  #add(text: string, use: Mention["use"], { templates }: Frame, glob?: string): void {
    if (text === "" && use !== "listing") return;
    this.found.push({ text, use, site: this.#site, templates, ...(glob !== undefined && { glob }) });
  }

  /** `naming` is false inside what a file function is given, since the function says how that is used. */
  #walk(node: Expression, frame: Frame, naming: boolean): void {
    if (!touchesFiles(node) || !this.#around.step()) return;
    if (node.kind === "call" && fileFunction(node.name)) {
      this.#call(node, frame);
      for (const [at, arg] of node.args.entries()) this.#walk(arg, frame, at > 0 && arg.kind === "object");
    } else if (node.kind === "for") {
      this.#walk(node.collection, frame, naming);
      const parts = [node.key, node.value].filter((part) => part !== undefined);
      if (![...parts, node.condition].some((part) => part && touchesFiles(part))) return;
      for (const inner of this.#iterations(node, frame)) {
        if (node.condition) this.#walk(node.condition, inner, naming);
        if (node.condition && this.#decide(node.condition, inner) === false) continue;
        for (const part of parts) this.#walk(part, inner, naming);
      }
    } else if (node.kind === "conditional") {
      this.#walk(node.condition, frame, naming);
      for (const branch of this.#branches(node, frame)) this.#walk(branch, frame, naming);
    } else if (node.kind === "template") {
      const named = naming && childrenOf(node).some(startsAtPath);
      if (named) this.#name(node, frame);
      this.#parts(node.parts, frame, naming);
    } else {
      // As in format("%s/src", path.module) or join("/", [path.module, "src"]).
      const args =
        node.kind === "call" ? node.args.flatMap((arg) => (arg.kind === "tuple" ? arg.items : arg)) : [];
      if (naming && node.kind === "call" && /^(?:format|join)$/.test(node.name) && args.some(startsAtPath)) {
        for (const text of this.#texts(node, frame)) {
          for (const word of text.split(WORD_BREAK))
            if (word.includes("/") || word === GAP) this.#add(word, "named", frame);
        }
      }
      for (const child of childrenOf(node)) this.#walk(child, frame, naming);
    }
  }

  #name(node: Expression, frame: Frame): void {
    for (const text of this.#texts(node, frame, true)) {
      const words = text.split(WORD_BREAK).filter((word) => word.includes(MODULE) || word.includes("./"));
      // A path that is the whole text may hold spaces.
      if (/^\.\//.test(text) || text.startsWith(MODULE)) words.push(text);
      for (const word of new Set(words)) {
        const start = word.includes(MODULE) ? word.indexOf(MODULE) : word.search(/\.+\//);
        this.#add(word.slice(Math.max(0, start)).replaceAll("*", GAP), "named", frame);
      }
    }
  }

  #parts(parts: Extract<Expression, { kind: "template" }>["parts"], frame: Frame, naming: boolean): void {
    for (const part of parts) {
      if (part.kind === "interpolation") this.#walk(part.expression, frame, naming);
      else if (part.kind === "template-if") {
        this.#walk(part.condition, frame, naming);
        this.#parts([...part.whenTrue, ...part.whenFalse], frame, naming);
      } else if (part.kind === "template-for") {
        this.#walk(part.collection, frame, naming);
        if (!touchesFiles({ ...part, kind: "template" })) continue;
        for (const inner of this.#iterations(part, frame)) this.#parts(part.parts, inner, naming);
      }
    }
  }

  #call(node: Extract<Expression, { kind: "call" }>, frame: Frame): void {
    const name = fileFunction(node.name);
    const [first, second] = node.args;
    if (!first) return;
    const texts = node.expandLast && !second ? [GAP] : this.#texts(first, frame);
    for (const text of texts) {
      if (name === "fileset") {
        for (const glob of second ? this.#texts(second, frame) : [GAP])
          this.#add(text, "listing", frame, glob);
      } else if (name === "templatestring") {
        // A text that is not known yet leaves a trace, so that it is asked for again with values.
        if (text === GAP) this.#add(GAP, "named", frame);
        else if (mayReadFiles(text)) this.#render(new LoadedFile(frame.file.path, text), second, frame);
      } else {
        this.#add(text, "file", frame);
        if (name !== "templatefile") continue;
        for (const file of this.#around.templatesAt(text)) this.#render(file, second, frame);
      }
    }
  }

  #render(file: SourceFile, variables: Expression | undefined, frame: Frame): void {
    // The engines stop a template that calls itself for ever; one level of it shows the files it reads.
    if (frame.templates.filter((path) => path === file.path).length > 1) return;
    const { expression } = parseTemplate(file.text);
    const given = variables && this.#evaluate(variables, frame);
    const known = given && "entries" in given ? given.entries : undefined;
    const bindings = new Map<string, Value>();
    for (const { root } of referencesIn(expression)) bindings.set(root, known?.get(root) ?? unknown());
    this.#walk(expression, { file, bindings, templates: [file.path, ...frame.templates] }, false);
  }

  /** Every text that an expression may give, or that the collection it gives may hold. */
  #texts(node: Expression, frame: Frame, whole = false): string[] {
    const path = frame.bindings.has("path") ? undefined : pathName(node);
    if (path) return [path === "module" ? MODULE : "."];
    if (node.kind === "string") return [node.value];
    if (node.kind === "parentheses") return this.#texts(node.inner, frame);
    if (node.kind === "tuple") return node.items.flatMap((item) => this.#texts(item, frame));
    if (node.kind === "object") {
      const paths = node.items.filter(({ key }) => key.kind !== "string" || isPathKey(key.value));
      return paths.flatMap(({ value }) => this.#texts(value, frame));
    }
    if (node.kind === "conditional")
      return this.#branches(node, frame).flatMap((each) => this.#texts(each, frame));
    if (node.kind === "call" && node.args[0] && SAME_PLACE.has(node.name))
      return this.#texts(node.args[0], frame);
    if (node.kind !== "template") return textsOf(this.#evaluate(node, frame));
    const directive = node.parts.some((part) => part.kind !== "text" && part.kind !== "interpolation");
    if (directive && !whole) return textsOf(this.#evaluate(node, frame));
    return this.#joined(node.parts, frame);
  }

  #joined(parts: Extract<Expression, { kind: "template" }>["parts"], frame: Frame): string[] {
    let texts = [""];
    for (const part of parts) {
      let pieces: string[];
      if (part.kind === "text") pieces = [part.value];
      else if (part.kind === "interpolation") pieces = this.#texts(part.expression, frame);
      else if (part.kind === "template-if") {
        pieces = [...this.#joined(part.whenTrue, frame), ...this.#joined(part.whenFalse, frame)];
      } else pieces = this.#iterations(part, frame).flatMap((inner) => this.#joined(part.parts, inner));
      if (pieces.length === 0 && parts.length > 1) pieces = [""];
      const choices = texts.length * pieces.length > MAX_ALTERNATIVES ? [GAP] : [...new Set(pieces)];
      texts = texts.flatMap((text) => choices.map((piece) => text + piece));
    }
    return texts;
  }

  #branches(node: Extract<Expression, { kind: "conditional" }>, frame: Frame): Expression[] {
    const taken = this.#decide(node.condition, frame);
    return taken === undefined ? [node.whenTrue, node.whenFalse] : [taken ? node.whenTrue : node.whenFalse];
  }

  #decide(condition: Expression, frame: Frame): boolean | undefined {
    const value = this.#evaluate(condition, frame);
    return value.kind === "bool" ? value.value : undefined;
  }

  #iterations(
    loop: Pick<Extract<Expression, { kind: "for" }>, "keyName" | "valueName" | "collection">,
    frame: Frame,
  ): Frame[] {
    return this.#elements(loop.collection, frame).map(([key, value]) =>
      bind(frame, [
        ...(loop.keyName ? [[loop.keyName.value, key] as const] : []),
        [loop.valueName.value, value],
      ]),
    );
  }

  #elements(collection: Expression, frame: Frame): (readonly [Value, Value])[] {
    const value = this.#evaluate(collection, frame);
    if (value.kind === "null" || !this.#around.step()) return [];
    if ("entries" in value) return [...value.entries].map(([key, item]) => [values.string(key), item]);
    if (!("items" in value)) return [[unknown(), unknown()]];
    return value.items.map((item, at) => [value.kind === "set" ? item : values.number(at), item]);
  }

  #evaluate(node: Expression, { file, bindings }: Frame): Value {
    return this.#around.step() ? this.#around.evaluate({ file, node }, bindings) : unknown();
  }
}

/** A value of which nothing is known. */
export function unknown(): Value {
  return values.unknown("it is not known");
}

function bind(frame: Frame, names: readonly (readonly [string, Value])[]): Frame {
  return { ...frame, bindings: new Map([...frame.bindings, ...names]) };
}

function startsAtPath(node: Expression): boolean {
  if (node.kind === "parentheses") return startsAtPath(node.inner);
  if (node.kind === "conditional") return startsAtPath(node.whenTrue) || startsAtPath(node.whenFalse);
  if (node.kind !== "call") return pathName(node) !== undefined;
  return (SAME_PLACE.has(node.name) || node.name === "dirname") && node.args.some(startsAtPath);
}

/** The parts of a Lambda module's `source_path` objects that are paths. */
function isPathKey(key: string): boolean {
  return /^(?:path|\w+_requirements)$/.test(key);
}

function textsOf(value: Value): string[] {
  if (value.kind === "string") return [value.value];
  if (value.kind === "unknown") return [(value.prefix ?? "") + GAP];
  if (value.kind === "bool") return [String(value.value)];
  if (value.kind === "number") return [value.value.toString()];
  if (value.kind === "null") return [];
  if ("items" in value) return value.items.flatMap(textsOf);
  return [...value.entries].flatMap(([key, item]) => (isPathKey(key) ? textsOf(item) : []));
}
