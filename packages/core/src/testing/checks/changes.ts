import { hasErrors } from "../../diagnostics/diagnostic.js";
import { messageOf } from "../../diagnostics/error.js";
import { memoryHost } from "../../files/memory-host.js";
import type { ChangesCapability } from "../../lexicon/changes.js";
import { firstDifference, type KitCheck, Violation } from "../check.js";
import type { Reading, Subject } from "../subject.js";
import { edits, type Variant } from "../variants.js";

type Answer = ReturnType<ChangesCapability<unknown>["changedUnits"]>;

const REVERSED = { added: "deleted", deleted: "added", modified: "modified" } as const;

export const changesCheck: KitCheck = {
  name: "an edit that changes a unit's entities is in changedUnits",
  needs: "changes",
  async run(subject) {
    const original = subject.read(memoryHost(subject.sample.files));
    let proven = 0;
    for (const edit of edits(subject)) {
      const edited = subject.tryRead(edit.files);
      if (!edited) continue;
      const changed = [...new Set([...original.units, ...edited.units].map((unit) => unit.id))].flatMap(
        (id) => {
          const difference = firstDifference(declared(edited, id), declared(original, id));
          return difference ? [{ id, difference }] : [];
        },
      );
      for (const undo of changed.length > 0 ? [false, true] : []) {
        const reproduce = `${edit.how}, and compare with that as the ${undo ? "base" : "head"}`;
        const answer = await ask(subject, edit, undo).catch((error: unknown) => {
          throw new Violation(`changedUnits threw "${messageOf(error)}".`, reproduce, error);
        });
        // An error tells the user that units may be missing.
        if (hasErrors(answer.diagnostics)) continue;
        for (const { id, difference } of changed) {
          const unit = answer.units.find((each) => each.id === id);
          if (!unit)
            throw new Violation(
              `changedUnits leaves out "${id}", though ${difference} before the edit.`,
              reproduce,
            );
          if (unit.reasons.length === 0)
            throw new Violation(`changedUnits gives no reason for "${id}".`, reproduce);
          proven++;
        }
      }
    }
    if (proven === 0) {
      const problem =
        "No edit both changed an entity and got an answer without errors, so nothing was shown.";
      throw new Violation(problem, "edit any of the sample's files");
    }
  },
  async *outputs(subject) {
    for (const edit of edits(subject)) {
      const content = subject.sample.files[edit.change.path];
      const nearSecret = typeof content === "string" && content.includes(subject.sample.secret);
      if (nearSecret || edit.change.status === "deleted")
        yield [`${edit.how}, then call changedUnits`, await ask(subject, edit, false).catch(() => undefined)];
    }
  },
};

/** A unit's entities by address. Where they are written is no part of what they declare. */
function declared({ units, entities }: Reading, id: string): object | undefined {
  if (!units.some((unit) => unit.id === id)) return undefined;
  const own = entities.filter((entity) => entity.unit === id);
  return Object.fromEntries(own.map(({ file: _file, line: _line, ...rest }) => [rest.address, rest]));
}

async function ask(subject: Subject, { files, change }: Variant, undo: boolean): Promise<Answer> {
  const capability = await subject.lexicon.changes?.();
  if (!capability) throw new Error("changes() gave no capability");
  const [original, edited] = [
    subject.open(memoryHost(subject.sample.files)),
    subject.open(memoryHost(files)),
  ];
  const [base, head] = undo ? [edited, original] : [original, edited];
  const changes = [undo ? { ...change, status: REVERSED[change.status] } : change];
  return capability.changedUnits(base.model, head.model, changes, { base: base.source, head: head.source });
}
