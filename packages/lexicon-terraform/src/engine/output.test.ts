import fc from "fast-check";
import { expect, test } from "vitest";
import { classify } from "./classify.js";
import { redactFailure } from "./failure.js";
import { engineErrors } from "./output.js";

const codeOf = (stderr: string): string =>
  classify("plan", engineErrors({ stdout: "", stderr }), () => undefined).reason.code;

test("a text error keeps its place and drops the source", () => {
  fc.assert(
    fc.property(fc.array(fc.string(), { minLength: 1 }), fc.constantFrom("\n", "\r\n"), (lines, eol) => {
      const source = lines.map((line, i) => `  ${i + 7}: ${line}`);
      const head = [
        "Warning: Old",
        "",
        "Error: Bad",
        "",
        "  with a.b,",
        '  on a b.tf line 7, in resource "a" "b":',
      ];
      const stderr = [...head, ...source, '    │ var.x is "y"', "", "Fix it.", ""].join(eol);
      expect(engineErrors({ stdout: "", stderr })).toEqual([
        { summary: "Bad", detail: "Fix it.", file: "a b.tf", line: 7 },
      ]);
    }),
    { seed: 1, numRuns: 200 },
  );
});

test("any output gives errors that have a summary", () => {
  const event = fc.jsonValue().map((diagnostic) => JSON.stringify({ diagnostic }));
  fc.assert(
    fc.property(fc.oneof(event, fc.string()), fc.string(), (stdout, stderr) =>
      engineErrors({ stdout, stderr }).every(({ summary }) => summary !== ""),
    ),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  ["Error: No valid credential sources found", "no-credentials"],
  ["Error: Error acquiring the state lock\n\nUnsupported state file format", "corrupt-state"],
  ["Error: Error acquiring the state lock\n\nAccessDenied", "access-denied"],
  [
    "Error: Failed to get existing workspaces: exceeded maximum\nnumber of attempts, 5",
    "backend-unreachable",
  ],
  ["Error: reading SSM Parameter (a): exceeded maximum number of attempts, 9", "provider-unreachable"],
  ["Error: Something new", "engine-failed"],
])("%j is %s", (stderr, code) => {
  expect(codeOf(stderr)).toBe(code);
});

test("a quote loses wrapped secrets, and the credentials in URLs", () => {
  const stderr = "Error: Odd\n\nopen\nsesame at https://me:pw@host/path?sig=abc\u001b[2J";
  const failure = classify("init", engineErrors({ stdout: "", stderr }), () => undefined);
  const { message } = redactFailure(failure, {
    redactText: (text) => text.replace("open sesame", "(sensitive)"),
  });
  expect(message).toBe("The engine's `init` failed. The engine said: Odd: (sensitive) at https://host/path");
});
