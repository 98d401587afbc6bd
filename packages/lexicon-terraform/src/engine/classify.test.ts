import { expect, test } from "vitest";
import { classify } from "./classify.js";

function reasonOf(...summaries: string[]): [string, boolean] {
  const errors = summaries.map((summary) => ({ summary, detail: "" }));
  const { code, transient = false } = classify("plan", errors, () => undefined).reason;
  return [code, transient];
}

test.each([
  ["reading IAM Role (r): StatusCode: 400, api error Throttling: Rate exceeded", "throttled", true],
  ["googleapi: Error 403: Quota exceeded, rateLimitExceeded", "throttled", true],
  ["reading S3 Bucket (b): https response error StatusCode: 503, RequestID: 1", "service-failed", true],
  ["reading x: read tcp 127.0.0.1:1: connection reset by peer", "provider-unreachable", true],
  ["reading x: exceeded maximum number of attempts, 9", "provider-unreachable", true],
  [
    "reading x: maximum number of attempts, dial tcp: lookup typo: no such host",
    "provider-unreachable",
    false,
  ],
  ["Failed to get existing workspaces: dial tcp: connection refused", "backend-unreachable", true],
  ["Failed to get existing workspaces: S3 bucket does not exist. NoSuchBucket", "backend-unreachable", false],
  ["Failed to install provider: unexpected EOF", "install-failed", true],
  ["Failed to install provider: 502 Bad Gateway", "install-failed", true],
  ["Failed to query available provider packages: no releases match", "install-failed", false],
  ["reading x: StatusCode: 403, AccessDenied", "access-denied", false],
  ['Unsupported argument: "throttling_rate_limit" is not expected here', "invalid-root", false],
  ["Something new", "engine-failed", false],
])("%s", (summary, code, transient) => {
  expect(reasonOf(summary)).toEqual([code, transient]);
});

test("one lasting error makes the failure last", () => {
  expect(reasonOf("api error Throttling: Rate exceeded", "AccessDenied")).toEqual(["throttled", false]);
});
