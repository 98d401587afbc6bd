import * as z from "zod";
import { memoryHost } from "../files/memory-host.js";
import { openProject } from "../project/open.js";

/** A lexicon whose units are the files named `*.toy`. */
export function toyLexicon(capabilities = {}) {
  return {
    apiVersion: 1,
    name: "toy",
    files: ["**/*.toy"],
    model: async () => ({
      configSchema: z.strictObject({
        colour: z.string().optional(),
        parts: z.record(z.string(), z.strictObject({ sizes: z.array(z.string()).optional() })).optional(),
      }),
      open: (host, config) => ({ host, config }),
      units: ({ host }) => ({
        units: host
          .search()
          .paths.filter((path) => path.endsWith(".toy"))
          .map((path) => ({
            id: path.slice(0, -4),
            dir: ".",
            signalOnly: path.startsWith("signal"),
          })),
        diagnostics: [],
      }),
      buildRoots: () => ({ entities: [], diagnostics: [] }),
    }),
    ...capabilities,
  };
}

export function openToy(files, capabilities = {}, options = {}) {
  return openProject({
    host: memoryHost(files),
    bundled: { toy: async () => toyLexicon(capabilities) },
    ...options,
  });
}
