import { relative } from "node:path";
import { draftConfig, initProject, writeConfigSchema } from "@chant/core/internal";
import { plain } from "../report/style.js";
import type { Session } from "../session.js";

interface InitFlags {
  readonly dryRun?: boolean;
  readonly schemaOnly?: boolean;
}

export async function run(session: Session, flags: InitFlags): Promise<number> {
  const options = session.projectOptions;
  const shown = (path: string): string => relative(session.cwd, path);
  const wrote = (path: string): string => `Wrote ${plain(shown(path))}.`;
  if (flags.schemaOnly) {
    const path = await writeConfigSchema(options);
    session.result({ written: [shown(path)], diagnostics: [] }, () => [wrote(path)]);
    return 0;
  }
  const draft = flags.dryRun ? { ...(await draftConfig(options)), written: [] } : await initProject(options);
  const { text, guesses, written } = draft;
  session.result(
    { ...draft, written: written.map(shown) },
    () =>
      flags.dryRun
        ? text.trimEnd().split("\n")
        : [
            ...written.map(wrote),
            ...(guesses > 0
              ? [`Guesses left commented out: ${guesses}. Check each before you turn it on.`]
              : []),
            '"chant list" shows the units.',
          ],
    { verbatim: flags.dryRun },
  );
  return 0;
}
