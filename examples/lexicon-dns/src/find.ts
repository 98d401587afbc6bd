import { ChantError, type Command, REDACTED } from "@chant/core";
import * as z from "zod";
import type { DnsModel } from "./model.js";
import { readName } from "./values.js";

/** `chant dns find NAME`: what to look at before a host is renamed or retired. */
export const findCommand: Command<DnsModel> = {
  schema: z.object({
    records: z.array(
      z.object({
        unit: z.string(),
        address: z.string(),
        file: z.string(),
        line: z.int(),
        values: z.array(z.string()),
      }),
    ),
  }),

  async run({ model, args: [text = ""], flags, selectUnits }) {
    const name = readName(text, ".");
    if (!name) {
      const hint = "Give a full name, such as www.example.test.";
      throw new ChantError({ code: "invalid-name", message: `"${text}" is not a domain name.`, hint });
    }
    const units = selectUnits(Array.isArray(flags.unit) ? flags.unit : []);
    const records = units.flatMap(({ id: unit }) =>
      model.zone(unit).sets.flatMap((set) => {
        const secret = model.isSecret(set);
        // A match on a secret target would give it away.
        if (set.name !== name && (secret || !set.targets.has(name))) return [];
        const { address, file, line } = set;
        return [{ unit, address, file, line, values: secret ? [REDACTED] : [...set.values].sort() }];
      }),
    );
    const lines = records.map(
      (each) => `${each.file}:${each.line}  ${each.address}  ${each.values.join(", ")}`,
    );
    return {
      data: { records },
      lines: lines.length > 0 ? lines : [`No record has the name ${name} or points at it.`],
      diagnostics: units.flatMap(({ id }) => model.zone(id).diagnostics),
    };
  },
};
