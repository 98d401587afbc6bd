import type { Command } from "@chant/core";
import * as z from "zod";
import { type Model, readUnit } from "./model.js";
import { redactorFor } from "./redact.js";

/** `chant my-lexicon get KEY`. */
export const get: Command<Model> = {
  schema: z.object({ values: z.array(z.object({ unit: z.string(), value: z.string() })) }),

  async run({ model, args: [key = ""], flags, selectUnits }) {
    const units = selectUnits(typeof flags.unit === "object" ? flags.unit : []);
    const read = units.map((unit) => ({ unit: unit.id, ...readUnit(model, unit) }));
    const values = read.flatMap(({ unit, settings }) => {
      const setting = settings.get(key);
      return setting ? [{ unit, value: redactorFor(settings.values())(setting) }] : [];
    });
    return {
      data: { values },
      lines:
        values.length > 0 ? values.map(({ unit, value }) => `${unit}: ${value}`) : [`No unit sets ${key}.`],
      diagnostics: read.flatMap((each) => each.diagnostics),
    };
  },
};
