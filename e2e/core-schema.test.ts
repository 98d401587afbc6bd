import { engineEnv, engines } from "@chant/tools";
import { describe, expect, test } from "vitest";
import { NEWEST } from "../packages/lexicon-terraform/src/schema/core/dialect.js";
import { type CoreSchema, coreSchema } from "../packages/lexicon-terraform/src/schema/core/index.js";
import type { AttributeSchema, BodySchema } from "../packages/lexicon-terraform/src/schema/schema.js";
import { run, tempProject, tryRun } from "./harness.js";

/** No engine takes this argument. Its refusal proves that a body was read, and stops a backend unconfigured. */
const CANARY = "zz_canary";

const REFUSAL =
  /(?:argument named|[Bb]locks of type|block type name|argument name) "(\w+)" (?:is not expected|are not expected|is reserved)/g;

function sample({ type, syntax, choices, nested }: AttributeSchema): string {
  if (syntax === "type") return "string";
  if (syntax) return choices?.[0] ?? "[]";
  if (nested) return "null";
  if (type.kind === "list") return '["x"]';
  if (type.kind === "map") return '{ x = "x" }';
  return type.kind === "bool" ? "true" : type.kind === "number" ? "1" : '"x"';
}

/** Every argument of a body, and of its blocks. */
function everything(body: BodySchema): string {
  const lines = [...body.attributes].flatMap(([name, each]) =>
    each.readOnly ? [] : [`${name} = ${sample(each)}`],
  );
  for (const [name, block] of body.blocks) {
    // These are read by label, and have tests of their own.
    if (["backend", "key_provider", "method"].includes(name)) continue;
    const labels = block.labels.map((label) => (label === "name" ? `"${name}"` : '"terraform_data"'));
    lines.push(`${name} ${labels.join(" ")} {\n${everything(block.body)}\n}`);
  }
  return lines.join("\n");
}

function refused(output: string): string[] {
  return [
    ...new Set([...output.replaceAll(/\s+/g, " ").matchAll(REFUSAL)].map(([, name = ""]) => name)),
  ].sort();
}

/** The paths of what a body has and another lacks. */
function extras(body: BodySchema, other: BodySchema): string[] {
  return [
    ...[...body.attributes.keys()].filter((name) => !other.attributes.has(name)),
    ...[...body.blocks].flatMap(([name, block]) => {
      const twin = other.blocks.get(name);
      return twin ? extras(block.body, twin.body) : [name];
    }),
  ];
}

const env = await engineEnv([]);

describe.each(await engines())("the core schema against $name", ({ name, path }) => {
  const engine = name === "tofu" ? "opentofu" : "terraform";
  const rival = name === "tofu" ? "terraform" : "opentofu";
  const core = coreSchema({ engine, version: NEWEST[engine] });
  const other = coreSchema({ engine: rival, version: NEWEST[rival] });
  const labelled = (schema: CoreSchema, type: string): [string, BodySchema][] => [
    ...(schema.labelled.get(type) ?? []),
  ];

  async function validate(text: string): Promise<string> {
    const cwd = tempProject({ "main.tf": text }).dir;
    const { stdout, stderr } = await tryRun(path, ["validate", "-no-color"], { cwd, env });
    return stdout + stderr;
  }

  test("describes the pinned version", async () => {
    const { stdout } = await run(path, ["version"], { cwd: tempProject({}).dir, env });
    expect(stdout).toContain(` v${NEWEST[engine]}.`);
  });

  test("the engine takes every argument and block of the language", async () => {
    expect(refused(await validate(`${everything(core.file)}\n${CANARY} = 1\n`))).toEqual([CANARY]);
  });

  test("the engine refuses the top-level blocks and arguments that only the other has", async () => {
    for (const type of ["terraform", "variable", "output", "import"]) {
      const [own, theirs] = [core.file.blocks.get(type), other.file.blocks.get(type)];
      if (!own || !theirs) throw new Error(`There is no ${type} block.`);
      const text = `${type} ${own.labels.length > 0 ? '"x"' : ""} {\n${everything(theirs.body)}\n${CANARY} = 1\n}\n`;
      expect(refused(await validate(text)), type).toEqual([...extras(theirs.body, own.body), CANARY].sort());
    }
  });

  test("the engine takes every argument of provisioners, connections and built-in types", async () => {
    const connection = core.file.blocks.get("resource")?.body.blocks.get("connection")?.body;
    const bodies = [
      ...labelled(core, "provisioner").map(
        ([type, body]) =>
          `resource "terraform_data" "${type}" {\nprovisioner "${type}" {\n${everything(body)}\n${CANARY}_${type.slice(0, 4)} = 1\n}\n}`,
      ),
      `resource "terraform_data" "connection" {\nprovisioner "local-exec" {\ncommand = "x"\nconnection {\n${connection && everything(connection)}\n${CANARY}_connection = 1\n}\n}\n}`,
      ...[...core.builtIn].map(
        ([type, body]) =>
          `${type === "terraform_data" ? "resource" : "data"} "${type}" "x" {\n${everything(body)}\n${CANARY}_${type} = 1\n}`,
      ),
    ];
    const names = refused(await validate(`${bodies.join("\n")}\n`));
    expect(names.filter((each) => !each.startsWith(CANARY))).toEqual([]);
    expect(names).toHaveLength(bodies.length);
  });

  // The other engine's arguments are there too, to prove that they are rightly left out.
  test.each(labelled(core, "backend"))(
    "the %s backend takes its arguments, and not the other engine's",
    async (type, body) => {
      const theirs = other.labelled.get("backend")?.get(type) ?? body;
      const both = {
        attributes: new Map([...theirs.attributes, ...body.attributes]),
        blocks: body.blocks,
      };
      const text = `terraform {\nbackend "${type}" {\n${everything(both)}\n${CANARY} = 1\n}\n}\n`;
      const cwd = tempProject({ "main.tf": text }).dir;
      const { stderr } = await tryRun(path, ["init", "-input=false", "-no-color"], { cwd, env });
      expect(refused(stderr)).toEqual([...extras(both, body), CANARY].sort());
      expect(stderr).not.toContain("Incorrect attribute value type");
    },
  );

  // Only what works without a service: the other key providers would call one.
  test.runIf(engine === "opentofu")("the engine takes the arguments of encryption", async () => {
    const [pbkdf2, gcm] = [
      core.labelled.get("key_provider")?.get("pbkdf2"),
      core.labelled.get("method")?.get("aes_gcm"),
    ];
    const encryption = core.file.blocks.get("terraform")?.body.blocks.get("encryption")?.body;
    if (!pbkdf2 || !gcm || !encryption) throw new Error("Encryption is not described.");
    const used = "state {\nmethod = method.aes_gcm.x\n}";
    const method = (body: string): string => `method "aes_gcm" "x" {\n${body}\n}\n${used}`;
    for (const body of [
      `${everything(encryption)}\n${CANARY} = 1`,
      `key_provider "pbkdf2" "x" {\n${everything(pbkdf2)}\n${CANARY} = 1\n}\n${method("keys = key_provider.pbkdf2.x")}`,
      method(`${everything(gcm)}\n${CANARY} = 1`),
    ]) {
      const cwd = tempProject({ "main.tf": `terraform {\nencryption {\n${body}\n}\n}\n` }).dir;
      const { stderr } = await tryRun(path, ["init", "-input=false", "-no-color"], { cwd, env });
      expect(refused(stderr), stderr).toEqual([CANARY]);
    }
  });
});
