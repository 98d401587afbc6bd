import { setTimeout as sleep } from "node:timers/promises";
import { Client, Connection, isGrpcServiceError } from "@temporalio/client";
import { Problem } from "./problem.js";
import type { Settings } from "./settings.js";

/** gRPC's status codes. */
const STATUS = {
  cancelled: 1,
  deadline: 4,
  notFound: 5,
  denied: 7,
  exhausted: 8,
  aborted: 10,
  internal: 13,
  unavailable: 14,
  unauthenticated: 16,
} as const;
const PASSING: readonly number[] = [
  STATUS.cancelled,
  STATUS.deadline,
  STATUS.exhausted,
  STATUS.aborted,
  STATUS.internal,
  STATUS.unavailable,
];

const CONNECT_MS = 5000;
const CALL_MS = 15_000;
const PAUSE_MS = 500;

/** A client that waits, for a while, for a server that has gone away. */
export interface Server {
  readonly client: Client;
  readonly patienceMs: number;
  /** When the server last failed to answer. Nothing is known about workers before then. */
  lastOutage(): number;
  /** The request must be safe to repeat. Throws a `Problem` when the patience runs out. */
  call<T>(request: () => Promise<T>, signal?: AbortSignal): Promise<T>;
  notice(message: string): void;
}

/** Connects, and checks that the namespace can be used. */
export async function openServer(
  { namespace, connection: options }: Settings,
  patienceMs: number,
  notice: (message: string) => void = () => {},
): Promise<Server> {
  const { address } = options;
  let connection: Connection | undefined;
  try {
    // The SDK's own retries end after seconds, which a restart outlasts, so `call` takes their place.
    const channelArgs = { "grpc.max_reconnect_backoff_ms": 2000 };
    const opened = Connection.lazy({ ...options, interceptors: [], channelArgs, connectTimeout: CONNECT_MS });
    connection = opened;
    await opened.withDeadline(Date.now() + CONNECT_MS, () =>
      opened.workflowService.describeNamespace({ namespace }),
    );
  } catch (error) {
    await connection?.close();
    throw refusal(error, { namespace, connection: options });
  }

  const client = new Client({ connection, namespace });
  let lastOutage = 0;
  let lost = false;
  const call: Server["call"] = async (request, signal) => {
    let since: number | undefined;
    for (;;) {
      signal?.throwIfAborted();
      const began = Date.now();
      // The SDK never takes its listener off a signal, so each request gets a signal of its own.
      const own = new AbortController();
      const abort = (): void => own.abort();
      signal?.addEventListener("abort", abort);
      try {
        const timed = (): ReturnType<typeof request> => client.withDeadline(began + CALL_MS, request);
        const answer = await client.withAbortSignal(own.signal, timed);
        if (lost && began > lastOutage) {
          lost = false;
          notice(`Temporal at ${address} answers again.`);
        }
        return answer;
      } catch (error) {
        signal?.throwIfAborted();
        const status = statusOf(error);
        if (status === undefined || status === STATUS.notFound) throw error;
        if (!PASSING.includes(status)) throw refusal(error, { namespace, connection: options });
        since ??= Date.now();
        lastOutage = Date.now();
        if (lastOutage - since >= patienceMs) {
          const message = `Temporal at ${address} has not answered for ${patienceMs / 1000} s.`;
          throw new Problem({ code: "no-server", message, hint: "Check that the server is running." });
        }
        if (!lost && status === STATUS.unavailable) {
          lost = true;
          notice(`Lost Temporal at ${address}. Waiting up to ${patienceMs / 1000} s for it.`);
        }
        await sleep(PAUSE_MS, undefined, { signal });
      } finally {
        signal?.removeEventListener("abort", abort);
      }
    }
  };
  return { client, patienceMs, lastOutage: () => lastOutage, call, notice };
}

/** For `catch`: a workflow that has ended, or never began, is no error. */
export function unlessMissing(error: unknown): undefined {
  if (
    statusOf(error) === STATUS.notFound ||
    (error instanceof Error && error.name === "WorkflowNotFoundError")
  )
    return undefined;
  throw error;
}

function grpcCause(error: unknown): { code: number; details: string } | undefined {
  if (isGrpcServiceError(error)) return error;
  return error instanceof Error ? grpcCause(error.cause) : undefined;
}

function statusOf(error: unknown): number | undefined {
  return grpcCause(error)?.code;
}

function refusal(error: unknown, { namespace, connection: { address, apiKey } }: Settings): Problem {
  const status = statusOf(error);
  const [line = ""] = (grpcCause(error)?.details ?? (error instanceof Error ? error.message : "")).split(
    "\n",
  );
  const reason = (apiKey ? line.replaceAll(apiKey, "(the key)") : line).replace(
    /^No connection established. Last error: |\.? Resolution note:.*/g,
    "",
  );
  if (status === STATUS.notFound) {
    const message = `Temporal at ${address} has no namespace "${namespace}".`;
    return new Problem({
      code: "temporal-settings",
      message,
      hint: "Set TEMPORAL_NAMESPACE to one that it has.",
    });
  }
  if (status === undefined || PASSING.includes(status)) {
    return new Problem({
      code: "no-server",
      message: `No Temporal server answers at ${address}: ${reason}`,
      hint: 'Check the address and the TEMPORAL_TLS variables. "temporal server start-dev" starts a server to try.',
    });
  }
  const denied = status === STATUS.denied || status === STATUS.unauthenticated;
  return new Problem({
    code: "temporal-refused",
    message: `Temporal at ${address} refused the request: ${reason}`,
    hint: denied
      ? `Check TEMPORAL_API_KEY or the client certificate, and its rights in the namespace "${namespace}".`
      : "Check the server's log and its limits.",
  });
}
