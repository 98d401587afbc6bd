// Bundles the workflows once, so that a worker need not do it each time it starts.
import { writeFileSync } from "node:fs";
import { BUNDLE_FILE, bundleWorkflows } from "./dist/workflow-bundle.js";

writeFileSync(BUNDLE_FILE, await bundleWorkflows());
