import { createHash } from "node:crypto";
import type { Forge, PullRequest } from "../forge/forge.js";
import type { RolloutSubject } from "./subject.js";

/** What the branches of one rollout start with. `project` is the project's folder in the repository. */
export function branchPrefix(
  { name, from, to }: Pick<RolloutSubject, "name" | "from" | "to">,
  base: string,
  project: string,
): string {
  const hash = createHash("sha256").update(JSON.stringify([name, from, to, base, project]));
  const words = `${name}-${to}`.toLowerCase().replace(/[^a-z0-9]+/g, "-");
  const slug = words.slice(-40).replace(/^-|-$/g, "") || "module";
  return `chant/rollout/${slug}-${hash.digest("hex").slice(0, 10)}`;
}

/** The pull requests of a rollout, oldest first, and the first branch that has had none. */
export async function findPulls(
  forge: Forge,
  prefix: string,
  base: string,
): Promise<{ readonly pulls: readonly PullRequest[]; readonly nextBranch: string }> {
  const pulls: PullRequest[] = [];
  for (let count = 1; ; count++) {
    const nextBranch = `${prefix}/${count}`;
    const found = await forge.pullRequests(nextBranch);
    if (found.length === 0) return { pulls, nextBranch };
    // One that was merged elsewhere moved nothing here.
    const here = found.map((pull) =>
      pull.state === "merged" && pull.base !== base ? { ...pull, state: "closed" as const } : pull,
    );
    const live = here.filter((pull) => pull.state !== "closed");
    pulls.push(...(live.length > 0 ? live.reverse() : here.slice(0, 1)));
  }
}

/** The line by which a commit is known again after a rebase. */
export function trailerOf(branch: string): string {
  return `Chant-Rollout: ${branch}`;
}

/** Records in a body which reverts a person chose to go past. If it is lost, they are asked again. */
export function markerOf(retried: readonly number[]): string {
  return `<!-- chant-rollout${retried.length > 0 ? ` retried=${retried.join(",")}` : ""} -->`;
}

export function retriedIn({ body }: PullRequest): number[] {
  return /<!-- chant-rollout retried=([\d,]+) -->/.exec(body)?.[1]?.split(",").map(Number) ?? [];
}
