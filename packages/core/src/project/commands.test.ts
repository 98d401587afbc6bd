import { expect, test } from "vitest";
import * as z from "zod";
import { memoryHost } from "../files/memory-host.js";
import type { Lexicon } from "../lexicon/lexicon.js";
import { runLexiconCommand } from "./commands.js";
import { openProject } from "./open.js";

test("a command opens other files with the config that they hold", async () => {
  const files = (word: string): ReturnType<typeof memoryHost> =>
    memoryHost({ "chant.config.json": JSON.stringify({ words: { word } }) });
  const lexicon: Lexicon<{ word: string }, string> = {
    apiVersion: 1,
    name: "words",
    files: ["*.txt"],
    model: async () => ({
      configSchema: z.object({ word: z.string() }),
      open: (_, config) => config.word,
      units: () => ({ units: [], diagnostics: [] }),
      buildRoots: () => ({ entities: [], diagnostics: [] }),
    }),
    commands: {
      both: {
        summary: "Show both words",
        load: async () => ({
          run: async ({ model, modelOpener, untrusted }) => ({
            data: { untrusted },
            lines: [model, (await modelOpener())(files("there"))],
          }),
        }),
      },
    },
  };
  const project = await openProject({ host: files("here"), lexicons: [lexicon], untrusted: true });
  const result = await runLexiconCommand(project, { lexicon: "words", command: "both", args: [], flags: {} });
  expect(result).toMatchObject({ data: { untrusted: true }, lines: ["here", "there"] });
});
