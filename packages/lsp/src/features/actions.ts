import type { Lens } from "@chant/core";
import type {
  CodeAction,
  CodeActionParams,
  CodeLens,
  Command,
  ExecuteCommandParams,
} from "vscode-languageserver";
import { type Asked, refusal } from "../request.js";
import type { Workspace } from "../workspace.js";
import { quickFixes } from "./findings.js";

/** Its arguments are the project's folder, the lexicon, the action's name, and then the action's own. */
export const ACTION_COMMAND = "chant.action";

export function lenses(asked: Asked): CodeLens[] | undefined {
  const { editor, model, session, file, sheet } = asked;
  return editor.lenses?.(model, file, session).map((lens) => ({
    range: sheet.range(lens.range),
    command: commandOf(asked, lens),
  }));
}

export function codeActions(asked: Asked, params: CodeActionParams): (CodeAction | Command)[] {
  return [...quickFixes(asked, params), ...lensActions(asked, params)];
}

/** The actions of the file's lenses, for editors that show no lenses. */
function lensActions(asked: Asked, { context }: CodeActionParams): Command[] {
  const { editor, model, session, file, client } = asked;
  if (context?.only || client.can.textDocument?.codeLens) return [];
  const commands = (editor.lenses?.(model, file, session) ?? []).filter((lens) => lens.action);
  return [...new Map(commands.map((lens) => [JSON.stringify(lens.action), commandOf(asked, lens)])).values()];
}

export async function execute(workspace: Workspace, params: ExecuteCommandParams): Promise<null> {
  const given: unknown[] = params.arguments ?? [];
  const [root, lexicon, name, ...args] = given.every((each) => typeof each === "string") ? given : [];
  if (params.command !== ACTION_COMMAND || root === undefined || name === undefined) {
    throw refusal(`The only command is ${ACTION_COMMAND}, with a project's folder, a lexicon and an action.`);
  }
  const project = workspace.opened(root);
  await project?.ready;
  const session = project?.sessions.find((each) => each.name === lexicon);
  if (!session) throw refusal(`No open project at ${root} has the lexicon "${lexicon}".`);
  await session.execute({ name, args });
  return null;
}

function commandOf({ project, lexicon }: Asked, { title, action }: Lens): Command {
  if (!action) return { title, command: "" };
  return {
    title,
    command: ACTION_COMMAND,
    arguments: [project.host.root, lexicon.name, action.name, ...action.args],
  };
}
