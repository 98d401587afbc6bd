import * as z from "zod";

// These values are written into YAML and shell scripts, where each has to stay on one line.
const line = z
  .string({ error: "expected text; put a version such as 1.10 in quotes" })
  .min(1)
  .refine((text) => !/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\ufeff\ufffe\uffff]/u.test(text), "expected one line of text");

// Forges read a branch filter as a pattern, and expand variables in it.
const branch = z
  .string()
  .refine(
    (text) => /^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_./-]*$/u.test(text) && !/\.\.|\/[/.]|[./]$/.test(text),
    "expected a branch name of letters, digits and _ . / -",
  );

const CRON_RANGES = [
  [0, 59],
  [0, 23],
  [1, 31],
  [1, 12],
  [0, 6],
] as const;

function isCron(text: string): boolean {
  const fields = text.split(" ");
  const fits = (part: string, [low, high]: readonly [number, number]): boolean => {
    const match = /^(?:\*|(\d\d?)(?:-(\d\d?))?)(?:\/[1-9]\d?)?$/.exec(part);
    const from = Number(match?.[1] ?? low);
    const to = Number(match?.[2] ?? high);
    return match !== null && low <= from && from <= to && to <= high;
  };
  return (
    fields.length === CRON_RANGES.length &&
    CRON_RANGES.every((range, at) => fields[at]?.split(",").every((part) => fits(part, range)))
  );
}

const cron = z.string().refine(isCron, 'expected five cron fields in numbers, such as "17 3 * * 1-5"');
const label = z.string().regex(/^\w[\w.-]*$/, "expected a runner's label, such as ubuntu-latest");

const rollout = z
  .strictObject({
    module: line.describe("The module's source."),
    from: line.describe("The version to leave."),
    to: line.describe("The version to reach."),
    canary: z.array(line).optional().describe("The units of the first wave."),
    soak: line.optional().describe("How long a wave stays applied before the next, such as 2h."),
    args: z.array(line).optional().describe("More arguments for the rollout command."),
    lexicon: line.optional().describe("Whose rollout command to run, if several lexicons have one."),
  })
  .refine(({ from, to }) => from !== to, "from and to are the same version");

/** The `ci` section of the config. */
export const ciConfigSchema = z.strictObject({
  install: line.optional().describe("Where pipelines install chant from: a git URL or a tarball."),
  base: branch.optional().describe("The branch that is applied. The default is main."),
  shards: z
    .int()
    .min(1)
    .max(100)
    .optional()
    .describe("How many jobs share the drift check. The default is 2."),
  driftSchedule: cron.optional().describe("When drift is checked, in cron syntax."),
  rolloutSchedule: cron.optional().describe("When each rollout takes a step, in cron syntax."),
  rollouts: z.array(rollout).optional().describe("The rollouts to drive."),
  runner: label.optional().describe("The label or tag of the runners."),
  applyRunner: label.optional().describe("The label or tag of the runner that applies."),
  oidc: z.boolean().optional().describe("Give an identity token to the jobs that reach the cloud."),
  keepUnsavedState: z
    .boolean()
    .optional()
    .describe("After a failed apply, keep state that could not be saved as an artifact. It holds secrets."),
  gitlabFile: z
    .string()
    .regex(
      /^(?!(?:.*\/)?\.(?:\.?|git)\/)(?:[\w.-]+\/)*[\w.-]+\.ya?ml$/,
      "expected a path such as ci/chant.yml",
    )
    .optional()
    .describe("The GitLab file to write, from the top of the repository. The default is .gitlab-ci.yml."),
});

/** One rollout that a pipeline drives. */
export interface CiRollout {
  readonly module: string;
  readonly from: string;
  readonly to: string;
  readonly canary?: readonly string[];
  readonly soak?: string;
  readonly args?: readonly string[];
  readonly lexicon?: string;
}

/** The checked `ci` section of the config. */
export interface CiConfig {
  readonly install?: string;
  readonly base?: string;
  readonly shards?: number;
  readonly driftSchedule?: string;
  readonly rolloutSchedule?: string;
  readonly rollouts?: readonly CiRollout[];
  readonly runner?: string;
  readonly applyRunner?: string;
  readonly oidc?: boolean;
  readonly keepUnsavedState?: boolean;
  readonly gitlabFile?: string;
}
