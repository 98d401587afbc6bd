import type { Diagnostic } from "../diagnostics/diagnostic.js";
import { ChantError, isChantError } from "../diagnostics/error.js";
import type { Forge, ForgeChoice, PullRequest } from "../forge/forge.js";
import { openRemote, type Remote } from "../git/remote.js";
import { remoteUrl } from "../git/remote-config.js";
import { openRepository, type Repository } from "../git/repository.js";
import type { Effects } from "../process/effects.js";
import { type History, openHistory } from "./history.js";
import { branchPrefix, findPulls } from "./marker.js";
import type { RolloutOptions } from "./report.js";
import type { RolloutSubject } from "./subject.js";

export type ForgeOpener = (
  where: { remoteUrl: string; choice: ForgeChoice },
  effects: Effects,
) => Promise<Forge>;

/** The base branch of the remote, and what the forge knows of the rollout. */
export interface Source {
  readonly remote: Remote;
  readonly base: string;
  readonly history: History;
  /** Absent when none could be opened, which only a step with nothing to gate can bear. */
  readonly forge?: Forge;
  readonly pulls: readonly PullRequest[];
  readonly nextBranch: string;
  readonly diagnostics: readonly Diagnostic[];
}

/** Gives nothing if there is no remote and the options need none. */
export async function openSource(
  subject: RolloutSubject,
  folder: string,
  options: RolloutOptions,
  effects: Effects,
  openForge: ForgeOpener,
): Promise<Source | undefined> {
  const name = options.remote ?? "origin";
  const needsForge = options.mode === "pull-request" || Boolean(options.forge?.kind ?? options.forge?.url);
  const clone = cloneAt(folder, effects);
  const url = clone && remoteUrl(clone, name);
  if (!clone || url === undefined) {
    if (!needsForge && options.remote === undefined) return undefined;
    throw new ChantError({
      code: "unknown-remote",
      message: clone
        ? `This clone has no remote named ${JSON.stringify(name)}.`
        : "The project is not in a git clone.",
      hint: "Run in a clone and name its remote with --remote, or judge by the working tree with --offline.",
    });
  }

  const diagnostics: Diagnostic[] = [];
  let forge: Forge | undefined;
  try {
    forge = await openForge({ remoteUrl: url, choice: options.forge ?? {} }, effects);
  } catch (error) {
    if (needsForge || !isChantError(error)) throw error;
    const hint = error.diagnostics[0]?.hint;
    const message = `No pull request was looked for. ${error.message}`;
    diagnostics.push({ code: "no-forge", severity: "warning", message, ...(hint ? { hint } : {}) });
  }

  const remote = await openRemote(clone, name, forge?.gitEnv ?? {}, effects);
  const base = options.base ?? (await remote.defaultBranch());
  // The forge is asked before the fetch, so that every merge it tells of is in what we fetch.
  const prefix = branchPrefix(subject, base, clone.prefix);
  const found = forge ? await findPulls(forge, prefix, base) : { pulls: [], nextBranch: `${prefix}/1` };
  if (forge) {
    const opposite = branchPrefix(
      { name: subject.name, from: subject.to, to: subject.from },
      base,
      clone.prefix,
    );
    for (const { state, number } of (await findPulls(forge, opposite, base)).pulls) {
      if (state !== "open") continue;
      diagnostics.push({
        code: "opposite-rollout",
        severity: "warning",
        message: `Pull request #${number} moves this module the other way, to ${subject.from}, and is still open.`,
        hint: "Close it, unless that is the way you mean to go.",
      });
    }
  }
  effects.log.step(`fetching ${base}`);
  const tip = await remote.fetch(base);
  if (tip === undefined) {
    throw new ChantError({
      code: "unknown-ref",
      message: `The remote ${name} has no branch ${JSON.stringify(base)}.`,
      hint: 'Give --base the name of a branch there, such as "main", without the name of the remote.',
    });
  }
  const history = openHistory(remote.objects, tip, subject);
  return { remote, base, history, ...(forge ? { forge } : {}), ...found, diagnostics };
}

function cloneAt(folder: string, effects: Effects): Repository | undefined {
  try {
    return openRepository(folder, effects.env);
  } catch (error) {
    if (isChantError(error) && error.diagnostics[0]?.code === "not-a-repository") return undefined;
    throw error;
  }
}
