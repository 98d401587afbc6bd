import { createHash } from "node:crypto";
import { type JsonObject, type JsonValue, REDACTED, SecretSet, stringifyJson } from "@chant/core";
import fc from "fast-check";
import { expect, it } from "vitest";
import { entry, judge, threeWay, treeOf } from "./judge.fixture.js";

const hidden = { recorded: REDACTED, live: REDACTED, desired: REDACTED, sensitive: true };
const priorOf = (
  address: string,
  type: string,
  values: JsonValue,
  sensitive_values: JsonValue = {},
): JsonObject => ({
  values: { root_module: { resources: [{ address, mode: "data", type, values, sensitive_values }] } },
});

it("hides all sides of a marked value and of its unmarked copy, and nothing else", () => {
  const side = (k: string, plain: string): JsonObject => ({ tags: { k, plain }, tags_all: { k } });
  const masks = { after_sensitive: { tags: { k: true }, tags_all: {} } };
  const reading = judge(threeWay(side("old-1", "a"), side("live-2", "b"), side("new-3", "a"), masks));
  expect(reading.resources[0]?.attributes).toMatchObject([
    { path: ["tags", "k"], ...hidden },
    { path: ["tags", "plain"], recorded: "a", live: "b" },
  ]);
  expect(reading.noise?.[0]?.attributes).toMatchObject([{ path: ["tags_all", "k"], ...hidden }]);
});

it("hides a value when the only mark is on a null, or inside an unknown", () => {
  const change = {
    before: { a: "CANARY-1", b: { k: "CANARY-2" } },
    after: { a: null },
    after_unknown: { b: true },
    after_sensitive: { a: true, b: { k: true } },
  };
  const files = { "main.tf": 'resource "t" "a" { b = t.b.c }' };
  const reading = judge({ resource_changes: [entry("t.a", "update", change)] }, { files });
  expect(reading.resources[0]?.attributes).toMatchObject([
    { live: REDACTED, desired: null },
    { live: REDACTED },
  ]);
});

it("follows the changed counterpart of a secret into other attributes", () => {
  const secrets = new SecretSet();
  secrets.add("CANARY-old");
  const live = { copy: "CANARY-new", url: "x/CANARY-new" };
  const reading = judge(threeWay({ copy: "CANARY-old", url: "none" }, live, live), { secrets });
  expect(reading.resources[0]?.attributes).toMatchObject([hidden, hidden]);
  expect(secrets.holds("CANARY-new")).toBe(false);
});

it("hides by name and by syntax, but not flags or what only describes a secret", () => {
  const side = (n: number): JsonObject => ({
    db_password: 1000 + n,
    env: [{ name: "API_TOKEN", value: `v${n}` }],
    script: `export DB_PASSWORD=p${n}`,
    url: `postgres://u:p${n}@db`,
    http_tokens: n ? "optional" : "required",
    manage_password: n === 0,
    secret_arn: `arn:aws:secretsmanager:r:1:secret:s${n}`,
  });
  const attributes = judge(threeWay(side(0), side(1), side(0))).resources[0]?.attributes ?? [];
  expect(attributes.filter((a) => a.live === REDACTED).map(({ path }) => path[0])).toEqual([
    "db_password",
    "env",
    "script",
    "url",
  ]);
  expect(attributes).toHaveLength(7);
});

it("shows the harmless members of an added element, but not an element that succeeds a secret one", () => {
  const live = { l: [{ port: 22, token: "CANARY" }] };
  expect(judge(threeWay({ l: [] }, live, live)).resources[0]?.attributes[0]?.live).toEqual({
    port: 22,
    token: REDACTED,
  });
  const secrets = new SecretSet();
  secrets.add("CANARY-old");
  const set = { l: ["m", "CANARY-new"] };
  expect(stringifyJson(judge(threeWay({ l: ["CANARY-old", "m"] }, set, set), { secrets }))).not.toContain(
    "CANARY",
  );
});

it("hides what is computed from another root's outputs, through locals and modules", () => {
  const files = {
    "main.tf": `locals { loud = upper(data.terraform_remote_state.net.outputs.pw) }
module "m" {
  source = "./m"
  in     = { a = local.loud, b = "plain" }
}`,
    "m/main.tf": 'variable "in" {}\nresource "t" "a" { tags = merge({ a = var.in.a }, { b = var.in.b }) }',
  };
  const change = { before: { tags: { a: "OLD-UP", b: "x" } }, after: { tags: { a: "NEW-UP", b: "plain" } } };
  const reading = judge({ resource_changes: [entry("module.m.t.a", "update", change)] }, { files });
  expect(reading.resources[0]?.attributes).toMatchObject([hidden, { desired: "plain" }]);
});

it("lets no planted secret survive, wherever it is known from and wherever it turns up", () => {
  const sources: ((secret: string) => JsonObject)[] = [
    (secret) => ({ prior_state: priorOf("data.t.s", "t", { a: [secret] }, { a: [true] }) }),
    (secret) => ({
      prior_state: priorOf("data.terraform_remote_state.s", "terraform_remote_state", {
        outputs: { o: secret },
      }),
    }),
    (secret) => ({ output_changes: { o: { actions: ["no-op"], before: secret, before_sensitive: true } } }),
    (secret) => ({
      variables: { v: { value: { a: secret } } },
      configuration: { root_module: { variables: { v: { sensitive: true } } } },
    }),
    (secret) => ({
      configuration: { provider_config: { p: { expressions: { token: { constant_value: secret } } } } },
    }),
    (secret) => ({
      configuration: {
        root_module: {
          module_calls: {
            m: {
              expressions: { v: { constant_value: secret } },
              module: { variables: { v: { sensitive: true } } },
            },
          },
        },
      },
    }),
  ];
  const forms: ((secret: string) => string)[] = [
    (secret) => secret,
    (secret) => `before ${secret}after`,
    (secret) => Buffer.from(`x=${secret}`).toString("base64"),
    (secret) => createHash("sha1").update(secret).digest("hex"),
    (secret) => JSON.stringify({ secret }),
    encodeURIComponent,
  ];
  const places: ((text: string) => JsonValue)[] = [
    (text) => text,
    (text) => [1, text],
    (text) => [{ a: { b: text } }],
    (text) => ({ [text]: "v" }),
    (text) => [{ [text]: true }],
  ];
  const tree = treeOf();
  fc.assert(
    fc.property(
      fc.string({ unit: "grapheme", maxLength: 8 }).map((tail) => `CANARY${tail}Z`),
      fc.constantFrom(...sources),
      fc.constantFrom(...forms),
      fc.constantFrom(...places),
      fc.nat(2),
      fc.constantFrom<JsonValue>(null, "other", [], [1], {}),
      (secret, source, form, place, side, other) => {
        const text = form(secret);
        const at = (index: number): JsonValue => ({ v: index === side ? place(text) : other });
        const parts = threeWay(at(0), at(1), at(2));
        parts.resource_changes.push(
          entry(`t.b[${JSON.stringify(text).replace(/([$%])\{/g, "$1$1{")}]`, "create"),
        );
        const reading = judge({ ...source(secret), ...parts }, { tree });
        expect(reading.resources).toHaveLength(2);
        expect(stringifyJson(reading)).not.toContain("CANARY");
        expect(stringifyJson(reading)).not.toContain(text);
      },
    ),
    { seed: 2, numRuns: 500 },
  );
});
