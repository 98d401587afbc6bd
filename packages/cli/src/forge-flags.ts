import { type Command, InvalidArgumentError, Option } from "commander";
import { wholeNumber } from "./flags.js";

export interface ForgeFlags {
  readonly remote?: string;
  readonly forge?: "github" | "gitlab" | "gitea" | "forgejo";
  readonly forgeUrl?: string;
}

export interface CommentFlags extends ForgeFlags {
  readonly comment?: true | number;
}

export interface IssueFlags extends ForgeFlags {
  readonly issues?: boolean;
  readonly maxNewIssues?: number;
}

export const MAX_NEW_ISSUES = 10;

export function addForgeOptions(command: Command): Command {
  const kinds = ["github", "gitlab", "gitea", "forgejo"];
  return command
    .option("--remote <name>", "the remote that names the forge (default: origin)")
    .addOption(new Option("--forge <kind>", "what the remote's host runs").choices(kinds))
    .option("--forge-url <url>", "the address of the forge or its API (default: from the remote)");
}

export function addCommentOptions(command: Command): Command {
  const what = "keep the result in one comment on the pull request (default: that of the CI run)";
  return addForgeOptions(command.option("--comment [number]", what, wholeNumber));
}

export function addIssueOptions(command: Command): Command {
  return addForgeOptions(
    command
      .option("--issues", "keep one issue for each drifted unit, and close it once the unit is clean")
      .option("--max-new-issues <n>", `the most issues that a run opens (default: ${MAX_NEW_ISSUES})`, cap),
  );
}

export function forgeChoice({ forge, forgeUrl }: ForgeFlags): {
  kind?: "github" | "gitlab" | "gitea";
  url?: string;
} {
  return { kind: forge === "forgejo" ? "gitea" : forge, url: forgeUrl };
}

function cap(text: string): number {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError("Give a whole number, 0 or more.");
  return Number(text);
}
