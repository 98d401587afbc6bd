import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { awsCredentials } from "./aws-credentials.js";
import { readProfile, readSection } from "./aws-profile.js";
import { elementTexts } from "./aws-xml.js";
import { type S3Credentials, type S3StoreOptions, s3Store } from "./s3.js";
import type { Store } from "./store.js";

const absent = { absent: true } as const;
const x = Buffer.from("x");

/** A bucket that gives these answers in order, and sends nothing. */
function scripted(
  answers: (Response | Error)[],
  options: Partial<S3StoreOptions> = {},
): { store: Store; sent: Request[] } {
  const sent: Request[] = [];
  const store = s3Store({
    bucket: "modules",
    credentials: { accessKeyId: "id", secretAccessKey: "hunter2", sessionToken: "hunter3" },
    async fetch(url, init) {
      sent.push(new Request(url, init));
      const answer = answers.shift() ?? new Error("No answer is left.");
      if (answer instanceof Error) throw answer;
      return answer;
    },
    ...options,
  });
  return { store, sent };
}

function failure(status: number, code: string, headers: Record<string, string> = {}): Response {
  return new Response(`<Error><Code>${code}</Code><Message>hunter3</Message></Error>`, { status, headers });
}

test.each([
  [{ region: "eu-west-1", path: "a b" }, "https://modules.s3.eu-west-1.amazonaws.com/a%20b/1%2Bb"],
  [{ bucket: "a.b" }, "https://s3.us-east-1.amazonaws.com/a.b/1%2Bb"],
  [{ region: "cn-north-1" }, "https://modules.s3.cn-north-1.amazonaws.com.cn/1%2Bb"],
  [{ endpoint: "http://s3.test:9000/" }, "http://s3.test:9000/modules/1%2Bb"],
  [{ endpoint: "https://s3.test", pathStyle: false }, "https://modules.s3.test/1%2Bb"],
])("addresses %j", async (options, url) => {
  const { store, sent } = scripted([new Response()], options);
  await store.put("1+b", x, absent);
  expect(sent[0]?.url).toBe(url);
  expect(sent[0]?.headers.get("authorization")).toMatch(
    /if-none-match;x-amz-content-sha256;x-amz-date;x-amz-security-token/,
  );
});

test("retries a conflict, a busy service and a broken connection", async () => {
  const { store, sent } = scripted([
    new Error("reset"),
    failure(409, "ConditionalRequestConflict"),
    failure(503, "SlowDown"),
    new Response(),
  ]);
  expect(await store.put("a", x, absent)).toBe(true);
  expect(await Promise.all(sent.map((request) => request.text()))).toEqual(["x", "x", "x", "x"]);
});

test("follows a bucket to its region, with requests in flight", async () => {
  const moved = (): Response => failure(301, "PermanentRedirect", { "x-amz-bucket-region": "eu-west-2" });
  const sent: string[] = [];
  const { store } = scripted([], {
    async fetch(url) {
      sent.push(url);
      return url.includes("eu-west-2") ? failure(404, "NoSuchKey") : moved();
    },
  });
  expect(await Promise.all([store.get("a"), store.get("b")])).toEqual([undefined, undefined]);
  expect(sent).toHaveLength(4);
});

test.each([
  [failure(403, "AccessDenied"), /s3:ListBucket.*missing object/],
  [failure(400, "ExpiredToken"), /expired/],
  [new Response("Not found", { status: 404 }), /endpoint/],
])("a refused read is explained, and is not a missing object (%#)", async (answer, hint) => {
  const error = await scripted([answer])
    .store.get("a")
    .catch((thrown: unknown) => thrown);
  expect(error).toMatchObject({ name: "ChantError", diagnostics: [{ hint: expect.stringMatching(hint) }] });
  expect(JSON.stringify(error)).not.toContain("hunter");
});

test("a listing that is cut short is an error", async () => {
  const { store } = scripted([new Response("<IsTruncated>true</IsTruncated><Key>a</Key>")]);
  await expect(store.list("")).rejects.toThrow(/list the rest/);
});

test("XML text and profile settings read back as they were written", () => {
  fc.assert(
    fc.property(fc.string({ unit: "grapheme-ascii" }), fc.stringMatching(/^[\w/+=]+$/), (text, value) => {
      const escaped = text.replaceAll("&", "&amp;").replaceAll("<", "&#x3C;").replaceAll(">", "&#62;");
      expect(elementTexts(`<Key>${escaped}</Key>`, "Key")).toEqual([text]);
      const ini = `\uFEFF[ a ]\r\n# ${text}\r\nKey = ${value} ; note\r\ns3 =\r\n  style = path\r\n[b]\r\nkey = other`;
      expect(Object.fromEntries(readSection(ini, ["a"]))).toEqual({ key: value, "s3.style": "path" });
    }),
    { seed: 1 },
  );
});

describe("credentials", async () => {
  const home = await mkdtemp(join(tmpdir(), "chant-aws-"));
  afterAll(() => rm(home, { recursive: true, force: true }));
  await mkdir(join(home, ".aws"));
  const pair = (id: string): string => `aws_access_key_id = ${id}\naws_secret_access_key = hunter2\n`;
  await writeFile(join(home, ".aws/credentials"), `[default]\n${pair("default")}[role]\n${pair("base")}`);
  await writeFile(join(home, ".aws/config"), `[profile ci]\n${pair("ci")}[profile role]\nrole_arn = arn\n`);
  const cli = `#!/bin/sh
[ "$*" = "configure export-credentials --format process" ] && [ "$AWS_PROFILE" = role ] || { echo hunter2; exit 1; }
echo "{\\"AccessKeyId\\":\\"cli-$$\\",\\"SecretAccessKey\\":\\"s\\",\\"Expiration\\":\\"$UNTIL\\"}"`;
  await writeFile(join(home, "aws"), cli, { mode: 0o755 });

  async function source(variables: Record<string, string>): Promise<() => Promise<S3Credentials>> {
    const context = {
      cwd: home,
      env: { HOME: home, PATH: home, AWS_EC2_METADATA_DISABLED: "true", ...variables },
    };
    return awsCredentials(context, await readProfile(context), "us-east-1");
  }

  test.each([
    [{ AWS_ACCESS_KEY_ID: "env", AWS_SECRET_ACCESS_KEY: "s", AWS_PROFILE: "ci" }, "env"],
    [{}, "default"],
    [{ AWS_PROFILE: "ci" }, "ci"],
  ])("%j gives %s", async (variables, accessKeyId) => {
    expect(await (await source(variables))()).toMatchObject({ accessKeyId });
  });

  test.each([
    ["2999-01-01T00:00:00+00:00", 1],
    ["2000-01-01T00:00:00+00:00", 2],
  ])("the CLI's last until %s", async (UNTIL, runs) => {
    const next = await source({ AWS_PROFILE: "role", UNTIL });
    const ids = [(await next()).accessKeyId, (await next()).accessKeyId];
    expect(ids[0]).toMatch(/^cli-/);
    expect(new Set(ids).size).toBe(runs);
  });

  test.each([
    [{ AWS_PROFILE: "typo" }, /^Found no AWS credentials for the profile typo\.$/],
    [{ HOME: "", PATH: join(home, ".aws") }, /^Found no AWS credentials\.$/],
    [{ AWS_ACCESS_KEY_ID: "id" }, /Only one of/],
  ])("none are found (%#)", async (variables, message) => {
    await expect((await source(variables))()).rejects.toThrow(message);
  });
});
