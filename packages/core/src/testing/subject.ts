import { mkdirSync, mkdtempSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Diagnostic } from "../diagnostics/diagnostic.js";
import { diskHost } from "../files/disk-host.js";
import type { FileHost } from "../files/host.js";
import { memoryHost } from "../files/memory-host.js";
import { isPlainPath } from "../files/paths.js";
import { recordingHost } from "../files/recording-host.js";
import type { ModelSource } from "../lexicon/changes.js";
import type { Lexicon } from "../lexicon/lexicon.js";
import type { Dependency, Entity, ModelCapability, Unit } from "../lexicon/model.js";
import type { Effects } from "../process/effects.js";
import { findProgram } from "../process/find-program.js";
import { withEffects } from "../process/with-effects.js";
import { Violation } from "./check.js";
import type { Sample } from "./sample.js";

export type Files = Sample["files"];

/** All that a model says of a project. */
export interface Reading {
  readonly units: readonly Unit[];
  readonly edges: readonly Dependency[];
  readonly entities: readonly Entity[];
  readonly diagnostics: readonly Diagnostic[];
}

export interface Opened {
  readonly model: unknown;
  readonly source: ModelSource;
}

const SHORTEST_SECRET = 12;

/** A lexicon with its sample, and a scratch folder that lasts for one check. */
export class Subject {
  readonly cacheDir: string;
  /** All that any hook has logged. */
  readonly logs: string[] = [];

  constructor(
    readonly lexicon: Lexicon,
    readonly capability: ModelCapability<unknown, unknown>,
    readonly sample: Sample,
    readonly seed: number,
    readonly scratch: string,
  ) {
    this.cacheDir = join(scratch, "cache");
    mkdirSync(join(scratch, "home"), { recursive: true });
  }

  /** A fresh model over the host. */
  open(host: FileHost, overrides: Pick<Partial<Sample>, "config" | "env"> = {}): Opened {
    const { config: section = {}, env: own } = { ...this.sample, ...overrides };
    const parsed = this.capability.configSchema.safeParse(section);
    if (!parsed.success)
      throw new Violation(
        `The sample's config is invalid: ${parsed.error.message}`,
        "parse it with configSchema",
      );
    const env = { PATH: process.env.PATH, HOME: join(this.scratch, "home"), ...own };
    const context = { env, findProgram: (name: string) => findProgram(name, host.root, env) };
    const source = { host, config: parsed.data, context };
    return { source, model: this.capability.open(host, parsed.data, context) };
  }

  read(host: FileHost): Reading {
    const { model } = this.open(host);
    const { units, diagnostics } = this.capability.units(model);
    const graph = this.capability.dependencies?.(model);
    const built = this.capability.buildRoots(
      model,
      units.filter((unit) => !unit.signalOnly),
    );
    return {
      units,
      edges: [...(graph?.edges ?? []), ...(graph?.possible ?? [])],
      entities: built.entities,
      diagnostics: [...diagnostics, ...(graph?.diagnostics ?? []), ...built.diagnostics],
    };
  }

  /** Undefined if the lexicon throws, which is for the truncation check to report. */
  tryRead(files: Files): Reading | undefined {
    try {
      return this.read(memoryHost(files));
    } catch {
      return undefined;
    }
  }

  /** Writes the files to a new folder. */
  onDisk(files: Files = this.sample.files): FileHost {
    const root = mkdtempSync(join(this.scratch, "project-"));
    for (const [path, content] of Object.entries(files)) {
      if (!isPlainPath(path))
        throw new Violation(
          `The sample's path "${path}" is not plain.`,
          'look for ".", ".." or a leading slash in it',
        );
      mkdirSync(dirname(join(root, path)), { recursive: true });
      if (typeof content === "object" && "link" in content) symlinkSync(content.link, join(root, path));
      else writeFileSync(join(root, path), content);
    }
    return diskHost(root);
  }

  /** Calls a hook with real effects. */
  call<T>({ source }: Opened, hook: (effects: Effects) => Promise<T>, signal?: AbortSignal): Promise<T> {
    const note = (text: string): void => void this.logs.push(text);
    const machine = { env: source.context.env, cacheDir: this.cacheDir, untrusted: false };
    return withEffects(machine, { log: { step: note, warn: note }, ...(signal && { signal }) }, hook);
  }

  /** Refuses a sample with which a check could pass and prove nothing. */
  checkSample(): void {
    const { files, secret, config, env } = this.sample;
    const refuse = (problem: string): never => {
      throw new Violation(`The sample ${problem}`, "build the sample's files as they are");
    };
    const { host, looks } = recordingHost(memoryHost(files));
    const { units, entities, diagnostics } = this.read(host);
    const error = diagnostics.find((each) => each.severity === "error");
    if (error) refuse(`is not valid: ${error.file ?? "."}:${error.line ?? 1}: ${error.message}`);
    if (units.length === 0) refuse("has no units.");
    if (entities.length === 0) refuse("has no entities.");
    if (typeof secret !== "string" || secret.length < SHORTEST_SECRET)
      refuse(`needs a secret of ${SHORTEST_SECRET} characters or more.`);
    const texts = [...looks.values()].flatMap(({ kind, path }) => {
      const text = kind === "read" ? host.readText(path) : undefined;
      return text?.ok ? [text.value] : [];
    });
    const inSettings = JSON.stringify([config, env]).includes(JSON.stringify(secret).slice(1, -1));
    if (!inSettings && !texts.some((text) => text.includes(secret)))
      refuse("does not hold its secret: not in a file that the model reads, nor in config or env.");
  }
}
