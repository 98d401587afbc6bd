import type { WorkflowHandle, WorkflowStartOptions } from "@temporalio/client";
import {
  defaultPayloadConverter,
  type Payload,
  WorkflowExecutionAlreadyStartedError,
} from "@temporalio/common";
import { type Server, unlessMissing } from "./server.js";

export type HistoryEvent = NonNullable<Awaited<ReturnType<WorkflowHandle["fetchHistory"]>>["events"]>[number];

/** A workflow's events from the first, as they happen, until it ends. No worker is needed to read them. */
export async function* eventsOf(
  server: Server,
  workflowId: string,
  signal?: AbortSignal,
): AsyncGenerator<HistoryEvent> {
  const { workflowService, options } = server.client;
  let nextPageToken: Uint8Array | undefined;
  do {
    const request = {
      namespace: options.namespace,
      execution: { workflowId },
      waitNewEvent: true,
      nextPageToken,
    };
    const page = await server
      .call(() => workflowService.getWorkflowExecutionHistory(request), signal)
      .catch(unlessMissing);
    yield* page?.history?.events ?? [];
    nextPageToken = page?.nextPageToken;
  } while (nextPageToken?.length);
}

/** What a workflow of this type was started with, if the server has it. */
export async function inputOf<T>(
  server: Server,
  type: string,
  workflowId: string,
  signal?: AbortSignal,
): Promise<T | undefined> {
  for await (const { workflowExecutionStartedEventAttributes: started } of eventsOf(
    server,
    workflowId,
    signal,
  )) {
    return started?.workflowType?.name === type ? contentOf<T>(started.input) : undefined;
  }
  return undefined;
}

export function contentOf<T>(payloads: { payloads?: Payload[] | null } | null | undefined): T | undefined {
  const [first] = payloads?.payloads ?? [];
  return first && defaultPayloadConverter.fromPayload<T>(first);
}

/** Starts a workflow once, even if the server's first answer is lost. */
export async function startOnce(
  server: Server,
  type: string,
  options: WorkflowStartOptions,
  signal?: AbortSignal,
): Promise<void> {
  const start = (): Promise<unknown> =>
    server.client.workflow.start(type, { ...options, workflowIdReusePolicy: "REJECT_DUPLICATE" });
  await server.call(start, signal).catch((error: unknown) => {
    if (!(error instanceof WorkflowExecutionAlreadyStartedError)) throw error;
  });
}
