import type { WantedFiles } from "./files.js";
import type { Pipeline } from "./pipeline.js";
import { credentialsPlace } from "./places.js";
import { indent, shellWord, yamlString } from "./quote.js";
import { applyApproved, installChant, mergeShards, needToken, readShard, stepRollout } from "./scripts.js";

// GitLab keeps artifacts only from inside the checkout.
const REPORTS = "$CI_PROJECT_DIR/chant-drift";
const SAME_PROJECT = "$CI_MERGE_REQUEST_SOURCE_PROJECT_ID == $CI_MERGE_REQUEST_PROJECT_ID";
// The first of each pair is set only in a merged results pipeline.
const BASE = `--base "\${CI_MERGE_REQUEST_TARGET_BRANCH_SHA:-$CI_MERGE_REQUEST_DIFF_BASE_SHA}"`;
const HEAD = `\${CI_MERGE_REQUEST_SOURCE_BRANCH_SHA:-$CI_COMMIT_SHA}`;

/** The pipeline of GitLab CI. It uses the default stages and sets no defaults, so that it can be included. */
export function gitlabFiles(pipeline: Pipeline): WantedFiles {
  const sections = [
    [
      "# Audits and plans merge requests, applies what was approved, and runs the schedules.",
      "workflow:",
      "  auto_cancel:",
      "    # By default, a new commit would cancel an apply that is waiting for its turn.",
      "    on_new_commit: interruptible",
    ],
    ...templates(pipeline),
    ...review(pipeline),
    apply(pipeline),
    ...drift(pipeline),
    ...(pipeline.rollouts.length > 0 ? [rollout(pipeline)] : []),
  ];
  return new Map([[pipeline.gitlabFile, sections.flatMap((lines, at) => (at > 0 ? ["", ...lines] : lines))]]);
}

function templates(pipeline: Pipeline): string[][] {
  const install = [
    ...(pipeline.dir === "" ? [] : [`cd ${shellWord(`./${pipeline.dir}`)}`]),
    ...Object.entries(pipeline.env).map(([name, value]) => `export ${name}=${shellWord(value)}`),
    "work=$(mktemp -d)",
    'export CHANT_TOOLS_DIR="$work/bin" PATH="$work/bin:$PATH"',
    installChant(pipeline, "$work"),
  ];
  const identity = ["id_tokens:", "  CHANT_ID_TOKEN:", "    aud: $CI_SERVER_URL"];
  return [
    job(".chant", [
      "image: node:22",
      ...tags(pipeline.runner),
      ...["variables:", '  GIT_DEPTH: "0"'],
      "before_script:",
      ...block(install),
    ]),
    job(".chant-cloud", [
      "extends: .chant",
      ...(pipeline.oidc ? identity : []),
      "before_script:",
      ...block(install),
      ...pipeline.tools.flatMap((tool) =>
        block([`# ${yamlString(`${tool.name} ${tool.version}`)}`, ...tool.install]),
      ),
    ]),
  ];
}

function review({ base }: Pipeline): string[][] {
  const request = `$CI_PIPELINE_SOURCE == "merge_request_event" && $CI_MERGE_REQUEST_TARGET_BRANCH_NAME == "${base}"`;
  return [
    job("chant-audit", [
      ...["extends: .chant", "timeout: 20m", "interruptible: true", "needs: []"],
      ...rule(request),
      "script:",
      ...block([
        'if [ "$CI_MERGE_REQUEST_SOURCE_PROJECT_ID" = "$CI_MERGE_REQUEST_PROJECT_ID" ]; then',
        `  chant audit ${BASE} --comment`,
        "else",
        `  chant audit ${BASE} --untrusted`,
        "fi",
      ]),
    ]),
    job("chant-plan", [
      ...["extends: .chant-cloud", "timeout: 1h", "interruptible: true", "needs: [chant-audit]"],
      "# It runs whatever the audit found, and never for a fork.",
      ...rule(`${request} && ${SAME_PROJECT}`, "always"),
      "script:",
      ...indent(2, credentialsPlace("plan")),
      ...block([
        `approval="$CI_PROJECT_DIR/chant-approval-${HEAD}"`,
        'mkdir -p "$approval"',
        `chant lifecycle plan ${BASE} --out "$approval/approval.json" --comment`,
      ]),
      ...artifacts("chant-approval-*/approval.json", "on_success", "90 days"),
    ]),
  ];
}

