import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { pathToFileURL } from "node:url";
import {
  formatVersion,
  newestMatching,
  parseConstraint,
  parseVersion,
  satisfiesRequiredVersion,
  type Version,
} from "@chant/registry/version";
import { engineEnv, engines } from "@chant/tools";
import { describe, expect, it, onTestFinished } from "vitest";
import { recordFits } from "../packages/lexicon-terraform/src/source/installed.js";
import { classifySource } from "../packages/lexicon-terraform/src/source/source.js";
import { type Project, run, tempProject, tryRun } from "./harness.js";

const found = await engines();
const env = await engineEnv([]);

const LISTED = [
  ...["0.1.0", "0.9.0", "1.0.0+a", "1.0.0+b", "v1.1", "1.2.0", "1.2.3", "1.2.10", "1.2.3.4", "1.10.0"],
  ...["2.5.0", "2.5.0-rc.1", "3.0.0-beta.1", "3.0.0-beta.2", "3.1.0-1", "3.2.0-rc.1+b", "nonsense"],
];

const CONSTRAINTS = [
  ...[undefined, "~> 1", "~> 0", "~> 1.2", "~> 0.1", "~> 1.2.3", "~>1.2.0", "~> 1.2.3.0", "~> 9", "1", "1.1"],
  ...[
    "1.2",
    "<= 1.2",
    "> 1.2, < 1.2.4",
    "< 1.2.3",
    "!= 2.5.0",
    ">= 1, != 2.5, != 1.10",
    "v1.2.3",
    "01.02.03",
  ],
  ...["= 1.2.3", " 1.2.3 ", "1.0.0+b", "1.2.3.0", ">= 3.0.0-beta.1", ">=3.0.0-beta.1", ">= 2.5.0-rc.1"],
  ...["~> 2.5.0-rc.1", "~>3.0.0-beta.1", "< 2.5.0-rc.1", "!=3.0.0-beta.1", "3.0.0-beta.1", "=3.0.0-beta.1"],
  ...["= 3.0.0-beta.1", " 3.0.0-beta.1 ", "v3.0.0-beta.1", "=v3.0.0-beta.1", "= v3.0.0-beta.1", "3.0-beta.1"],
  ...[
    "3.0.0beta.1",
    "3.0.0-beta.1, > 1.0.0",
    "3.0.0-beta.1,3.0.0-beta.1",
    "3.1.0-1",
    "3.2.0-rc.1",
    "3.2.0-rc.1+b",
  ],
  ...["3.2.0-rc.1+c", "3.0.0-beta.1+c", "<=3.0.0-beta.1", "3-beta.1"],
];

const DOUBTFUL = [
  ...["^1.2.0", "~1.2.0", "1.x", "*", "1 || 2", ">= 1 < 2", "", " ", "1,", ",1", "== 1", "=> 1", "V1", "1."],
  ...[
    "1.0.0-",
    "1.0.0+",
    "1.0.0-a..b",
    "1.0.0-a_b",
    "1.0.0~a",
    "9223372036854775808",
    "1.0.0 - 2.0.0",
    "> = 1",
  ],
];

// No bitbucket.org source belongs in this file: OpenTofu calls Bitbucket's API just to read one.
const SOURCES = [
  ...[
    "./a/b/c",
    "..\\a",
    "a/b/c",
    "A_b/c__d/e9",
    "a/b/C",
    "a/b/c-d",
    "-a/b/c",
    "a/b.c/d",
    "a/b",
    "a",
    ".",
    "..",
  ],
  ...["a/b/c//d", "a/b/c//../d", "a/b/c//..", "a/b/c?x=1", "a/b/c//d?x=1", "a/b/c/", `${"a".repeat(65)}/b/c`],
  ...["Reg.Test:443/a/b/c", "reg.test./a/b/c", "127.0.0.1:8080/a/b/c", "reg.test:99999/a/b/c", "bare/a/b/c"],
  ...[
    "localhost:80/a/b/c",
    "a_b.test/a/b/c",
    "xn--caf-dma.test/a/b/c",
    "café.test/a/b/c",
    "ab--c.test/a/b/c",
  ],
  ...["a..test/a/b/c", "reg.test/a/b", "github.com/a/b/c", "github.com/a", "/a/b"],
  ...[
    "gitlab.com/a/b/c",
    "git@git.test:a/b.git",
    "me@git.test:a/b.git",
    "git::me@git.test:a/b.git",
    "git::./a",
  ],
  ...["git::https://git.test/a//../b", "https://files.test/a.zip", "s3::https://files.test/a", ""],
];

