import { joinPath } from "@chant/core";
import { type HclFile, parseHclJson } from "@chant/hcl";
import { isConfigurationFile } from "../../module/file-selection.js";
import type { Module } from "../../module/module.js";
import { ParseCache } from "../../module/parse-cache.js";
import type { Root } from "../../root/root.js";
import type { EditorSession, FileView } from "../view.js";
import { type Mention, Source, type Step } from "./source.js";

/** A `module` block, by the folder that holds it. */
export interface Call {
  readonly dir: string;
  readonly name: string;
  /** Its source is an expression, so it may lead elsewhere for another root. */
  readonly computed: boolean;
}

const newParses = (): ParseCache => new ParseCache();

/** The files that one request reads. */
export class Sources {
  readonly session: EditorSession;
  /** Files that could not be read or parsed, and so may hide a use. */
  readonly broken = new Set<string>();
  readonly #files = new Map<string, Source | undefined>();

  constructor(session: EditorSession) {
    this.session = session;
  }

  file(path: string): Source | undefined {
    if (!this.#files.has(path)) {
      const text = this.session.model.host.readText(path);
      const source = text.ok ? new Source(path, text.value, this.#parse(path, text.value)) : undefined;
      if (text.ok ? source?.syntax.diagnostics.length : text.problem !== "missing") this.broken.add(path);
      this.#files.set(path, source);
    }
    return this.#files.get(path);
  }

  paths(dir: string, matches: (name: string) => boolean): string[] {
    const listing = this.session.model.host.list(dir);
    return (listing.ok ? listing.value : [])
      .filter(({ name, kind }) => kind !== "directory" && matches(name))
      .map(({ name }) => joinPath(dir, name));
  }

  /** The files of both engines: a `.tf` file that a `.tofu` file hides must stay in step with the rest. */
  module(dir: string): Source[] {
    return this.paths(dir, (name) => isConfigurationFile(name)).flatMap((path) => this.file(path) ?? []);
  }

  view(dir: string): FileView | undefined {
    for (const path of this.paths(dir, (name) => isConfigurationFile(name))) {
      const view = this.session.view(path);
      if (view) return view;
    }
    return undefined;
  }

  /** The roots whose own module is in `dir`. */
  roots(dir: string): Root[] {
    return (this.view(dir)?.uses() ?? []).filter(({ path }) => path.length === 0).map(({ root }) => root);
  }

  calls(dir: string): Call[] {
    return this.session.callersOf(dir).flatMap((caller) => {
      const view = this.view(caller);
      // Reading the caller notes its syntax errors, which may hide a call.
      this.module(caller);
      return [...(view?.module.calls.values() ?? [])].flatMap(({ name, body }) => {
        const computed = body.attributes.get("source")?.node.value.kind !== "string";
        const called: Module | undefined = view?.calledModule(name);
        return called?.dir === dir ? [{ dir: caller, name, computed }] : [];
      });
    });
  }

  #parse(path: string, text: string): HclFile {
    if (path.endsWith(".json") && !/\.(?:tf|tofu)\.json$/.test(path)) {
      return parseHclJson(text, {
        strings: /\.(?:hcl|tftest|tofutest)\.json$/.test(path) ? "template" : "literal",
      });
    }
    return this.session.keep(newParses).parse(path, text, "brief");
  }
}

/** A reference that starts with some names. */
interface Match {
  readonly mention: Mention;
  /** The step of the last of those names. */
  readonly step: Step;
}

/** The references to an object of a module, such as `["var", "x"]`. Loop variables hide it. */
export function referencesTo(files: readonly Source[], names: readonly string[]): Match[] {
  const matches: Match[] = [];
  for (const source of files) {
    if (!source.mayHold(names.at(-1) ?? "")) continue;
    for (const mention of source.links.mentions) {
      if (mention.binding || mention.role === "provider") continue;
      if (mention.node.name !== names[0] && mention.node.name !== "resource") continue;
      const steps = objectSteps(mention);
      const step = steps[names.length - 1];
      if (step && names.every((name, at) => steps[at]?.name === name)) matches.push({ mention, step });
    }
  }
  return matches;
}

/** The steps of a reference, without the optional `resource.` in front. */
export function objectSteps(mention: Mention): Step[] {
  return mention.source.steps(mention).slice(mention.node.name === "resource" ? 1 : 0);
}
