import { messageOf } from "../../diagnostics/error.js";
import type { FileHost } from "../../files/host.js";
import { memoryHost } from "../../files/memory-host.js";
import { packageContextOf } from "../../files/package-context.js";
import { guardModules } from "../../lexicon/guard-modules.js";
import type { ModulesCapability } from "../../lexicon/modules.js";
import { firstDifference, type KitCheck, Violation } from "../check.js";
import type { Subject } from "../subject.js";
import { truncations } from "../variants.js";

type Capability = ModulesCapability<unknown>;

const MAX_CUTS = 40;

export const modulesCheck: KitCheck = {
  name: "each module is described and packed, the same from disk and memory",
  needs: "modules",
  async run(subject) {
    const { modules, dirs } = await load(subject);
    if (dirs.length === 0) throw new Violation("The sample has no module.", "list its modules");
    const [disk, memory] = [subject.onDisk(), memoryHost(subject.sample.files)];
    for (const dir of dirs) {
      const how = `describe and pack ${dir}`;
      const answers = ask(subject, modules, memory, dir, how);
      if (!answers.described.description) throw new Violation("A listed module has no description.", how);
      const { files } = answers.contents;
      const stray = files.find(({ source }) => !memory.readBytes(source).ok);
      if (files.length === 0 || stray)
        throw new Violation(
          stray ? `${stray.source} is packed, but is no file.` : "The package is empty.",
          how,
        );
      const difference = firstDifference(ask(subject, modules, disk, dir, how), answers);
      if (difference) throw new Violation(`Disk and memory differ: ${difference}.`, how);
    }
    const cuts = [...truncations(subject)];
    const step = Math.ceil(cuts.length / MAX_CUTS);
    for (const { how, files } of cuts.filter((_, at) => at % step === 0))
      for (const dir of dirs)
        ask(subject, modules, memoryHost(files), dir, `${how}, then describe and pack ${dir}`);
  },
  async *outputs(subject) {
    const { modules, dirs } = await load(subject);
    for (const dir of dirs) {
      const how = `describe ${dir}`;
      const { described, contents } = ask(subject, modules, memoryHost(subject.sample.files), dir, how);
      yield [how, { described, diagnostics: contents.diagnostics }];
    }
  },
};

async function load(subject: Subject): Promise<{ modules: Capability; dirs: readonly string[] }> {
  const modules = guardModules((await subject.lexicon.modules?.()) as Capability);
  return { modules, dirs: modules.list(subject.open(memoryHost(subject.sample.files)).model) };
}

function ask(
  subject: Subject,
  modules: Capability,
  host: FileHost,
  dir: string,
  how: string,
): { described: ReturnType<Capability["describe"]>; contents: ReturnType<Capability["contents"]> } {
  try {
    const { model } = subject.open(host);
    const context = packageContextOf(host);
    return {
      described: modules.describe(model, dir, context),
      contents: modules.contents(model, dir, context),
    };
  } catch (error) {
    throw new Violation(`A hook failed: ${messageOf(error)}. Bad input must give a diagnostic.`, how, error);
  }
}
