import { installTools, mapping, prepare, type Step, shell, temp, uses } from "./actions-steps.js";
import type { WantedFiles } from "./files.js";
import type { Pipeline } from "./pipeline.js";
import { credentialsPlace } from "./places.js";
import { actionsString, expression, indent, shellWord, yamlString } from "./quote.js";
import { applyApproved, mergeShards, needToken, readShard, stepRollout } from "./scripts.js";

const WORK = "$RUNNER_TEMP";
const HEAD_REPOSITORY = "github.event.pull_request.head.repo.full_name";
const NOT_A_FORK = `${HEAD_REPOSITORY} == github.repository`;
const APPROVAL_KEY = { CHANT_APPROVAL_KEY: expression("secrets.CHANT_APPROVAL_KEY") };
const WHOLE_HISTORY = { "fetch-depth": "0" };

interface Job {
  readonly id: string;
  /** Keys that come first, such as `needs`. */
  readonly head?: readonly string[];
  readonly runner?: string | undefined;
  readonly minutes: number;
  readonly permissions?: Readonly<Record<string, "read" | "write">>;
  readonly cloud?: boolean;
  readonly steps: readonly Step[];
}

/** The workflows of GitHub Actions or Gitea Actions. */
export function actionsFiles(pipeline: Pipeline): WantedFiles {
  const path = (name: string): string => `.${pipeline.forge}/workflows/chant-${name}.yml`;
  return new Map([
    [path("plan"), plan(pipeline)],
    [path("apply"), apply(pipeline)],
    [path("drift"), drift(pipeline)],
    [path("rollout"), pipeline.rollouts.length > 0 ? rollout(pipeline) : null],
  ]);
}

function plan(pipeline: Pipeline): string[] {
  const base = `--base ${shellWord(`origin/${pipeline.base}`)}`;
  const token = forgeToken(pipeline);
  // Gitea treats a comment on a pull request as one on an issue.
  const permissions = {
    ...(pipeline.forge === "gitea" && { issues: "write" as const }),
    "pull-requests": "write",
  } as const;
  const head = [
    "# Audits and plans what a pull request affects, and keeps one comment on it up to date.",
    "name: chant plan",
    ...["on:", "  pull_request:", `    branches: [${yamlString(pipeline.base)}]`],
    "# The plan of an older commit must not replace the comment of a newer one.",
    ...mapping("concurrency", { group: `chant-plan-${expression("github.event.pull_request.number")}` }),
  ];
  return workflow(pipeline, head, [
    {
      id: "audit",
      minutes: 20,
      permissions,
      steps: [
        ...prepare(pipeline, WHOLE_HISTORY),
        shell("Audit", [`chant audit ${base} --comment`], { if: NOT_A_FORK, env: token }),
        shell("Audit a fork", [`chant audit ${base} --untrusted`], {
          if: `${HEAD_REPOSITORY} != github.repository`,
        }),
      ],
    },
    {
      id: "plan",
      head: [
        "needs: audit",
        "# It runs whatever the audit found. A fork gets no secrets, so it gets no plan.",
        `if: ${expression(`${evenAfterFailure(pipeline)} && ${NOT_A_FORK}`)}`,
      ],
      minutes: 60,
      permissions,
      cloud: true,
      steps: [
        ...prepare(pipeline, WHOLE_HISTORY),
        ...installTools(pipeline),
        credentialsPlace("plan"),
        shell("Plan", [`chant lifecycle plan ${base} --out "${WORK}/approval.json" --comment`], {
          env: { ...token, ...APPROVAL_KEY },
        }),
        uses(pipeline, "upload", {
          name: `chant-approval-${expression("github.event.pull_request.head.sha")}`,
          path: temp("approval.json"),
          "if-no-files-found": "error",
          ...overwrite(pipeline),
        }),
      ],
    },
  ]);
}

