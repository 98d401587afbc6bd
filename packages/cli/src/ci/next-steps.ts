import type { Pipeline } from "./pipeline.js";

/** What the files cannot set up by themselves. */
export function nextSteps(pipeline: Pipeline): string[] {
  const { forge, gitlabFile, base } = pipeline;
  const rollouts = pipeline.rollouts.length > 0;
  const schedule = (name: string, cron: string): string =>
    `Add a pipeline schedule "${cron}" on ${base} that sets CHANT_JOB to ${name}.`;
  const ofForge = {
    github: [],
    gitea: [
      `Give the label ${pipeline.applyRunner} to one runner with a capacity of 1. Applies wait for it.`,
    ],
    gitlab: [
      "Set the masked variable GITLAB_TOKEN to a project token with the api scope.",
      "Set the process mode of the resource group chant-apply to oldest_first.",
      schedule("drift", pipeline.driftSchedule),
      ...(rollouts ? [schedule("rollout", pipeline.rolloutSchedule)] : []),
      ...(gitlabFile === ".gitlab-ci.yml" ? [] : [`Include ${gitlabFile} from .gitlab-ci.yml.`]),
    ],
  };
  return [
    'Add your cloud login at each ">>> chant" mark.',
    'Set the secret CHANT_APPROVAL_KEY to the output of "openssl rand -hex 32".',
    ...(rollouts
      ? ["Set the secret CHANT_ROLLOUT_TOKEN to a token that may push and open pull requests."]
      : []),
    ...ofForge[forge],
    `Merge these files through a pull request: a direct push to ${base} has no approval, and fails.`,
  ];
}
