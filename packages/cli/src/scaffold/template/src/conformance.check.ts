import { test } from "node:test";
import { conformanceChecks, type Sample } from "@chant/core/testing";
import lexicon from "./index.js";

const secret = "q7Vx2LmZ9rTk4WpB";

/** Stands in for a real system: it prints the unit's file, with another port and a rotated password. */
const printLive = `
  const text = require("node:fs").readFileSync(process.argv[1], "utf8");
  console.log(text.replace("8080", "9090").replace("PASSWORD=", "PASSWORD=new-"));
`;

// The kit is as thorough as its sample: use every feature of your format here, and plant the secret in each.
const sample: Sample = {
  entry: new URL("./index.js", import.meta.url),
  secret,
  files: {
    "web/prod.my-lexicon.env": `# The site\nPORT=8080\nDB_PASSWORD=${secret}\n`,
    "jobs/prod.my-lexicon.env": "WORKERS=4\nGREETING=héllo\n",
  },
  config: { command: [process.execPath, "--eval", printLive] },
  commands: { get: { args: ["DB_PASSWORD"] } },
};

for (const check of conformanceChecks({ lexicon, sample })) test(check.name, () => check.run());
