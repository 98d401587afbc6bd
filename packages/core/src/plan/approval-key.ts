import { createHmac } from "node:crypto";
import { ChantError } from "../diagnostics/error.js";
import type { Environment } from "../process/effects.js";
import type { Approval } from "./approval.js";

const VARIABLE = "CHANT_APPROVAL_KEY";

/** A shorter key could be guessed from the approval file, and then the secrets could be too. */
const SHORTEST_KEY = 16;

/** The key that binds secrets. An empty one is none: CI gives that for a secret that it withholds. */
export function approvalKey(env: Environment, given?: string): string | undefined {
  const key = given ?? env[VARIABLE];
  if (!key) return undefined;
  if (key.trim().length >= SHORTEST_KEY) return key;
  throw new ChantError({
    code: "approval-key-short",
    message: `${VARIABLE} is too short: it needs at least ${SHORTEST_KEY} characters.`,
    hint: 'Make one with "openssl rand -hex 32", and keep it as a secret of your CI.',
  });
}

/** The same variables, but for the key. Windows ignores the case of their names. */
export function withoutKey(env: Environment): Environment {
  return Object.fromEntries(Object.entries(env).filter(([name]) => name.toUpperCase() !== VARIABLE));
}

export function keyCheckOf(key: string, salt: string): string {
  return createHmac("sha256", key).update(`chant approval key check\0${salt}`).digest("hex");
}

/** The key to apply an approval with. Throws unless it is the one that the approval was made with. */
export function keyFor({ keyCheck, salt }: Approval, key: string | undefined): string | undefined {
  if (keyCheck === undefined) return undefined;
  if (key !== undefined && keyCheckOf(key, salt) === keyCheck) return key;
  throw new ChantError({
    code: key === undefined ? "approval-key-missing" : "approval-key-wrong",
    message: `The approval binds secrets with a key, and ${VARIABLE} ${key === undefined ? "is not set" : "holds another key"}.`,
    hint: `Set ${VARIABLE} to the key that "chant lifecycle plan" had, or plan and approve again.`,
  });
}
