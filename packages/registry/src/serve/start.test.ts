import { expect, test } from "vitest";
import { isLoopback } from "./listen.js";
import { accessWarnings } from "./start.js";

const LONG = ["a".repeat(20)];

// The addresses are only text here: nothing listens.
function codes(address: string, tokens: string[] | undefined, tls: boolean): string[] {
  return accessWarnings({ url: "URL", loopback: isLoopback(address) }, tokens, tls).map(({ code }) => code);
}

test.each(["127.0.0.1", "127.8.0.2", "::1", "::ffff:127.0.0.1"])("%s needs no tokens or TLS", (address) => {
  expect(codes(address, undefined, false)).toEqual([]);
  expect(codes(address, LONG, false)).toEqual([]);
});

test.each(["0.0.0.0", "::", "192.0.2.127", "::ffff:192.0.2.1", "2001:db8::1", "::1:2"])(
  "%s warns without tokens or TLS",
  (address) => {
    expect(codes(address, undefined, false)).toEqual(["registry-open"]);
    expect(codes(address, undefined, true)).toEqual(["registry-open"]);
    expect(codes(address, LONG, false)).toEqual(["registry-no-tls"]);
    expect(codes(address, LONG, true)).toEqual([]);
  },
);

test("a short token is warned of, and not shown", () => {
  const warnings = accessWarnings({ url: "URL", loopback: true }, [...LONG, "s3cret"], true);
  expect(warnings).toMatchObject([{ code: "registry-short-token" }]);
  expect(JSON.stringify(warnings)).not.toContain("s3cret");
});
