import { expect, test } from "vitest";
import { plainText, trustOf } from "./client.js";

test("plain text keeps code as it is", () => {
  expect(plainText("**a\\_b** `x\\_**` `` `y` ``\n````js\n```\n**z**\n````")).toBe(
    "a_b x\\_** `y`\n```\n**z**",
  );
});

test.each([
  [true, false, "full"],
  [true, true, "none"],
  [undefined, false, "restricted"],
  ["true", false, "none"],
])("trusted %j with --untrusted %j gives %s", (trusted, untrusted, expected) => {
  const params = { processId: null, rootUri: null, capabilities: {}, initializationOptions: { trusted } };
  expect(trustOf(params, untrusted)).toBe(expected);
});
