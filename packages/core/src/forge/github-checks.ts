import * as z from "zod";
import type { CommitCheck } from "./forge.js";
import type { ForgeHttp } from "./http.js";
import { time } from "./rows.js";

const statusSchema = z.object({
  id: z.number(),
  context: z.string(),
  state: z.string(),
  created_at: time,
  target_url: z.string().nullish(),
});

const runSchema = z.object({
  id: z.number(),
  name: z.string(),
  status: z.string(),
  conclusion: z.string().nullish(),
  started_at: time.nullish(),
  completed_at: time.nullish(),
  html_url: z.string().nullish(),
  check_suite: z.object({ id: z.number() }).nullish(),
  app: z.object({ slug: z.string().optional() }).nullish(),
});

const suiteSchema = z.object({ id: z.number(), head_branch: z.string().nullable() });

type Run = z.infer<typeof runSchema>;

/** The states of statuses, and the conclusions of runs. */
const STATES: ReadonlyMap<string, CommitCheck["state"]> = new Map([
  ["success", "passed"],
  ["failure", "failed"],
  ["error", "failed"],
  ["cancelled", "failed"],
  ["timed_out", "failed"],
  ["action_required", "failed"],
  ["startup_failure", "failed"],
  ["neutral", "skipped"],
  ["skipped", "skipped"],
]);

const WORST_FIRST: readonly CommitCheck["state"][] = ["failed", "pending", "passed", "skipped"];
const UNKNOWN_TIME = "1970-01-01T00:00:00.000Z";

/** A status or a run. One that has not ended has no `until`. */
interface Result {
  readonly check: CommitCheck;
  readonly from: string;
  readonly until?: string;
}

/** One result for each name, from the statuses and the check runs of the commit at `path`. */
export async function githubChecks(http: ForgeHttp, path: string, branch: string): Promise<CommitCheck[]> {
  const results = [...(await statusResults(http, path)), ...(await runResults(http, path, branch))];
  const groups = new Map<string, Result[]>();
  for (const result of results) {
    const key = result.check.name.toLowerCase();
    groups.set(key, [...(groups.get(key) ?? []), result]);
  }
  return [...groups.values()].flatMap((group) =>
    [...new Set(group.map(({ check }) => check.name))].flatMap((name) => {
      // GitHub ignores case, but two roots may differ by it alone. So another spelling can only take a pass away.
      const counted = group.filter(({ check }) => check.name === name || /failed|pending/.test(check.state));
      const check = standing(counted);
      return check ? { ...check, name } : [];
    }),
  );
}

/** A result gives way only to one that began after it ended. Of the rest, the worst stands. */
function standing(results: readonly Result[]): CommitCheck | undefined {
  // A job that a later workflow skips undoes neither a pass nor a failure.
  const ran = results.filter(({ check }) => check.state !== "skipped");
  const rank = ({ check }: Result): number => WORST_FIRST.indexOf(check.state);
  return (ran.length > 0 ? ran : results)
    .filter((each, _, all) => !all.some((other) => other !== each && each.until && other.from > each.until))
    .sort((a, b) => rank(a) - rank(b) || Date.parse(a.from) - Date.parse(b.from))[0]?.check;
}

async function statusResults(http: ForgeHttp, path: string): Promise<Result[]> {
  // The history, since the combined status folds names that differ in case.
  const all = await http.list(`${path}/statuses`, statusSchema, { needs: "read access to commit statuses" });
  const latest = new Map(all.sort((a, b) => a.id - b.id).map((status) => [status.context, status]));
  return [...latest.values()].map(({ context, state, created_at: at, target_url: url }) => ({
    check: {
      name: context,
      state: STATES.get(state) ?? "pending",
      at,
      ...(url && URL.canParse(url) && { url }),
    },
    from: at,
    until: at,
  }));
}

async function runResults(http: ForgeHttp, path: string, branch: string): Promise<Result[]> {
  const needs = "read access to checks";
  // The default filter would hide one of two jobs that share a name.
  const query = { filter: "all" };
  const runs = await http.list(`${path}/check-runs`, runSchema, { field: "check_runs", query, needs });
  const isJob = (run: Run): boolean => run.app?.slug === "github-actions";
  const jobs = runs.filter(isJob);
  const suites =
    jobs.length > 0
      ? await http.list(`${path}/check-suites`, suiteSchema, { field: "check_suites", needs })
      : [];
  // Actions makes a suite for each run of a workflow. Other apps have one a commit, whatever the branch.
  const here = new Set(suites.filter((suite) => suite.head_branch === branch).map((suite) => suite.id));
  // They may also leave a run unfinished for ever when they start another.
  const others = runs.filter((run) => !isJob(run)).sort((a, b) => a.id - b.id);
  const latest = new Map(others.map((run) => [`${run.check_suite?.id} ${run.name}`, run]));
  return [...jobs.filter((job) => job.check_suite && here.has(job.check_suite.id)), ...latest.values()].map(
    resultOf,
  );
}

function resultOf({
  name,
  status,
  conclusion,
  started_at: startedAt,
  completed_at,
  html_url: url,
}: Run): Result {
  const ended = status === "completed";
  const at = (ended ? completed_at : undefined) ?? startedAt ?? UNKNOWN_TIME;
  const state = (ended ? STATES.get(conclusion ?? "") : undefined) ?? "pending";
  return {
    check: { name, state, at, ...(startedAt && { startedAt }), ...(url && URL.canParse(url) && { url }) },
    // A skipped job can be said to start after its end.
    from: startedAt && startedAt < at ? startedAt : at,
    until: ended ? at : undefined,
  };
}