function apply(pipeline: Pipeline): string[] {
  const gitea = pipeline.forge === "gitea";
  const branches = `    branches: [${yamlString(pipeline.base)}]`;
  const commit = expression(gitea ? "github.event.pull_request.merge_commit_sha" : "github.sha");
  const trigger = gitea
    ? [
        "# Not on push: the next push would cancel an apply that is running.",
        ...["on:", "  pull_request:", "    types: [closed]", branches],
      ]
    : ["on:", "  push:", branches];
  const head = [
    "# After a merge, applies what was approved, and posts a check for each unit.",
    "name: chant apply",
  ];
  const oneRunner = [
    "if: github.event.pull_request.merged",
    "# Give this label to one runner with a capacity of 1, so that applies take turns and none is dropped.",
  ];
  const unsaved = {
    name: `chant-unsaved-state-${expression("github.run_attempt")}`,
    path: '"**/errored.tfstate"',
    "if-no-files-found": "ignore",
    "retention-days": "7",
  };
  return workflow(
    pipeline,
    [...head, ...trigger],
    [
      {
        id: "apply",
        head: gitea ? oneRunner : [],
        runner: pipeline.applyRunner,
        minutes: 360,
        // On Gitea, the right to post a check comes with the right to write code.
        permissions: { actions: "read", "pull-requests": "read", [gitea ? "contents" : "statuses"]: "write" },
        cloud: true,
        steps: [
          ...prepare(pipeline, { ...(gitea && { ref: commit }), ...WHOLE_HISTORY }),
          ...installTools(pipeline),
          ...(gitea ? [] : [waitForTurn()]),
          credentialsPlace("apply"),
          shell("Apply", applyApproved(WORK, "$COMMIT"), {
            env: { ...forgeToken(pipeline), ...APPROVAL_KEY, COMMIT: commit },
          }),
          ...(pipeline.keepUnsavedState ? [uses(pipeline, "upload", unsaved, "failure()")] : []),
        ],
      },
    ],
  );
}

/** The unfinished run that started first goes ahead. A re-run starts anew, so it queues too. */
function waitForTurn(): Step {
  const lines = [
    `oldest='map(select(.status != "completed")) | min_by([.startedAt, .number]).number'`,
    "failures=0",
    "while :; do",
    "  if first=$(gh run list --workflow chant-apply.yml --limit 100 \\",
    '    --json number,status,startedAt --jq "$oldest"); then',
    '    [ "$first" != "$GITHUB_RUN_NUMBER" ] || break',
    "    failures=0",
    '  elif [ "$((failures += 1))" -ge 10 ]; then',
    '    echo "gh cannot list the runs, so nothing was applied. Check that it is installed, then run this again." >&2',
    "    exit 1",
    "  fi",
    "  sleep 30",
    "done",
  ];
  const env = { GH_TOKEN: expression("github.token"), GH_REPO: expression("github.repository") };
  return [
    "# A plain concurrency group keeps one waiting run and cancels the rest, which would drop merges.",
    ...shell("Wait for earlier applies", lines, { env }),
  ];
}

function drift(pipeline: Pipeline): string[] {
  const shard = expression("matrix.shard");
  const numbers = Array.from({ length: pipeline.shards }, (_, at) => at + 1);
  const head = [
    "# Looks for drift, and keeps one issue for each unit that has it. It fails if something went unchecked.",
    ...scheduled("drift", pipeline.driftSchedule),
  ];
  const base = { ref: yamlString(pipeline.base) };
  const after = expression(evenAfterFailure(pipeline));
  const kept = { "if-no-files-found": "error", "retention-days": "14", ...overwrite(pipeline) };
  return workflow(pipeline, head, [
    {
      id: "drift",
      head: ["strategy:", "  fail-fast: false", "  matrix:", `    shard: [${numbers.join(", ")}]`],
      minutes: 120,
      cloud: true,
      steps: [
        ...prepare(pipeline, base),
        ...installTools(pipeline),
        credentialsPlace("drift"),
        shell("Read drift", readShard(pipeline, WORK, "$SHARD"), { env: { SHARD: shard } }),
        uses(
          pipeline,
          "upload",
          { name: `chant-shard-${shard}`, path: temp(`shard-${shard}.json`), ...kept },
          after,
        ),
      ],
    },
    {
      id: "report",
      head: ["needs: drift", `if: ${after}`],
      minutes: 20,
      permissions: { issues: "write" },
      steps: [
        ...prepare(pipeline, base),
        uses(pipeline, "download", {
          pattern: "chant-shard-*",
          "merge-multiple": "true",
          path: expression("runner.temp"),
        }),
        shell("Report", mergeShards(pipeline, WORK), { if: after, env: forgeToken(pipeline) }),
        uses(
          pipeline,
          "upload",
          { name: "chant-drift", path: `|\n    ${temp("drift.json")}\n    ${temp("drift.html")}`, ...kept },
          after,
        ),
      ],
    },
  ]);
}

