import { join } from "node:path";
import { checkout } from "@chant/tools";
import { Ajv2020 } from "ajv/dist/2020.js";
import { expect, test } from "vitest";
import { chant, type Project, tempDir, tempProject } from "./harness.js";
import { BACK, FORWARD, MODULE, NEW, OLD, pinRollout, root } from "./rollout.fixture.js";

const call = (version: string): string =>
  `terraform {\n  backend "local" {}\n}\nmodule "service" {\n  source  = "${MODULE}"\n  version = ${version}\n}\n`;

/** Each way of writing the pin holds the old version once. */
const moving = {
  ...root("net", "/states"),
  ...root("app", "/states", "net"),
  "dev/main.tf": `\uFEFF# Café\nlocals {\n  service = "${OLD}"\n}\n${call("local.service")}`.replaceAll(
    "\n",
    "\r\n",
  ),
  "dns/main.tf.json": JSON.stringify({
    terraform: { backend: { local: {} } },
    module: { service: { source: MODULE, version: OLD } },
  }),
};
const staying = { "loose/main.tf": call('"~> 1.0"'), "older/main.tf": call('"0.9.0"') };
const fleet = (): Project => tempProject({ ...moving, ...staying }, { git: true });
const OFFLINE = ["--canary", "dev", "--offline"];

async function expectFits(name: string, document: unknown): Promise<void> {
  const schema = await chant(["schema", name], { cwd: tempDir() });
  const valid = new Ajv2020({ strict: false }).compile(schema.json<object>());
  expect(valid(document), JSON.stringify(valid.errors)).toBe(true);
  expect(valid({})).toBe(false);
}

test("pins says who uses which version, and where it is written", async () => {
  const result = await chant(["terraform", "pins", "--json"], { cwd: fleet().dir });
  expect(result.exitCode, result.stderr).toBe(0);
  const { pins } = result.json<{ pins: Record<string, unknown>[] }>();
  expect(
    pins
      .map(({ module, unit, version, file, line }) => `${module} ${unit} ${version} ${file}:${line}`)
      .sort(),
  ).toEqual([
    `${MODULE} app ${OLD} app/main.tf:9`,
    `${MODULE} dev ${OLD} dev/main.tf:3`,
    `${MODULE} dns ${OLD} dns/main.tf.json:1`,
    `${MODULE} loose ~> 1.0 loose/main.tf:6`,
    `${MODULE} net ${OLD} net/main.tf:9`,
    `${MODULE} older 0.9.0 older/main.tf:6`,
  ]);
  await expectFits("terraform-pins", result.json());
});

test("by default it reports the waves, the diff and what it leaves alone, and changes nothing", async () => {
  const project = fleet();
  const { summary, report } = await pinRollout(project, [...FORWARD, ...OFFLINE]);
  expect(summary).toBe("0 would-open dev:next dns+net:pending app:pending");
  expect(report.skipped).toMatchObject([
    { file: "loose/main.tf", line: 6, reason: expect.stringMatching(/range/) },
    { file: "older/main.tf", line: 6, reason: expect.stringContaining("0.9.0") },
  ]);
  await expectFits("terraform-pin-rollout", report);

  const { stdout } = await chant(["terraform", "pin-rollout", ...FORWARD, ...OFFLINE], { cwd: project.dir });
  for (const shown of [`+  service = "${NEW}"`, "loose/main.tf:6", "older/main.tf:6"])
    expect(stdout).toContain(shown);
  expect(stdout).toMatch(/offline/i);
  expect(project.git("status", "--porcelain")).toBe("");
});

test("--write moves one wave a run, changes only the pins' bytes, and rolls back", async () => {
  const project = fleet();
  const write = async (pins: readonly string[]): Promise<string> => {
    const { exitCode, report } = await pinRollout(project, [...pins, ...OFFLINE, "--write"]);
    const changed = project.git("diff", "--name-only").split("\n");
    return [exitCode, report.status, ...changed].join(" ").trim();
  };
  expect(await write(FORWARD)).toBe("0 written dev/main.tf");
  expect(await write(BACK)).toBe("0 written");

  for (const files of ["dev/main.tf", "dns/main.tf.json net/main.tf", "app/main.tf"]) {
    expect(await write(FORWARD)).toBe(`0 written ${files}`);
    project.commit();
  }
  expect(await write(FORWARD)).toBe("0 complete");
  for (const [file, text] of Object.entries(moving)) expect(project.read(file)).toBe(text.replace(OLD, NEW));
  for (const [file, text] of Object.entries(staying)) expect(project.read(file)).toBe(text);
});

// Playing the demo needs a Gitea of its own; rollout.test.ts covers what it shows.
test("the demo's example has the waves that the demo tells of", async () => {
  const { summary } = await pinRollout({ dir: join(checkout, "examples/rollout") }, [...FORWARD, ...OFFLINE]);
  expect(summary).toBe("0 would-open dev:next network:pending app:pending");
});

test.concurrent.for<[string, string[], RegExp]>([
  [
    "--offline with --pull-request",
    [...FORWARD, "--offline", "--pull-request"],
    /--offline.*--pull-request|--pull-request.*--offline/,
  ],
  [
    "--write with --pull-request",
    [...FORWARD, "--write", "--pull-request"],
    /--write.*--pull-request|--pull-request.*--write/,
  ],
  ["no target", ["--module", MODULE, "--from", OLD, "--offline", "--write"], /--to/],
  [
    "a canary that depends on a later root",
    [...FORWARD, "--offline", "--write", "--canary", "app"],
    /app.*net/,
  ],
  ["a cycle", [...FORWARD, "--offline", "--write", "--depends-on", "net=app"], /cycle/i],
  [
    "a module that nothing uses",
    ["--module", `${MODULE}x`, "--from", OLD, "--to", NEW, "--offline", "--write"],
    /service\/awsx/,
  ],
])("%s is refused", async ([, args, says]) => {
  const project = fleet();
  const { exitCode, stdout, stderr } = await chant(["terraform", "pin-rollout", ...args], {
    cwd: project.dir,
  });
  expect(exitCode, stdout + stderr).toBe(1);
  expect(stdout + stderr).toMatch(says);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(project.git("status", "--porcelain")).toBe("");
});
