import { isChantError } from "@chant/core";
import { code, type SectionDraft } from "@chant/core/internal";
import type { CommentFlags } from "../forge-flags.js";
import { type Session, say } from "../session.js";
import { notifierFor, refuseForgeFlags } from "./notifier.js";

/** Gives the section to post once the command has ended. */
export type Show = (section: SectionDraft) => void;

const FAILED = {
  audit: "## Audit\n\n**The audit failed, so this commit was not checked.**",
  plan: "## Plan\n\n**The plan failed, so there is nothing to approve.**",
} as const;

/** Runs a command, and then posts what it showed. If it throws or shows nothing, the section says so. */
export async function withComment(
  session: Session,
  flags: CommentFlags,
  name: keyof typeof FAILED,
  command: (show: Show) => Promise<number>,
): Promise<number> {
  if (flags.comment === undefined) {
    refuseForgeFlags(flags, "--comment");
    return command(() => {});
  }
  const notifier = await notifierFor(session, flags);
  const on = notifier.pullContext(flags.comment === true ? undefined : flags.comment);

  const post = async (section: SectionDraft): Promise<boolean> => {
    try {
      const outcome = await notifier.comment(on, name, section);
      if (outcome === "posted") say([`The comment on #${on.pull} is up to date.`]);
      else {
        const why = outcome === "closed" ? "it is not open" : `${on.commit} is not its last commit`;
        const message = `The comment on #${on.pull} was left as it is, since ${why}.`;
        session.warn([{ code: "comment-skipped", severity: "warning", message }]);
      }
      return true;
    } catch (error) {
      if (!isChantError(error)) throw error;
      const lead = `The comment on #${on.pull} was not written.`;
      session.warn(error.diagnostics.map((each) => ({ ...each, message: `${lead} ${each.message}` })));
      return false;
    }
  };
  // Only the code, since more people may read a comment than the log.
  const failure = (cause?: string): SectionDraft => ({
    outcome: "failed",
    render: () => `${FAILED[name]} The log of the run says why${cause ? ` (${code(cause)})` : ""}.`,
  });

  let shown = failure();
  let exitCode: number;
  try {
    exitCode = await command((section) => {
      shown = section;
    });
  } catch (error) {
    await post(failure(isChantError(error) ? error.diagnostics[0]?.code : undefined));
    throw error;
  }
  return (await post(shown)) ? exitCode : 1;
}
