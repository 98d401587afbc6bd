import type { ProjectOptions } from "@chant/core";
import type { Session } from "../session.js";

/** Takes the key out of the environment, so that no lexicon finds it there and no process inherits it. */
export function takeApprovalKey({ projectOptions }: Session): {
  readonly key: string | undefined;
  readonly options: ProjectOptions;
} {
  const key = process.env.CHANT_APPROVAL_KEY;
  delete process.env.CHANT_APPROVAL_KEY;
  const { CHANT_APPROVAL_KEY: _, ...env } = projectOptions.env ?? process.env;
  return { key, options: { ...projectOptions, env } };
}
