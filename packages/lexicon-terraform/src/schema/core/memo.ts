import type { EditorSession, FileView } from "../../editor/view.js";
import { dialectOf } from "./dialect.js";
import { type CoreSchema, coreSchema } from "./index.js";

interface Memo {
  readonly cores: Map<string, CoreSchema>;
  readonly derived: WeakMap<object, WeakMap<object, unknown>>;
}

function newMemo(_session: EditorSession): Memo {
  return { cores: new Map(), derived: new WeakMap() };
}

/** The core schema for a file's engine and version. */
export function coreOf({ session, engine, engineVersion, module }: FileView): CoreSchema {
  const constraints = module.requiredVersions.flatMap(({ node: { value } }) =>
    value.kind === "string" ? [value.value] : [],
  );
  const dialect = dialectOf(engine, engineVersion, constraints);
  const { cores } = session.keep(newMemo);
  const key = `${engine} ${dialect.version}`;
  const core = cores.get(key) ?? coreSchema(dialect);
  cores.set(key, core);
  return core;
}

/** What `make` gives, kept for as long as both keys live. A pair of keys must always mean one thing. */
export function derived<T>(view: FileView, first: object, second: object, make: () => T): T {
  const memo = view.session.keep(newMemo).derived;
  const inner = memo.get(first) ?? new WeakMap<object, unknown>();
  memo.set(first, inner);
  if (!inner.has(second)) inner.set(second, make());
  return inner.get(second) as T;
}