function rollout(pipeline: Pipeline): string[] {
  const variable = pipeline.forge === "gitea" ? "GITEA_TOKEN" : "GH_TOKEN";
  const head = [
    "# Takes the next step of each rollout. Exit 3 means that it waits for a merge or an apply.",
    "# It needs a token of its own: a pull request from the workflow's token starts no workflow.",
    ...scheduled("rollout", pipeline.rolloutSchedule),
  ];
  const steps = pipeline.rollouts.map(({ title, args }, at) =>
    shell(`Roll out ${title}`, [needToken(variable), stepRollout(pipeline, args)], {
      ...(at > 0 && { if: expression(evenAfterFailure(pipeline)) }),
      env: { [variable]: expression("secrets.CHANT_ROLLOUT_TOKEN") },
    }),
  );
  const checkout = { ref: yamlString(pipeline.base), ...WHOLE_HISTORY };
  return workflow(pipeline, head, [
    {
      id: "rollout",
      minutes: 30,
      steps: [...prepare(pipeline, checkout), credentialsPlace("rollout"), ...steps],
    },
  ]);
}

function scheduled(name: string, cron: string): string[] {
  return [
    `name: chant ${name}`,
    ...["on:", "  schedule:", `    - cron: ${yamlString(cron)}`, "  workflow_dispatch:"],
    ...mapping("concurrency", { group: `chant-${name}` }),
  ];
}

function workflow(pipeline: Pipeline, head: readonly string[], jobs: readonly Job[]): string[] {
  const env = Object.entries(pipeline.env).map(([name, value]) => [name, actionsString(value)]);
  const run = {
    shell: "bash",
    ...(pipeline.dir !== "" && { "working-directory": actionsString(pipeline.dir) }),
  };
  return [
    ...head,
    "permissions: {}",
    ...mapping("env", Object.fromEntries(env)),
    ...["defaults:", ...indent(2, mapping("run", run))],
    "",
    "jobs:",
    ...jobs.flatMap((job, at) => [
      ...(at > 0 ? [""] : []),
      `  ${job.id}:`,
      ...indent(4, jobLines(pipeline, job)),
    ]),
  ];
}

function jobLines(pipeline: Pipeline, job: Job): string[] {
  const identity = job.cloud === true && pipeline.oidc && { "id-token": "write" };
  return [
    ...(job.head ?? []),
    `runs-on: ${yamlString(job.runner ?? pipeline.runner ?? "ubuntu-latest")}`,
    `timeout-minutes: ${job.minutes}`,
    ...mapping("permissions", { contents: "read", ...job.permissions, ...identity }),
    "steps:",
    ...indent(2, job.steps.flat()),
  ];
}

function forgeToken({ forge }: Pipeline): Record<string, string> {
  return forge === "gitea"
    ? { GITEA_TOKEN: expression("secrets.GITEA_TOKEN") }
    : { GH_TOKEN: expression("github.token") };
}

// Of the status functions, Gitea documents only always().
function evenAfterFailure({ forge }: Pipeline): string {
  return forge === "gitea" ? "always()" : "!cancelled()";
}

// For a re-run. Gitea replaces an artifact of the same name by itself.
function overwrite({ forge }: Pipeline): Record<string, string> {
  return forge === "gitea" ? {} : { overwrite: "true" };
}
