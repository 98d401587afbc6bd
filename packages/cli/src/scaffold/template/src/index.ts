import type { Lexicon } from "@chant/core";
import type { Config, Model } from "./model.js";

// chant loads this module for every command, so it imports only types. The rest loads on first use.
const lexicon: Lexicon<Config, Model> = {
  apiVersion: 1,
  name: "my-lexicon",
  files: ["**/*.my-lexicon.env"],
  model: async () => (await import("./model.js")).model,
  changes: async () => (await import("./changes.js")).changes,
  drift: async () => (await import("./drift.js")).drift,
  commands: {
    get: {
      summary: "show a setting's value in each unit",
      example: "chant my-lexicon get PORT",
      args: [{ name: "key", summary: "the setting's name" }],
      flags: { unit: { summary: "only the units whose ids match", value: "glob", repeatable: true } },
      load: async () => (await import("./get.js")).get,
    },
  },
};

export default lexicon;
