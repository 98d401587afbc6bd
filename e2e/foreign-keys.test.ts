import { describe, expect, it } from "vitest";
import { AWS_DISTINCT, AWS_PREFIXED } from "../packages/lexicon-terraform/src/editor/keys/aws-catalog.js";
import { catalogKeys } from "../packages/lexicon-terraform/src/editor/keys/targets.js";
import { awsSchema, type SchemaField } from "./aws-schema.fixture.js";

const schema = await awsSchema();
const keys = catalogKeys();

/** Each argument that takes strings, at any depth, alone and after the name of its block. */
function argumentsOf(parent: SchemaField | undefined, block = ""): string[] {
  return [...(parent?.fields ?? [])].flatMap(([name, field]) => {
    if (field.fields.size > 0) return argumentsOf(field, name);
    return field.configurable && ["string", "list", "set"].includes(field.kind)
      ? [name, `${block}.${name}`]
      : [];
  });
}

describe.skipIf(schema === undefined)("the foreign keys against the AWS provider's schema", () => {
  it("has at least 150 keys", () => {
    expect(
      new Set(keys.map((key) => `${key.owner}:${key.block}.${key.argument}`)).size,
    ).toBeGreaterThanOrEqual(150);
  });

  it("points each at a string attribute", () => {
    expect(
      keys.filter(({ target }) => schema?.field(target.type, target.attribute)?.kind !== "string"),
    ).toEqual([]);
  });

  it("finds each as an argument of a type that it holds in", () => {
    const types = (schema?.types ?? []).map((type) => ({
      type,
      names: new Set(argumentsOf(schema?.field(type))),
    }));
    const missing = keys.filter(({ owner, block, argument }) => {
      const name = block ? `${block}.${argument}` : argument;
      return !types.some(({ type, names }) => type.startsWith(owner) && names.has(name));
    });
    expect(missing).toEqual([]);
  });

  it("warns only of types that have an id", () => {
    expect([...AWS_PREFIXED, ...AWS_DISTINCT].filter((type) => !schema?.field(`aws_${type}`, "id"))).toEqual(
      [],
    );
  });
});
