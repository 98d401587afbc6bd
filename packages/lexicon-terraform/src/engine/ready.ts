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

/** Does `work` on a root or a Terragrunt unit that is ready for commands, and leaves the checkout as it is. */
export function withReadyRoot<T>(session: Session, purpose: Purpose, work: Work<T>): Promise<T> {
  return session.root.terragrunt === undefined
    ? withPreparedRoot(session, purpose.init, (prepared) => work(session, prepared))
    : withUnit(session, purpose, work);
}
