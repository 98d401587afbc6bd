import fc from "fast-check";
import { expect, it } from "vitest";
import { isChantError } from "../diagnostics/error.js";
import { readApproval, sealApproval } from "./approval-file.js";
import { creates } from "./round.fixture.js";

const a = { id: "é a", lexicon: "toy", dependsOn: [], status: "planned" } as const;
const b = { ...a, id: "b", dependsOn: [a.id] };
const fields = {
  schemaVersion: 1,
  salt: "s",
  order: [a.id, b.id],
  units: [a, b],
  shapes: [creates(a.id, "x"), creates(b.id)],
  removed: [],
} as const;
const approval = sealApproval(fields);
const text = JSON.stringify(approval, null, 2);

function codeOf(saved: string, digest?: string): string | undefined {
  try {
    readApproval(saved, "f", { digest });
    return undefined;
  } catch (error) {
    if (!isChantError(error)) throw error;
    return error.diagnostics[0]?.code;
  }
}

it("reads BOM, CRLF, UTF-16 and any order of keys", () => {
  const windows = `\uFEFF${text.replaceAll("\n", "\r\n")}`;
  const reversed = JSON.stringify(Object.fromEntries(Object.entries(approval).reverse()));
  const wide = [Buffer.from(windows, "utf16le"), Buffer.from(windows, "utf16le").swap16()];
  for (const saved of [windows, Buffer.from(windows), ...wide, reversed]) {
    expect(readApproval(saved, "f", { digest: approval.digest })).toEqual(approval);
  }
});

it("refuses junk, a newer version, and a digest that is not the whole one", () => {
  const deep = `{"digest":"d","shapes":${"[".repeat(20_000)}${"]".repeat(20_000)}}`;
  expect(["", "{"].map((each) => codeOf(each))).toEqual(["syntax-approval", "syntax-approval"]);
  for (const junk of ["null", "[]", '{"version":4}', deep]) expect(codeOf(junk)).toBe("invalid-approval");
  expect(codeOf('{"schemaVersion":2}')).toBe("approval-too-new");
  for (const digest of ["", approval.digest.slice(0, -1), sealApproval({ ...fields, salt: "t" }).digest]) {
    expect(codeOf(text, digest)).toBe("approval-digest-mismatch");
  }
  expect(codeOf(text.replace("{", '{"__proto__":{},'))).toBe("approval-digest-mismatch");
});

it.each([
  { order: [b.id, a.id] },
  { order: [b.id, a.id], units: [b, a], shapes: [creates(b.id), creates(a.id)] },
  { order: [a.id, a.id], units: [a, a], shapes: [creates(a.id), creates(a.id)] },
  { shapes: [creates(a.id)] },
  { units: [a, { ...b, status: "deferred" as const }] },
])("refuses fields that contradict each other, whatever the digest (%#)", (change) => {
  expect(codeOf(JSON.stringify(sealApproval({ ...fields, ...change })))).toBe("invalid-approval");
});

it("refuses every edit that changes the data", () => {
  fc.assert(
    fc.property(fc.nat(text.length), fc.nat(4), fc.string({ maxLength: 3 }), (at, cut, put) => {
      const edited = text.slice(0, at) + put + text.slice(at + cut);
      if (codeOf(edited) === undefined) expect(JSON.parse(edited)).toEqual(approval);
    }),
    { seed: 7, numRuns: 500 },
  );
});
