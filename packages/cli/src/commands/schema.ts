import { ChantError, hasErrors, type ProjectOptions } from "@chant/core";
import {
  commandDocumentSchema,
  configSchemaOf,
  describeLexicons,
  documentSchemas,
  jsonSchemaOf,
} from "@chant/core/internal";
import type { ZodType } from "zod";
import { ciReportSchema } from "../ci/schema.js";
import { type Session, writeLines } from "../session.js";
import { registrySchemas } from "./registry-schemas.js";

export async function run(session: Session, _flags: object, [name]: readonly string[]): Promise<number> {
  const own = new Map(Object.entries({ ...documentSchemas, ...registrySchemas, ci: ciReportSchema }));
  let schema = name === "config" ? await configSchemaOf(session.projectOptions) : own.get(name ?? "");
  if (!schema) {
    const ofCommands = await commandSchemas(session.projectOptions);
    const names = ["config", ...own.keys(), ...ofCommands.keys()].sort();
    if (name === undefined) {
      writeLines(process.stdout, names);
      return 0;
    }
    schema = ofCommands.get(name);
    if (!schema) {
      const hint = `The names are ${names.join(", ")}.`;
      throw new ChantError({ code: "no-such-schema", message: `There is no schema "${name}".`, hint });
    }
  }
  writeLines(process.stdout, [JSON.stringify(jsonSchemaOf(schema), null, 2)]);
  return 0;
}

async function commandSchemas(options: ProjectOptions): Promise<Map<string, ZodType>> {
  const schemas = new Map<string, ZodType>();
  const { lexicons, diagnostics } = await describeLexicons(options);
  if (hasErrors(diagnostics)) throw new ChantError(...diagnostics);
  for (const lexicon of lexicons) {
    for (const [name, spec] of Object.entries(lexicon.commands ?? {})) {
      const { schema } = await spec.load();
      if (schema) schemas.set(`${lexicon.name}-${name}`, commandDocumentSchema(schema));
    }
  }
  return schemas;
}
