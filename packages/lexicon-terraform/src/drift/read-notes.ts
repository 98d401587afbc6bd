import { existsSync } from "node:fs";
import type { DriftFindings, JsonObject } from "@chant/core";
import { type Prepared, showsScratch } from "../engine/prepare.js";
import { openSession, type Session } from "../engine/session.js";
import { knownLockFile, knownWorkspaces } from "../engine/state.js";
import type { ModuleNode, RootTree } from "../root/root.js";

interface PlanRead {
  readonly session: Session;
  readonly prepared: Prepared;
  readonly tree: RootTree;
  readonly state: JsonObject;
  readonly planText: string;
  readonly findings: DriftFindings;
}

/** What the way that a plan was made means for its reader. */
export function planNotes({ session, prepared, tree, state, planText, findings }: PlanRead): string[] {
  const notes: string[] = [];
  if (writesArchives(tree.top)) {
    notes.push("An archive_file data source writes its output_path during any plan, this one included.");
  }
  if (findings.resources.length === 0) return notes;
  if (!Array.isArray(state.resources) || state.resources.length === 0) {
    notes.push("The state holds no resources, so there was nothing live to compare.");
  }
  if (showsScratch(prepared, planText)) {
    notes.push(
      session.copyOf !== undefined
        ? "A value holds the path of Terragrunt's working folder, which chant keeps outside the checkout. It may show as pending for that reason alone."
        : "A value holds path.module of a module that chant installed outside the checkout, and may show as pending for that reason alone. Run `init` in the root to rule that out.",
    );
  }
  const file = knownLockFile(session);
  if (file !== undefined && existsSync(file)) {
    notes.push("The state is locked, so these findings may be the work of an apply that is still running.");
  }
  return notes;
}

/** A clean root says nothing of its other workspaces, so those that no root reads are named. */
export function workspaceNotes(session: Session): string[] {
  const { model, root, effects, workspace } = session;
  const others = knownWorkspaces(session).filter((name) => name !== workspace);
  if (others.length === 0) return [];
  const siblings = model.roots().roots.filter(({ dir }) => dir === root.dir);
  const covered = new Set(siblings.map((each) => openSession(model, each, effects).workspace));
  const missed = others.filter((name) => !covered.has(name));
  if (missed.length === 0) return [];
  return [
    `Only the workspace "${workspace}" was read. To read ${missed.join(", ")} too, give each a root with \`workspace\` in the config.`,
  ];
}

function writesArchives({ module, calls }: ModuleNode): boolean {
  return (
    [...module.resources.values()].some(({ mode, type }) => mode === "data" && type === "archive_file") ||
    [...calls.values()].some(({ child }) => child !== undefined && writesArchives(child))
  );
}
