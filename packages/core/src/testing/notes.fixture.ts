import { connect } from "node:net";
import * as z from "zod";
import { changesFromReads } from "../changes/from-reads.js";
import { joinPath, parentOf } from "../files/paths.js";

export const SECRET = "q7Zk2Vw9xT4mLp8RbN3c";

/** Each `*.unit` file is a unit. Its lines are `NAME=VALUE;`, `use PATH;` or `all FOLDER;`. Reads are cached. */
export const notesModel = {
  configSchema: z.strictObject({ port: z.number().optional() }),
  open: (host, config) => ({ host, config, cache: new Map() }),
  units: ({ host }) => ({
    units: host
      .search()
      .paths.filter((path) => path.endsWith(".unit"))
      .map((id) => ({ id, dir: parentOf(id) })),
    diagnostics: [],
  }),
  buildRoots(model, units) {
    const entities = [];
    const diagnostics = [];
    const visit = (unit, file, depth) => {
      const text = textOf(model, file);
      if (!text.ok || depth > 5) {
        diagnostics.push({ code: "unread", severity: "warning", message: "A file cannot be read." });
        return;
      }
      for (const [at, row] of text.value.split(/\r?\n/).entries()) {
        const [, verb, path] = /^(use|all) (\S+);$/.exec(row) ?? [];
        const [, address, value] = /^(\w+)=(.*);$/.exec(row) ?? [];
        const place = { file, line: at + 1 };
        if (verb === "use") visit(unit, path, depth + 1);
        else if (verb === "all") {
          for (const { name } of model.host.list(path).value ?? [])
            visit(unit, joinPath(path, name), depth + 1);
        } else if (address) {
          const attributes = { value: address === "token" ? "hidden" : value };
          entities.push({ unit, address, kind: "note", ...place, attributes, references: [] });
        } else if (row !== "") {
          const message = "A line must end in a semicolon.";
          diagnostics.push({ code: "syntax", severity: "error", message, ...place, column: row.length + 1 });
        }
      }
    };
    for (const { id } of units) visit(id, id, 0);
    return { entities, diagnostics };
  },
};

export function textOf({ host, cache }, file) {
  if (!cache.has(file)) cache.set(file, host.readText(file));
  return cache.get(file);
}

export const UNREAD = { error: { code: "tool-failed", message: "The tool failed." } };

export function runTool(effects) {
  return effects.run({ command: "git", args: ["--version"], cwd: "/", env: effects.env });
}

/** What the service on the port says, or nothing. */
export function askService(port, signal) {
  return new Promise((resolve) => {
    connect({ host: "127.0.0.1", port, signal })
      .on("data", (data) => resolve(String(data)))
      .on("error", () => {})
      .on("close", () => resolve(undefined));
  });
}

export function notesLexicon(model = {}, capabilities = {}) {
  const capability = { ...notesModel, ...model };
  return {
    apiVersion: 1,
    name: "notes",
    files: ["**/*.unit"],
    model: async () => capability,
    changes: async () => changesFromReads(capability),
    drift: async () => ({
      readDrift: async (_model, _unit, _options, effects) =>
        (await runTool(effects)).exitCode === 0 ? { resources: [] } : UNREAD,
    }),
    ...capabilities,
  };
}

export const NOTES = {
  "a.unit": `size=1;\nuse common;\ntoken=${SECRET};\n`,
  "b.unit": "use alias;\nall extra;\n",
  common: "colour=red;\n",
  alias: { link: "common" },
  "extra/one": "one=1;\n",
};
