import { rm } from "node:fs/promises";
import { ChantError } from "@chant/core";
import type { ForgeFlags } from "../forge-flags.js";
import { writeOutput } from "../report/output-files.js";
import type { Session } from "../session.js";
import { notifierFor } from "./notifier.js";
import { looksLikeApproval, outputFor, requireReplaceable } from "./plan-files.js";

interface ApprovalFlags extends ForgeFlags {
  readonly commit: string;
  readonly out?: string;
  readonly download: boolean;
}

export async function run(session: Session, flags: ApprovalFlags): Promise<number> {
  const out = flags.download ? await outputFor(session, "--out", flags.out ?? "") : undefined;
  if (out) await requireReplaceable("--out", out, looksLikeApproval);
  // However this run ends, an older file must not pass for its result.
  if (out && !out.inPlace) await rm(out.path, { force: true });

  const notifier = await notifierFor(session, flags);
  const reviewed = await notifier.reviewed(flags.commit);
  const { digest } = reviewed;
  if (out && digest !== null) {
    const approval = await notifier.download({ ...reviewed, digest });
    const problem = await writeOutput(out, `${JSON.stringify(approval, null, 2)}\n`);
    if (problem) throw new ChantError(problem);
  }
  const document = { ...reviewed, file: out && digest !== null ? out.name : null };
  session.result(document, () => [JSON.stringify({ schemaVersion: 1, ...document }, null, 2)], {
    verbatim: true,
  });
  return 0;
}