/** A call's source and version, then a record's. */
const RECORDS: readonly (readonly [string, string | undefined, string, string?])[] = [
  ["./a/../m/", undefined, "./m"],
  ["./n", undefined, "./m"],
  ["a/b/c", "~> 1.0", "registry.opentofu.org/a/b/c", "1.2.0"],
  ["a/b/c", "~> 1.0", "registry.terraform.io/a/b/c", "1.2.0"],
  ["a/b/c", "~> 1.0", "a/b/c", "2.0.0"],
  ["a/b/c", "~> 1.0", "a/b/c"],
  ["a/b/c", undefined, "a/b/c", "2.0.0-rc.1"],
  ["a/b/c", "= 2.0.0-rc.1", "a/b/c", "2.0.0-rc.1"],
  ["a/b/c", ">= 2.0.0-rc.1", "a/b/c", "2.0.0-rc.2"],
  ["a/b/c", ">= 1", "a/b/c", "2.0.0-rc.2"],
  ["A/b/c", undefined, "a/b/c", "1.0.0"],
  ["Reg.Test:443/a/b/c//d/./e/", undefined, "reg.test/a/b/c//d/e", "1.0.0"],
  ["reg.test/a/b/c//d", undefined, "reg.test/a/b/c", "1.0.0"],
  ["github.com/a/b", undefined, "git::https://github.com/a/b.git"],
  ["github.com/a/b//c?ref=v1", undefined, "git::https://github.com/a/b.git//c?ref=v1"],
  ["github.com/a/b/c//d?ref=v1", undefined, "git::https://github.com/a/b.git//c/d?ref=v1"],
  ["github.com/a/b?ref=x/v1", undefined, "git::https://github.com/a/b.git?ref=x/v1"],
  ["github.com/a/b?ref=v2", undefined, "git::https://github.com/a/b.git?ref=v1"],
  ["git::github.com/a/b.git", undefined, "git::https://github.com/a/b.git"],
  [
    "git@git.test:a/b.git//c?ref=x/v1&depth=1",
    undefined,
    "git::ssh://git@git.test/a/b.git//c?depth=1&ref=x%2Fv1",
  ],
  ["git::git@git.test:/a/b", undefined, "git::ssh://git@git.test/a/b"],
  ["git::https://git.test/a?ref=v1&depth=1", undefined, "git::https://git.test/a?depth=1&ref=v1"],
  ["b.s3.eu-west-1.amazonaws.com/m.zip", undefined, "s3::https://s3.eu-west-1.amazonaws.com/b/m.zip"],
  ["b.s3-eu-west-1.amazonaws.com/m.zip", undefined, "s3::https://s3-eu-west-1.amazonaws.com/b/m.zip"],
  ["s3.amazonaws.com/b/m.zip", undefined, "s3::https://s3.amazonaws.com/b/m.zip"],
  ["www.googleapis.com/storage/v1/b/m.zip", undefined, "gcs::https://www.googleapis.com/storage/v1/b/m.zip"],
  ["/a/b", undefined, "file:///a/b"],
];

/** One call a line, so that a diagnostic's line names its call. */
function calls(list: readonly { source: string; version?: string | undefined }[]): Record<string, string> {
  const lines = list.map((call, i) => `"m${i}": ${JSON.stringify(call)}`);
  return { "main.tf.json": `{"module": {${lines.join(",\n")}}}` };
}

function version(text: string): Version[] {
  const result = parseVersion(text);
  return result.ok ? [result.value] : [];
}

/** Starts a registry in which every module has the listed versions, and gives a CLI config for it. */
async function serveRegistry(): Promise<string> {
  const home = tempProject({ "module/main.tf": "" });
  const server = createServer(({ url }, response) => {
    if (url?.endsWith("/versions")) {
      response.end(JSON.stringify({ modules: [{ versions: LISTED.map((version) => ({ version })) }] }));
    } else {
      response.writeHead(204, { "X-Terraform-Get": pathToFileURL(home.path("module")).href }).end();
    }
  }).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
  home.write({ tfrc: `host "reg.test" {\n  services = { "modules.v1" = "${url}" }\n}\n` });
  return home.path("tfrc");
}

