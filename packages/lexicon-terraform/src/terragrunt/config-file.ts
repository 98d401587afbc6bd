import { type Diagnostic, type FileHost, type FileResult, joinPath, parentOf } from "@chant/core";
import { type Attribute, type Body, type BodyShape, type HclFile, parseHcl, parseHclJson } from "@chant/hcl";
import type { SourceFile } from "../module/module.js";
import { RecentCache, type Retention } from "../module/recent-cache.js";
import { diagnosticAt, LoadedFile } from "../module/source-file.js";

/** The names of a unit's file. Terragrunt takes the first that exists. */
export const UNIT_FILES: readonly string[] = ["terragrunt.hcl.json", "terragrunt.hcl"];

/** A Terragrunt file, parsed. */
export interface ConfigFile {
  readonly source: SourceFile;
  readonly dir: string;
  readonly body: Body;
  /** Its first syntax error. */
  readonly problem: Diagnostic | undefined;
}

const PLAIN = { labels: 0, body: {} };
const NAMED = { labels: 1, body: {} };
const BLOCKS = {
  locals: PLAIN,
  dependencies: PLAIN,
  remote_state: PLAIN,
  dependency: NAMED,
  generate: NAMED,
  feature: NAMED,
  terraform: {
    labels: 0,
    body: { blocks: { extra_arguments: NAMED, before_hook: NAMED, after_hook: NAMED, error_hook: NAMED } },
  },
};
const NAMED_INCLUDES: BodyShape = { blocks: { ...BLOCKS, include: NAMED } };
const BARE_INCLUDE: BodyShape = { blocks: { ...BLOCKS, include: PLAIN } };

/** Reads Terragrunt files. What many units share is read, parsed and looked for once. */
export class ConfigFiles {
  readonly #host: FileHost;
  readonly #parses = new RecentCache<HclFile>();
  readonly #shared = new RecentCache<FileResult<ConfigFile>>();
  readonly #exists = new Map<string, boolean>();

  constructor(host: FileHost) {
    this.#host = host;
  }

  /** A file that units include or read. */
  shared(path: string): FileResult<ConfigFile> {
    return this.#shared.get(path, "lasting", () => {
      const value = this.read(path, "lasting");
      return { value, weight: path.length + (value.ok ? value.value.source.text.length : 0) };
    });
  }

  read(path: string, retention: Retention = "brief"): FileResult<ConfigFile> {
    const read = this.#host.readText(path);
    if (!read.ok) return read;
    const text = read.value;
    const json = path.endsWith(".json");
    const { body, diagnostics } = this.#parses.get(json ? `\0${text}` : text, retention, () => ({
      value: json ? parseJson(text) : parseHcl(text),
      weight: text.length,
    }));
    const source = new LoadedFile(path, text);
    const [first] = diagnostics;
    const problem = first && diagnosticAt(source, first, first);
    return { ok: true, value: { source, dir: parentOf(path), body, problem } };
  }

  exists(path: string): boolean {
    let found = this.#exists.get(path);
    if (found === undefined) {
      const kind = this.#host.stat(path);
      found = kind.ok && kind.value !== "other";
      this.#exists.set(path, found);
    }
    return found;
  }

  /** The file that makes a folder a unit. */
  unitFileIn(dir: string): string | undefined {
    return UNIT_FILES.map((name) => joinPath(dir, name)).find((path) => this.exists(path));
  }
}

function parseJson(text: string): HclFile {
  // An `include` may have no label, and only its content tells.
  const bare = parseHclJson(text, BARE_INCLUDE);
  const hasPath = (body: Body): boolean => {
    const path = attributeIn(body, "path");
    return path !== undefined && path.value.kind !== "object";
  };
  const isBare = bare.body.blocks.every((block) => block.type !== "include" || hasPath(block.body));
  return isBare ? bare : parseHclJson(text, NAMED_INCLUDES);
}

/** A body's attribute of a name. */
export function attributeIn(body: Body, name: string): Attribute | undefined {
  return body.attributes.find((attribute) => attribute.name === name);
}
