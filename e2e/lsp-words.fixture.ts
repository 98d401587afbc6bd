/**
 * The source of a lexicon for `*.words` files, in which every word refers to its other uses. It shows that
 * the server needs only the plugin interface, and `boom` makes its hooks throw.
 */
export const WORDS_LEXICON = String.raw`
const text = (model, file) => model.host.readText(file).value ?? "";
const words = (model, file) =>
  [...text(model, file).matchAll(/[a-z]+/g)].map((m) => ({ file, name: m[0], start: m.index, end: m.index + m[0].length }));
const all = (model) => model.host.search().paths.filter((p) => p.endsWith(".words")).flatMap((p) => words(model, p));
const wordAt = (model, at) => {
  const word = words(model, at.file).find((w) => w.start <= at.offset && at.offset <= w.end);
  if (word?.name === "boom") throw new Error("it blew up");
  return word;
};
const uses = (model, at) => all(model).filter((w) => w.name === wordAt(model, at).name);
const editor = {
  watch: ["**/banned.txt"],
  start: (model, workspace) => ({ workspace, events: [] }),
  changed: (model, events, session) => void session.events.push(...events),
  completions: (model, at) => ({
    items: [{ label: "zebra", kind: "value", range: wordAt(model, at), snippet: "zebra($1)", documentation: "**A** \\*" }],
  }),
  hover: (model, at, { workspace, events }) => {
    const word = wordAt(model, at);
    const facts = { events, drift: workspace.lastDrift("u")?.unit.status, root: model.host.root };
    return word && { range: word, markdown: word.name === "facts" ? JSON.stringify(facts) : "**" + word.name + "**" };
  },
  references: uses,
  rename: (model, at, name) =>
    name === "no"
      ? { refused: "Not that name." }
      : [...uses(model, at).map((w) => ({ ...w, text: name })), { file: "new.words", start: 0, end: 0, text: "x" }],
  workspaceSymbols: (model, query) => all(model).filter((w) => w.name === query).map((w) => ({ ...w, kind: "value", nameRange: w })),
  diagnostics: (model, file) =>
    words(model, file)
      .filter((w) => text(model, "banned.txt").includes(w.name) || text(model, "banned.words").includes(w.name))
      .map((w) => ({ code: "banned", severity: "warning", message: w.name, line: 1, column: w.start + 1, endColumn: w.end + 1 })),
  tokens: (model, file) => [{ kind: "comment", start: 1, end: text(model, file).length }],
  format: (model, file) => text(model, file).replace(/ +/g, " "),
  lenses: () => [{ range: { start: 0, end: 0 }, title: "Wait", action: { name: "wait", args: [] } }],
  execute: (model, action, { workspace }) =>
    workspace.background("Waiting", async (effects) => {
      const script = 'require("fs").writeFileSync("pid", String(process.pid)); setTimeout(() => {}, 60000)';
      await effects.run({ command: process.execPath, args: ["-e", script], cwd: model.host.root, env: {} });
    }),
};
const configSchema = { safeParse: (data) => ({ success: true, data }) };
export default {
  apiVersion: 1,
  name: "words",
  files: ["**/*.words"],
  model: async () => ({
    configSchema,
    open: (host) => ({ host }),
    units: () => ({ units: [{ id: "u", dir: "." }], diagnostics: [] }),
    buildRoots: () => ({ entities: [], diagnostics: [] }),
  }),
  drift: async () => ({ readDrift: async () => ({ resources: [{ address: "a", status: "deleted", attributes: [] }] }) }),
  editor: async () => editor,
};
`;
