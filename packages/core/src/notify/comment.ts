import { ChantError } from "../diagnostics/error.js";
import type { Board } from "../forge/board.js";
import { readComment, type Section, writeComment } from "./comment-text.js";

const MAX_WRITES = 4;

export interface OwnComment {
  readonly id: number;
  readonly body: string;
  readonly sections: readonly Section[];
}

/** This project's comments on a pull request, oldest first. Only a race leaves more than one. */
export async function commentsOf(board: Board, project: string, pull: number): Promise<OwnComment[]> {
  return (await board.ownComments(pull)).flatMap((comment) => {
    const sections = readComment(project, comment.body);
    return sections ? { ...comment, sections } : [];
  });
}

/**
 * Puts a section in the one comment. It writes nothing unless the commit is the last of an open pull
 * request: after a merge, the comment is the record of what the reviewers saw.
 */
export async function postSection(
  board: Board,
  project: string,
  pull: number,
  section: Section,
  settle: () => Promise<void> = async () => {},
): Promise<"posted" | "superseded" | "closed"> {
  // No forge can refuse an edit that crosses another, so each write is read back once it has settled.
  for (let writes = 0, added = false; ; writes++) {
    const [head, comments] = await Promise.all([board.pullHead(pull), commentsOf(board, project, pull)]);
    if (!head.open) return "closed";
    if (head.commit !== section.commit) return "superseded";

    const [first, ...duplicates] = comments;
    const others = comments.flatMap(({ sections }) => sections).filter(({ name }) => name !== section.name);
    const results = others.toSorted(
      (a, b) => Number(a.outcome === "outdated") - Number(b.outcome === "outdated"),
    );
    const body = writeComment(project, section.commit, [section, ...results]);
    const current = first?.body.replaceAll("\r\n", "\n").trim() === body;
    // A list may lag behind a new comment, and a second one would not help.
    if ((current && duplicates.length === 0) || (added && !first)) return "posted";
    if (writes === MAX_WRITES) {
      throw new ChantError({
        code: "comment-contended",
        message: `The comment on #${pull} changed each time that it was written.`,
        hint: "Run the commands that comment one after the other.",
      });
    }
    if (!first) await board.addComment(pull, body);
    else if (!current) await board.editComment(pull, first.id, body);
    added ||= !first;
    for (const { id } of duplicates) await board.deleteComment(pull, id);
    await settle();
  }
}
