import type { Effects, ProcessRequest, ProcessResult } from "@chant/core";
import { failure } from "./versions-package.js";

/** Runs a program, and throws if `who` is late. A late process is ended with the hook. */
export function runWithin(
  effects: Effects,
  request: ProcessRequest,
  who: string,
  timeoutMs: number,
): Promise<ProcessResult> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(
      () => reject(failure(`${who} did not answer within ${timeoutMs / 1000} s.`)),
      timeoutMs,
    );
  });
  return Promise.race([effects.run(request), late]).finally(() => clearTimeout(timer));
}
