import { ChantError, type EditorAction, type Lens } from "@chant/core";
import type { EditorSession, FileView } from "../view.js";
import { ageOf, oneLine } from "./render.js";
import { storeOf } from "./store.js";

const LOAD_STATE = "load-state";
const MAX_ROOTS = 8;

/** For each of the first roots that use a file: a way to load its state, or why that cannot be read. */
export function lenses(view: FileView): Lens[] {
  const [first] = view.syntax.body.blocks;
  if (view.kind !== "configuration" || !first) return [];
  const store = storeOf(view.session);
  const roots = new Map(
    view
      .uses()
      .slice(0, MAX_ROOTS)
      .map(({ root }) => [root.id, root]),
  );
  const range = { start: first.typeSpan.start, end: first.typeSpan.end };
  return [...roots.values()].flatMap((root): Lens[] => {
    const { loadable, loaded, problem } = store.state(root);
    const what = oneLine(root.dir === view.module.dir && roots.size === 1 ? "state" : `state of ${root.id}`);
    if (store.isLoading(root)) return [{ range, title: `Loading ${what}…` }];
    if (!loadable) return problem ? [{ range, title: `No values from ${what}: ${oneLine(problem)}` }] : [];
    const title = loaded ? `Reload ${what} (loaded ${ageOf(loaded)})` : `Load ${what}`;
    return [{ range, title, action: { name: LOAD_STATE, args: [root.id] } }];
  });
}

/** Runs an action of these lenses. Undefined for any other. */
export function executeValues(
  session: EditorSession,
  action: Omit<EditorAction, "title">,
): Promise<void> | undefined {
  if (action.name !== LOAD_STATE) return undefined;
  const root = session.model.root(action.args[0] ?? "");
  if (root) return storeOf(session).load(root);
  return Promise.reject(
    new ChantError({
      code: "usage",
      message: `${LOAD_STATE} takes the id of a root.`,
      hint: "Run `chant list` to see the ids.",
    }),
  );
}
