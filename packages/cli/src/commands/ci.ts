import { type Diagnostic, openProject } from "@chant/core";
import { actionsFiles } from "../ci/actions.js";
import { type FileChange, planFiles, writeFiles } from "../ci/files.js";
import { gitlabFiles } from "../ci/gitlab.js";
import { nextSteps } from "../ci/next-steps.js";
import { type CiFlags, describePipeline, type Forge } from "../ci/pipeline.js";
import { plain } from "../report/style.js";
import type { Session } from "../session.js";

interface Flags extends CiFlags {
  readonly dryRun?: boolean;
  readonly check?: boolean;
  readonly force?: boolean;
}

export async function run(session: Session, flags: Flags, [forge]: readonly string[]): Promise<number> {
  const project = await openProject(session.projectOptions);
  const { pipeline, top, diagnostics } = await describePipeline(project, forge as Forge, flags);
  const wanted = pipeline.forge === "gitlab" ? gitlabFiles(pipeline) : actionsFiles(pipeline);
  const changes = planFiles(top, pipeline.dir, wanted);
  const blocked = flags.force
    ? []
    : changes.filter(({ status }) => status === "edited" || status === "foreign");
  const writes = !flags.dryRun && !flags.check && blocked.length === 0;
  if (writes) writeFiles(top, changes);

  const next = writes && changes.some(({ status }) => status === "missing") ? nextSteps(pipeline) : [];
  const severity = flags.dryRun || flags.check ? "warning" : "error";
  const document = {
    forge,
    files: changes.map((change) => ({ ...change, written: writes && change.status !== "current" })),
    next,
    diagnostics: [...diagnostics, ...blocked.map((change) => refusal(change, severity))],
  };
  session.result(
    document,
    () => {
      if (flags.dryRun) return changes.flatMap(preview);
      const lines = changes.map(
        (change) => `${(writes ? done(change) : change.status).padEnd(9)} ${change.path}`,
      );
      return next.length > 0 ? [...lines, "", "Next:", ...next.map((step) => `- ${plain(step)}`)] : lines;
    },
    { verbatim: flags.dryRun },
  );
  if (flags.check) return changes.every(({ status }) => status === "current") ? 0 : 2;
  return writes || flags.dryRun ? 0 : 1;
}

function done({ status, text }: FileChange): string {
  if (status === "current") return "unchanged";
  return text === null ? "removed" : "wrote";
}

function preview({ path, status, text }: FileChange): string[] {
  if (text === null) return [`# ${path} is no longer needed.`];
  return [`--- # ${path} (${status})`, ...text.split(/\r?\n/).map(plain)];
}

function refusal({ path, status }: FileChange, severity: "error" | "warning"): Diagnostic {
  if (status === "edited") {
    return {
      code: "ci-file-edited",
      severity,
      message: `${path} was edited outside its marked places, so chant writes no file.`,
      hint: "Compare it with --dry-run. --force replaces it, and keeps what is in the marked places.",
    };
  }
  const beside =
    path === ".gitlab-ci.yml" ? "Give --gitlab-file ci/chant.yml and include that file" : "Rename it";
  return {
    code: "ci-file-foreign",
    severity,
    message: `${path} was not written by chant for this project, so chant writes no file.`,
    hint: `${beside}, or replace it with --force.`,
  };
}
