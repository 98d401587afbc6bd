import type { Lexicon } from "@chant/core";
import type { DnsConfig } from "./config.js";
import type { DnsModel } from "./model.js";

/** The lexicon for DNS zone files. It imports only types, so a command loads no more than it uses. */
const dns: Lexicon<DnsConfig, DnsModel> = {
  apiVersion: 1,
  name: "dns",
  files: ["**/*.{zone,inc}"],
  model: async () => (await import("./model.js")).modelCapability,
  changes: async () => (await import("./changes.js")).changesCapability,
  drift: async () => (await import("./drift.js")).driftCapability,
  doctor: async () => (await import("./doctor.js")).doctorCapability,
  editor: async () => (await import("./editor.js")).editorCapability,
  audit: async () => (await import("./audit.js")).auditCapability,
  commands: {
    find: {
      summary: "Show the records that have a name or point at it",
      example: "chant dns find mail.example.test",
      args: [{ name: "name", summary: "A full domain name" }],
      flags: { unit: { summary: "Look only in these zones", value: "GLOB", repeatable: true } },
      load: async () => (await import("./find.js")).findCommand,
    },
  },
};

export default dns;
