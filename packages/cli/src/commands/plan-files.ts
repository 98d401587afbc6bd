import { readFile } from "node:fs/promises";
import { ChantError, isChantError } from "@chant/core";
import { checkOutputs, type Output } from "../report/output-files.js";
import type { Session } from "../session.js";

export function looksLikeApproval(text: string): boolean {
  return text.includes('"digest"') && text.includes('"salt"');
}

export async function outputFor(session: Session, flag: string, name: string): Promise<Output> {
  try {
    const [output] = name === "" ? [] : await checkOutputs(session.cwd, [`text=${name}`]);
    if (output) return output;
  } catch (error) {
    if (!isChantError(error)) throw error;
    throw new ChantError(
      ...error.diagnostics.map((each) => ({ ...each, message: each.message.replace("--output", flag) })),
    );
  }
  throw new ChantError({
    code: "invalid-output",
    message: `${flag} names no file.`,
    hint: "Give it a path.",
  });
}

/** The older file is removed before the plan, so a slip such as `--out main.tf` would plan to destroy. */
export async function requireReplaceable(
  flag: string,
  output: Output,
  isOurs: (text: string) => boolean,
): Promise<void> {
  const text = output.inPlace ? "" : await readFile(output.path, "utf8").catch(() => "");
  if (text.trim() === "" || isOurs(text)) return;
  throw new ChantError({
    code: "invalid-output",
    message: `${flag} names a file that holds something else, and it would be replaced.`,
    hint: "Name another file, or remove that one first.",
  });
}
