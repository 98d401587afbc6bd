import { type Diagnostic, hasErrors } from "../diagnostics/diagnostic.js";
import { ChantError, isChantError } from "../diagnostics/error.js";
import type { CommandRequest, CommandResult } from "../lexicon/command.js";
import { hookFailure } from "../lexicon/failure.js";
import type { Lexicon } from "../lexicon/lexicon.js";
import { type HookScope, withEffects } from "../process/with-effects.js";
import { type Project, type ProjectOptions, readProject } from "./project.js";
import { listUnits } from "./units.js";

/** The descriptors of the lexicons that a project names, with none of their capabilities loaded. */
export async function describeLexicons(
  options: ProjectOptions,
): Promise<{ readonly lexicons: readonly Lexicon[]; readonly diagnostics: readonly Diagnostic[] }> {
  const { loaded, diagnostics } = await readProject(options);
  return { lexicons: loaded, diagnostics };
}

/** Which command to run, and with what. */
export interface CommandCall extends Pick<CommandRequest<unknown>, "args" | "flags"> {
  readonly lexicon: string;
  readonly command: string;
}

/** Runs one of a lexicon's own commands. Whatever it throws becomes a `ChantError`. */
export async function runLexiconCommand(
  project: Project,
  call: CommandCall,
  scope: HookScope = {},
): Promise<CommandResult & { readonly exitCode: number }> {
  const open = project.lexicons.find(({ lexicon }) => lexicon.name === call.lexicon);
  const spec = new Map(Object.entries(open?.lexicon.commands ?? {})).get(call.command);
  if (!open || !spec) {
    throw new ChantError(...project.diagnostics, {
      code: "no-such-command",
      message: `This project has no lexicon "${call.lexicon}" with a command "${call.command}".`,
      hint: "List the lexicon under `lexicons` in the config.",
    });
  }
  const request: CommandRequest<unknown> = {
    model: open.model,
    args: call.args,
    flags: call.flags,
    selectUnits: (globs) => listUnits({ ...project, lexicons: [open] }, globs).units,
  };
  try {
    const result = await withEffects(project, scope, async (effects) =>
      (await spec.load()).run(request, effects),
    );
    if (!Array.isArray(result?.lines) || typeof result.data !== "object")
      throw new Error("it gave no data and lines");
    return { ...result, exitCode: hasErrors(result.diagnostics ?? []) ? 1 : (result.exitCode ?? 0) };
  } catch (error) {
    throw isChantError(error) ? error : new ChantError(hookFailure(call.lexicon, call.command, error));
  }
}
