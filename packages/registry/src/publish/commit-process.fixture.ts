import { once } from "node:events";
import { join } from "node:path";
import { directoryStore } from "../store/directory.js";
import { replaceFile } from "../store/directory-write.js";
import { publish } from "./commit.fixture.js";

// One publisher in a process of its own. It starts on a message, so that all start together.
const [directory = "", name = "", version = ""] = process.argv.slice(2);
process.send?.("ready");
await once(process, "message");
if (name === "--die-in-turn") {
  let checks = 0;
  await replaceFile(version, join(directory, "never"), Buffer.from("never"), async () => {
    if (++checks === 2) process.kill(process.pid, "SIGKILL");
    return true;
  });
}
await publish(directoryStore(directory), name, version);
process.disconnect();
