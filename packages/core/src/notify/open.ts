import type { Notifier, NotifierOptions } from "./notifier.js";

/** Loads the code for forges only for a command that talks to one. */
export async function openNotifier(options: NotifierOptions): Promise<Notifier> {
  return (await import("./notifier.js")).openNotifier(options);
}
