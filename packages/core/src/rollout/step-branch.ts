import type { EditedFile } from "../files/edits.js";
import { baseMovedUnder, buildCommit, forkPoint, isUntouched } from "../git/branch.js";
import type { History } from "./history.js";
import { trailerOf } from "./marker.js";
import type { Source } from "./step-source.js";

/** The roots that a branch moves, and that the base has yet to get. */
export function rootsOfBranch(history: History, head: string): string[] {
  const fork = forkPoint(history.repository, history.tip, head);
  const { behind } = history.at(history.tip);
  return fork === undefined ? [] : history.movedBetween(fork, head).filter((root) => behind.has(root));
}

/** Whether a branch holds only our commit, and the base has since changed the files that it edits. */
export function needsRebuild({ repository, tip }: History, head: string): boolean {
  return isUntouched(repository, tip, head) && baseMovedUnder(repository, tip, head);
}

/**
 * Puts a wave on a branch that is at `head`, unless a person has worked there. Tells whether the
 * branch then moves just those roots, whoever made it so.
 */
export async function placeWave(
  { history, remote }: Source,
  { branch, head }: { readonly branch: string; readonly head: string | undefined },
  wave: { readonly title: string; readonly roots: readonly string[]; readonly files: readonly EditedFile[] },
): Promise<boolean> {
  const { repository, tip } = history;
  let actual = head;
  if (head === undefined || isUntouched(repository, tip, head)) {
    const texts = wave.files.map(({ path, after }) => ({ path, text: after }));
    const roots = wave.roots.map((root) => `- ${oneLine(root)}`).join("\n");
    const commit = buildCommit(
      repository,
      tip,
      texts,
      `${oneLine(wave.title)}\n\n${roots}\n\n${trailerOf(branch)}`,
    );
    if (commit !== head) actual = await remote.push(branch, commit, head);
    if (actual === commit) return true;
  }
  if (actual === undefined) return false;
  const moved = new Set(rootsOfBranch(history, actual));
  return moved.size === wave.roots.length && wave.roots.every((root) => moved.has(root));
}

function oneLine(text: string): string {
  return text.replace(/\p{Cc}+/gu, " ");
}