describe.each(found)("module sources and versions on $name", ({ name, path }) => {
  const engine = name === "tofu" ? "opentofu" : "terraform";

  /** The cases on whose line `validate` finds an error. It installs nothing. */
  async function refused<T>(project: Project, cases: readonly T[]): Promise<T[]> {
    const result = await tryRun(path, ["validate", "-json"], { cwd: project.dir, env });
    const { diagnostics } = result.json<{
      diagnostics: { summary: string; range?: { start: { line: number } } }[];
    }>();
    const errors = diagnostics.filter(({ summary }) => summary !== "Module not installed");
    return cases.filter((_, i) => errors.some(({ range }) => range?.start.line === i + 1));
  }

  it("picks the version that the engine installs, and finds that its record fits", async () => {
    const wanted = CONSTRAINTS.map((version) => ({ source: "reg.test/a/b/c", version }));
    const project = tempProject(calls(wanted));
    const options = { cwd: project.dir, env: { ...env, TF_CLI_CONFIG_FILE: await serveRegistry() } };
    const { stdout } = await tryRun(path, ["get", "-no-color"], options);
    const installed = wanted.map(
      (_, i) => new RegExp(`^Downloading \\S+ (\\S+) for m${i}\\.`, "m").exec(stdout)?.[1],
    );
    for (const [i, text] of CONSTRAINTS.entries()) {
      const constraint = text === undefined ? undefined : parseConstraint(text);
      if (constraint?.ok === false) throw new Error(`${text}: ${constraint.error.message}`);
      const picked = newestMatching(LISTED.flatMap(version), constraint?.value, engine);
      expect.soft(picked && formatVersion(picked), text).toBe(installed[i]);
    }

    // The records are written only when every call could be installed.
    const met = wanted.filter((_, i) => installed[i] !== undefined);
    project.write(calls(met));
    await run(path, ["get"], options);
    const records: { Key: string; Source: string; Version: string }[] = JSON.parse(
      project.read(".terraform/modules/modules.json"),
    ).Modules;
    const fitting = met.filter((call, i) =>
      records.some((it) => it.Key === `m${i}` && recordFits(call, it, engine)),
    );
    expect(fitting).toEqual(met);
  });

  it("refuses the constraints that the engine refuses", async () => {
    const project = tempProject(calls(DOUBTFUL.map((version) => ({ source: "reg.test/a/b/c", version }))));
    expect(DOUBTFUL.filter((text) => !parseConstraint(text).ok)).toEqual(await refused(project, DOUBTFUL));
  });

  it("reads required_version as the engine does", async () => {
    const own = (await run(path, ["version", "-json"], { cwd: tempProject({}).dir, env })).json<{
      terraform_version: string;
    }>().terraform_version;
    const texts = [
      own,
      `!= ${own}`,
      `> ${own}`,
      `~> ${own}`,
      "~> 0",
      "~> 1.0",
      "~> 1.0.0",
      ">= 1.0.0-beta.1",
    ];
    const blocks = texts.map((text) => `terraform { required_version = "${text}" }\n`);
    const unmet = texts.filter((text) => {
      const constraint = parseConstraint(text);
      return constraint.ok && version(own).some((it) => !satisfiesRequiredVersion(it, constraint.value));
    });
    expect(unmet).toEqual(await refused(tempProject({ "main.tf": blocks.join("") }), texts));
  });

  it("classifies sources as the engine does", async () => {
    const plain = tempProject(calls(SOURCES.map((source) => ({ source }))));
    expect
      .soft(SOURCES.filter((it) => classifySource(it).kind === "invalid"))
      .toEqual(await refused(plain, SOURCES));
    // Only a registry source may have a version.
    const versioned = tempProject(calls(SOURCES.map((source) => ({ source, version: "1.0.0" }))));
    expect(SOURCES.filter((it) => classifySource(it).kind !== "registry")).toEqual(
      await refused(versioned, SOURCES),
    );
  });

  it("finds stale the records that the engine finds stale", async () => {
    const Modules = RECORDS.map(([, , Source, Version], i) => ({ Key: `m${i}`, Source, Version, Dir: "m" }));
    const project = tempProject({
      ...calls(RECORDS.map(([source, version]) => ({ source, version }))),
      "m/main.tf": "",
      ".terraform/modules/modules.json": JSON.stringify({ Modules }),
    });
    const stale = RECORDS.filter(
      ([source, version, Source, Version]) => !recordFits({ source, version }, { Source, Version }, engine),
    );
    expect(stale).toEqual(await refused(project, RECORDS));
  });
});
