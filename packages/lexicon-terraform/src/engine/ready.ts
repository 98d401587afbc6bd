import type { JsonObject, JsonValue } from "@chant/core";
import { withUnit } from "../terragrunt/run/unit-run.js";
import { type Prepared, withPreparedRoot } from "./prepare.js";
import type { Session } from "./session.js";

/** Why a root is made ready, and who is told of the secrets that are met on the way. */
export interface Purpose {
  /** The command whose hooks and arguments a Terragrunt unit gets. */
  readonly command: "plan" | "state";
  /** Whether `init` may run. */
  readonly init: boolean;
  /** A unit's evaluated configuration. */
  onSettings?(settings: JsonObject): void;
  /** A dependency's outputs, as `output -json` prints them. */
  onOutputs?(outputs: JsonValue): void;
  /** Terragrunt's copy of a unit or a dependency, before an engine runs in it. */
  onSession?(session: Session): void;
}

/** Runs engine commands. Its session is that of a plain root, also for a Terragrunt unit. */
export type Work<T> = (session: Session, prepared: Prepared) => Promise<T>;

/** Given the result of the first work, the apply that is to follow it, if any. That runs at most once. */
export type Sequel<T> = (result: T) => Work<void> | undefined;

/**
 * Does `work` on a root or a Terragrunt unit that is ready for commands. But for what `sequel` does, it
 * leaves the checkout as it is.
 */
export async function withReadyRoot<T>(
  session: Session,
  purpose: Purpose,
  work: Work<T>,
  sequel?: Sequel<T>,
): Promise<T> {
  if (session.root.terragrunt !== undefined) return withUnit(session, purpose, work, sequel);
  const [result, prepared] = await withPreparedRoot(
    session,
    purpose.init,
    async (prepared) => [await work(session, prepared), prepared] as const,
  );
  await sequel?.(result)?.(session, prepared);
  return result;
}
