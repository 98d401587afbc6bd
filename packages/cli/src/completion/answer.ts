import { homedir } from "node:os";
import { resolve } from "node:path";
import type { Command } from "commander";
import { quoteFor, splitLine } from "./bash-words.js";
import { type Candidate, type Position, positionIn } from "./position.js";
import { gitRefs, unitIds } from "./project-values.js";

/**
 * Answers a completion script: `files`, `folders` or `words`, then a line for each word.
 * Bash sends the line up to the cursor and the part of it to replace. Other shells send unquoted words.
 */
export async function answer(program: Command, [shell, ...given]: readonly string[]): Promise<string[]> {
  const [line = "", replaced = ""] = given;
  const words = (shell === "bash" ? splitLine(line).words : given).slice(1);
  const position = positionIn(program, words);
  const { kind } = position.wanted;
  if (kind === "files" || kind === "folders") return [kind];

  // A broken project is for a command to report, not for Tab.
  const found = (await candidatesAt(position).catch(() => []))
    .map(({ text, summary = "" }) => ({
      text: position.lead + text,
      summary: summary.replace(/\p{Cc}/gu, " "),
    }))
    .filter(({ text }) => text.startsWith(words.at(-1) ?? "") && !/\p{Cc}/u.test(text));
  if (shell === "bash") {
    // Bash keeps what comes before an = or a colon.
    const kept = splitLine(line.slice(0, line.length - replaced.length));
    return ["words", ...found.map(({ text }) => quoteFor(kept.open, text.slice(kept.words.at(-1)?.length)))];
  }
  const lines = found.map(({ text, summary }) => {
    const [word, separator] = shell === "zsh" ? [text.replace(/[\\:]/g, "\\$&"), ":"] : [text, "\t"];
    return summary ? word + separator + summary : word;
  });
  return ["words", ...lines];
}

async function candidatesAt({ wanted, dir = "." }: Position): Promise<readonly Candidate[]> {
  if (wanted.kind === "words") return wanted.words;
  const cwd = resolve(dir.replace(/^~(?=\/|$)/, () => homedir()));
  return (wanted.kind === "units" ? await unitIds(cwd) : gitRefs(cwd)).map((text) => ({ text }));
}
