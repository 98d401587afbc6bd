import { type Diagnostic, hasErrors } from "../diagnostics/diagnostic.js";
import { ChantError, isChantError } from "../diagnostics/error.js";
import type { CommandRequest, CommandResult } from "../lexicon/command.js";
import { hookFailure } from "../lexicon/failure.js";
import type { Lexicon } from "../lexicon/lexicon.js";
import { type HookScope, withEffects } from "../process/with-effects.js";
import { configReader } from "./config-file.js";
import { sectionOf } from "./open.js";
import type { Project, ProjectOptions } from "./project.js";
import { readProject } from "./read.js";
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
    untrusted: project.untrusted,
    modelOpener: async () => {
      const { lexicon, capability, source } = open;
      const read = await configReader();
      return (host) =>
        capability.open(host, sectionOf(read(host), lexicon.name, capability.configSchema), source.context);
    },
    selectUnits: (globs) => {
      const { units, diagnostics } = listUnits({ ...project, lexicons: [open], diagnostics: [] }, globs);
      // The command must not take a failure for an empty project.
      const failures = diagnostics.filter((each) => each.code === "lexicon-failed");
      if (failures.length > 0) throw new ChantError(...failures);
      return units;
    },
  };
  try {
    const result = await withEffects(project, scope, async (effects) =>
      (await spec.load()).run(request, effects),
    );
    const diagnostics = [...project.diagnostics, ...(result.diagnostics ?? [])];
    return { ...result, diagnostics, exitCode: hasErrors(diagnostics) ? 1 : (result.exitCode ?? 0) };
  } catch (error) {
    throw isChantError(error) ? error : new ChantError(hookFailure(call.lexicon, call.command, error));
  }
}
