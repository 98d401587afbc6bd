import { readFileSync } from "node:fs";
import * as z from "zod";
import { ChantError } from "../diagnostics/error.js";
import type { Repository } from "../git/repository.js";
import { commitOf } from "../git/revisions.js";
import type { Environment } from "../process/effects.js";

/** A pull request, and the commit of it that a run is about. */
export interface PullContext {
  readonly pull: number;
  readonly commit: string;
}

const sha = z.string().regex(/^[\da-f]{40,64}$/);
const contextSchema = z.object({ pull: z.int().positive(), commit: sha });
const eventSchema = z.object({ pull_request: z.object({ number: z.number(), head: z.object({ sha }) }) });

/** What is not given comes from the CI's environment, and the commit otherwise from the checkout. */
export function pullContext(repository: Repository, env: Environment, given?: number): PullContext {
  const ci = fromCi(env);
  const checkedOut = commitOf(repository, "HEAD");
  if (given !== undefined && given !== ci?.pull) return { pull: given, commit: checkedOut };
  if (!ci) {
    throw new ChantError({
      code: "unknown-pull-request",
      message: "--comment has no number, and this is not the CI run of a pull request.",
      hint: "Give the number, as in --comment 12.",
    });
  }
  // CI often checks out a trial merge. The object names its parents even in a shallow clone.
  const [header = ""] = repository.read(["cat-file", "commit", checkedOut]).split("\n\n");
  if (checkedOut === ci.commit || header.split("\n").includes(`parent ${ci.commit}`)) return ci;
  throw new ChantError({
    code: "wrong-checkout",
    message: `The checkout is at ${checkedOut}, but this run is for commit ${ci.commit} of #${ci.pull}.`,
    hint: "Check out that commit, or a merge of it.",
  });
}

function fromCi(env: Environment): PullContext | undefined {
  if (env.CI_MERGE_REQUEST_IID) {
    const commit = env.CI_MERGE_REQUEST_SOURCE_BRANCH_SHA || env.CI_COMMIT_SHA;
    return contextSchema.safeParse({ pull: Number(env.CI_MERGE_REQUEST_IID), commit }).data;
  }
  if (!env.GITHUB_EVENT_PATH) return undefined;
  try {
    const { number, head } = eventSchema.parse(
      JSON.parse(readFileSync(env.GITHUB_EVENT_PATH, "utf8")),
    ).pull_request;
    return contextSchema.parse({ pull: number, commit: head.sha });
  } catch {
    return undefined;
  }
}
