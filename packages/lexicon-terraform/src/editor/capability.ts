import { ChantError, type EditorCapability, type Refusal } from "@chant/core";
import type { TerraformModel } from "../model.js";
import { ALLOW_ACTION } from "./catalog/hosts.js";
import { catalogsOf } from "./catalog/service.js";
import { completions, signature } from "./completion/index.js";
import { diagnostics } from "./diagnostics/index.js";
import {
  definition,
  prepareRename,
  references,
  rename,
  symbols,
  workspaceSymbols,
} from "./navigation/index.js";
import { Session } from "./session.js";
import { engineKnowledge } from "./session-engines.js";
import { folding, format, tokens } from "./text/index.js";
import { executeValues, hover, inlayHints, lenses } from "./values/index.js";
import type { FileView } from "./view.js";

const NOT_OURS: Refusal = { refused: "Only names in configuration and variable files can be renamed." };

function inView<T>(session: Session, file: string, answer: (view: FileView) => T): T | undefined {
  const view = session.view(file);
  return view && answer(view);
}

/** Answers an editor from one session, whose own model outlives the one that each request brings. */
export const editorCapability: EditorCapability<TerraformModel, Session> = {
  watch: [
    "**/.terraform/modules/modules.json",
    "**/.terraform/providers/**",
    "**/.terraform/environment",
    "**/*.{tfstate,tfbackend}",
  ],
  start(model, workspace) {
    const refresh = (): void => {
      session.outdate();
      workspace.refresh();
    };
    // Views hold what was known when they were made, so they go whenever answers change.
    const session: Session = new Session(
      model,
      {
        ...workspace,
        background: (title, work) => workspace.background(title, work),
        notify: (message, actions) => workspace.notify(message, actions),
        lastDrift: (unit) => workspace.lastDrift(unit),
        refresh,
      },
      engineKnowledge,
    );
    return session;
  },
  changed: (_model, events, session) => session.changed(events),
  completions: (_model, { file, offset }, session) =>
    inView(session, file, (view) => completions(view, offset)) ?? { items: [] },
  hover: (_model, { file, offset }, session) => inView(session, file, (view) => hover(view, offset)),
  signature: (_model, { file, offset }, session) => inView(session, file, (view) => signature(view, offset)),
  definition: (_model, { file, offset }, session) =>
    inView(session, file, (view) => definition(view, offset)) ?? [],
  references: (_model, { file, offset }, session) =>
    inView(session, file, (view) => references(view, offset)) ?? [],
  prepareRename: (_model, { file, offset }, session) =>
    inView(session, file, (view) => prepareRename(view, offset)) ?? NOT_OURS,
  rename(_model, { file, offset }, name, session) {
    session.settle();
    return inView(session, file, (view) => rename(view, offset, name)) ?? NOT_OURS;
  },
  symbols: (_model, file, session) => inView(session, file, symbols) ?? [],
  workspaceSymbols: (_model, query, session) => workspaceSymbols(session, query),
  diagnostics: (_model, file, session) => inView(session, file, diagnostics) ?? [],
  auditScopes: (_model, file, session) => session.audit.scopes(file),
  folding: (_model, file, session) => inView(session, file, folding) ?? [],
  tokens: (_model, file, session) => inView(session, file, tokens) ?? [],
  format: (_model, file, session) => inView(session, file, format),
  inlayHints: (_model, range, session) =>
    inView(session, range.file, (view) => inlayHints(view, range)) ?? [],
  lenses: (_model, file, session) => inView(session, file, lenses) ?? [],
  async execute(_model, action, session) {
    if (action.name === ALLOW_ACTION) return session.keep(catalogsOf).allow(action.args[0] ?? "");
    const running = session.tools.execute?.(action) ?? executeValues(session, action);
    if (!running) throw new ChantError({ code: "usage", message: `There is no action "${action.name}".` });
    await running;
  },
};
