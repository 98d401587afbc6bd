import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type DriftFindings, type JsonObject, SecretSet } from "@chant/core";
import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { afterAll, expect, test } from "vitest";
import { treeOf } from "../judge.fixture.js";
import { NO_PLAIN_OUTPUTS } from "../secret-values.js";
import { idleAddresses } from "./idle-plan.js";
import { proveClean } from "./prove-clean.js";
import { decodeMessage } from "./wire.js";

const dir = mkdtempSync(join(tmpdir(), "chant-quick-"));
afterAll(() => rmSync(dir, { recursive: true }));

const field = (number: number, bytes: readonly number[]): number[] => [
  number * 8 + 2,
  bytes.length,
  ...bytes,
];
const entry = (change: number[] = []): number[] =>
  field(3, [...field(9, change), ...field(13, [...strToU8("t.a")])]);
const VERSION = [8, 3];
const START = { type: "version", ui: "1.2" };
const SUMMARY = { type: "change_summary", changes: { add: 0, operation: "plan" } };

interface Case {
  readonly before?: JsonObject;
  readonly after?: JsonObject;
  readonly tfplan?: number[];
  readonly events?: JsonObject[];
  readonly version?: number;
  readonly body?: string;
}

function prove(given: Case): Promise<DriftFindings | undefined> {
  const { tfplan = [...VERSION, ...entry()], events = [START, SUMMARY], version = 4, body = "" } = given;
  const state = (instance: JsonObject = {}): Uint8Array => {
    const instances = [{ schema_version: 0, attributes: { x: null }, ...instance }];
    return strToU8(
      JSON.stringify({ version, resources: [{ mode: "managed", type: "t", name: "a", instances }] }),
    );
  };
  const file = join(dir, "plan");
  const entries = { "tfstate-prev": state(given.before), tfstate: state(given.after) };
  writeFileSync(file, zipSync({ tfplan: Uint8Array.from(tfplan), ...entries }));
  return proveClean(
    { file, stream: events.map((event) => JSON.stringify(event)).join("\n") },
    {
      tree: treeOf({ "main.tf": `resource "t" "a" {\n${body}\n}\n` }),
      secrets: new SecretSet(),
      plainOutputs: NO_PLAIN_OUTPUTS,
      distrusts: () => false,
    },
  );
}

test("noise has its path and reason, and no values", async () => {
  const findings = await prove({ after: { attributes: { x: {} } } });
  expect(findings).toMatchObject({ resources: [], noise: [{ address: "t.a", reason: expect.any(String) }] });
  expect(findings?.noise?.[0]?.attributes).toEqual([{ path: ["x"], cause: "kept-on-apply" }]);
});

const drift = { type: "resource_drift", change: { action: "update", resource: { addr: "t.a" } } };
const typed = (value: string | null): JsonObject => ({ attributes: { x: { value, type: "string" } } });

test.each<[string, Case]>([
  ["an outside change that plans as no-op", { after: { attributes: { x: [22] } } }],
  ["an accepted change", { after: { attributes: { x: 1 } }, body: "lifecycle { ignore_changes = [x] }" }],
  ["a secret that differs", { after: { attributes: { x: "" }, sensitive_attributes: [[{ value: "x" }]] } }],
  ["a value of any type that differs", { before: typed(null), after: typed("") }],
  ["a schema upgrade", { after: { schema_version: 1 } }],
  ["another version of state", { version: 5 }],
  ["another version of plan", { tfplan: [8, 4, ...entry()] }],
  ["an action that the stream left out", { tfplan: [...VERSION, ...entry([8, 3])] }],
  ["an unknown field", { tfplan: [...VERSION, ...entry(), ...field(11, [])] }],
  ["a resource that was not planned", { tfplan: VERSION }],
  ["a stream that was cut short", { events: [START] }],
  ["an unknown event", { events: [START, { type: "novelty" }, SUMMARY] }],
  ["drift that the states do not show", { events: [START, drift, SUMMARY] }],
])("%s is left to `show`", async (_, given) => {
  expect(await prove(given)).toBeUndefined();
});

test("any bytes are decoded or refused, and a message that is cut short is refused", () => {
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 100 }), (bytes) => {
      expect(() => idleAddresses(bytes)).not.toThrow();
      const whole = Uint8Array.from(field(2, [...bytes]));
      expect(decodeMessage(whole)?.get(2)).toEqual([bytes]);
      expect(decodeMessage(whole.subarray(0, -1))).toBeUndefined();
    }),
    { seed: 1 },
  );
});
