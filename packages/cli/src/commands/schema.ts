import { ChantError, configSchemaOf, documentSchemas, jsonSchemaOf } from "@chant/core";
import { type Session, writeLines } from "../session.js";

export async function run(session: Session, _flags: object, [name]: readonly string[]): Promise<number> {
  const schemas = new Map(Object.entries(documentSchemas));
  const names = ["config", ...schemas.keys()].sort();
  if (name === undefined) {
    writeLines(process.stdout, names);
    return 0;
  }
  const schema = name === "config" ? await configSchemaOf(session.projectOptions) : schemas.get(name);
  if (!schema) {
    throw new ChantError({
      code: "no-such-schema",
      message: `There is no schema "${name}".`,
      hint: `The names are ${names.join(", ")}.`,
    });
  }
  writeLines(process.stdout, [JSON.stringify(jsonSchemaOf(schema), null, 2)]);
  return 0;
}
