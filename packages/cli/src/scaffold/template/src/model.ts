import type { Diagnostic, Entity, FileHost, ModelCapability, Unit } from "@chant/core";
import { parentOf } from "@chant/core";
import * as z from "zod";
import { type Parsed, parse } from "./parse.js";
import { redactorFor } from "./redact.js";

const configSchema = z.strictObject({
  command: z
    .tuple([z.string().min(1)], z.string())
    .optional()
    .describe("A program and its arguments. Given a unit's path too, it prints the live settings."),
});

/** This lexicon's section of chant.config.yaml. */
export type Config = z.infer<typeof configSchema>;

/** What every other capability is given. */
export interface Model {
  readonly host: FileHost;
  readonly config: Config;
}

/** Reads a unit's file. Only the host knows whether that is on disk, in memory or in a git revision. */
export function readUnit({ host }: Model, unit: Unit): Parsed {
  const text = host.readText(unit.id);
  if (text.ok) return parse(unit.id, text.value);
  return { settings: new Map(), diagnostics: [unreadable(unit.id, text.message)] };
}

function unreadable(file: string, why: string): Diagnostic {
  const hint = "Fix it, or have git ignore it.";
  return { code: "unreadable", severity: "error", message: `${file} ${why}.`, hint, file };
}

/** Each file is a unit, and each of its settings an entity. */
export const model: ModelCapability<Config, Model> = {
  configSchema,
  open: (host, config) => ({ host, config }),

  units({ host }) {
    const found = host.search();
    const files = found.paths.filter((path) => path.endsWith(".my-lexicon.env"));
    return {
      units: files.map((id) => ({ id, dir: parentOf(id) })),
      diagnostics: found.unreadable.map((dir) => unreadable(dir, "cannot be searched")),
    };
  },

  buildRoots(opened, units) {
    const entities: Entity[] = [];
    const diagnostics: Diagnostic[] = [];
    for (const unit of units) {
      const parsed = readUnit(opened, unit);
      const redact = redactorFor(parsed.settings.values());
      for (const each of parsed.diagnostics) diagnostics.push(each);
      for (const setting of parsed.settings.values()) {
        entities.push({
          unit: unit.id,
          address: setting.key,
          kind: "setting",
          file: unit.id,
          line: setting.line,
          attributes: { value: redact(setting) },
          references: [],
        });
      }
    }
    return { entities, diagnostics };
  },
};