function apply(pipeline: Pipeline): string[] {
  return job("chant-apply", [
    ...["extends: .chant-cloud", "stage: deploy", "timeout: 6h", "interruptible: false"],
    ...tags(pipeline.applyRunner),
    "# One at a time. Set the group's process mode to oldest_first, to keep the order of merges.",
    "resource_group: chant-apply",
    ...rule(`$CI_PIPELINE_SOURCE == "push" && $CI_COMMIT_BRANCH == "${pipeline.base}"`),
    "script:",
    ...indent(2, credentialsPlace("apply")),
    ...block(applyApproved("$work", "$CI_COMMIT_SHA")),
    ...(pipeline.keepUnsavedState ? artifacts("**/errored.tfstate", "on_failure", "7 days") : []),
  ]);
}

function drift(pipeline: Pipeline): string[][] {
  const several = pipeline.shards > 1;
  const folder = `mkdir -p "${REPORTS}"`;
  const when = onSchedule(pipeline, "drift");
  return [
    [
      `# Needs a pipeline schedule, such as "${pipeline.driftSchedule}", that sets CHANT_JOB to drift.`,
      ...job("chant-drift", [
        ...["extends: .chant-cloud", "timeout: 2h", "needs: []"],
        ...(several ? [`parallel: ${pipeline.shards}`] : []),
        ...rule(when),
        "script:",
        ...indent(2, credentialsPlace("drift")),
        ...block([folder, ...readShard(pipeline, REPORTS, several ? "$CI_NODE_INDEX" : "1")]),
        ...artifacts("chant-drift/", "always", "14 days"),
      ]),
    ],
    job("chant-drift-report", [
      // A later stage and no `needs`, which counts each shard towards a limit of 50.
      ...["extends: .chant", "stage: deploy", "timeout: 20m", "dependencies: [chant-drift]"],
      "resource_group: chant-drift",
      ...rule(when, "always"),
      "script:",
      ...block([folder, ...mergeShards(pipeline, REPORTS)]),
      ...artifacts("chant-drift/drift.*", "always", "14 days"),
    ]),
  ];
}

function rollout(pipeline: Pipeline): string[] {
  return [
    `# Needs a pipeline schedule, such as "${pipeline.rolloutSchedule}", that sets CHANT_JOB to rollout.`,
    ...job("chant-rollout", [
      ...["extends: .chant", "timeout: 30m", "needs: []", "resource_group: chant-rollout"],
      ...rule(onSchedule(pipeline, "rollout")),
      "script:",
      ...indent(2, credentialsPlace("rollout")),
      ...block([
        needToken("CHANT_ROLLOUT_TOKEN"),
        'export GITLAB_TOKEN="$CHANT_ROLLOUT_TOKEN"',
        "# Exit 3 means that it waits for a merge or an apply. One that stops does not hold up the others.",
        "stopped=0",
        ...pipeline.rollouts.map(({ args }) => `${stepRollout(pipeline, args)} || stopped=1`),
        '[ "$stopped" = 0 ]',
      ]),
    ]),
  ];
}

function onSchedule({ base }: Pipeline, name: string): string {
  return `$CI_PIPELINE_SOURCE == "schedule" && $CI_COMMIT_BRANCH == "${base}" && $CHANT_JOB == "${name}"`;
}

function job(name: string, lines: readonly string[]): string[] {
  return [`${name}:`, ...indent(2, lines)];
}

// A condition holds no user text but the base branch, whose name the config's schema keeps plain.
function rule(condition: string, when?: "always"): string[] {
  return ["rules:", `  - if: ${condition}`, ...(when ? [`    when: ${when}`] : [])];
}

function block(lines: readonly string[]): string[] {
  return ["  - |", ...indent(4, lines)];
}

function tags(tag: string | undefined): string[] {
  return tag === undefined ? [] : [`tags: [${yamlString(tag)}]`];
}

function artifacts(path: string, when: string, life: string): string[] {
  const fields = [`paths: [${yamlString(path)}]`, `when: ${when}`, `expire_in: ${life}`, "access: developer"];
  return ["artifacts:", ...indent(2, fields)];
}
