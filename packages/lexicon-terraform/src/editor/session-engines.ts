import {
  type Constraint,
  compareVersions,
  formatVersion,
  parseConstraint,
  parseVersion,
  satisfiesRequiredVersion,
  type Version,
} from "@chant/registry/version";
import { openSession, runEngine } from "../engine/session.js";
import type { Engine, Module } from "../module/module.js";
import type { Root } from "../root/root.js";
import { FETCH_ACTION, ProviderService } from "../schema/providers/service.js";
import { runnable } from "../schema/providers/trust.js";
import type { EngineKnowledge } from "./session.js";
import type { EditorSession } from "./view.js";

/** Asks the real engines, in the background. */
export function engineKnowledge(session: EditorSession): EngineKnowledge {
  const { workspace } = session;
  const providers = new ProviderService(session);
  const installed = new Map<string, string | undefined>();
  const ask = async (key: string, named: Root): Promise<void> => {
    // Lets the request that led here be answered first.
    await new Promise(setImmediate);
    const root = runnable(named, workspace, session.model);
    if (!root) return;
    const banner = await workspace.background("Finding the engine's version", async (effects) =>
      runEngine(openSession(session.model, root, effects), ["version"], { cwd: await effects.tempDir() }),
    );
    const version = parseVersion(/^(?:OpenTofu|Terraform) v(\S+)/m.exec(banner)?.[1] ?? "");
    if (!version.ok) return;
    installed.set(key, formatVersion(version.value));
    workspace.refresh();
  };
  return {
    engineVersion(root, module) {
      const key = `${root.engine} ${root.binary}`;
      if (!installed.has(key)) {
        installed.set(key, undefined);
        // An engine that cannot tell its version counts as not installed.
        ask(key, root).catch(() => undefined);
      }
      return installed.get(key) ?? newestAllowed(module);
    },
    providers: (root, module, uses) => providers.schemas(root, module, uses),
    changed: (events) => providers.changed(events),
    execute: ({ name, args }) => (name === FETCH_ACTION ? providers.fetch(args) : undefined),
  };
}

const FIRST_RELEASE: Readonly<Record<Engine, bigint>> = { opentofu: 1006n, terraform: 0n };

/** A release of the newest minor version that `required_version` allows. Undefined when it sets no limit. */
export function newestAllowed({ requiredVersions, engine }: Module): string | undefined {
  const constraints = requiredVersions.flatMap(({ node: { value } }): Constraint[] => {
    const parsed = value.kind === "string" ? parseConstraint(value.value) : undefined;
    return parsed?.ok ? [parsed.value] : [];
  });
  const allowed = (texts: readonly string[]): Version[] =>
    texts.flatMap((text) => {
      const parsed = parseVersion(text);
      return parsed.ok && constraints.every((each) => satisfiesRequiredVersion(parsed.value, each))
        ? [parsed.value]
        : [];
    });
  if (allowed(["1.999.0"]).length > 0) return undefined;
  const near = constraints.flatMap(({ clauses }) =>
    clauses.flatMap(
      ({
        operator,
        version: {
          segments: [major = 0n, minor = 0n, patch = 0n],
        },
      }) => [
        `${major}.${minor}.${operator === ">" ? patch + 1n : patch}`,
        `${major}.${minor}.0`,
        `${major}.${minor - 1n}.0`,
      ],
    ),
  );
  const newest = allowed([...near, "0.15.0"])
    .sort(compareVersions)
    .at(-1);
  const [major = 0n, minor = 0n] = newest?.segments ?? [];
  // A limit below OpenTofu's first release was written for Terraform.
  return newest && major * 1000n + minor >= FIRST_RELEASE[engine] ? formatVersion(newest) : undefined;
}
