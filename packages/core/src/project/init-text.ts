import type { SuggestedSetting } from "../lexicon/model.js";

/** Writes settings as YAML. A guess is commented out, and so is a key with only guesses below it. */
export function renderSettings(settings: readonly SuggestedSetting[], depth = 0): string[] {
  const groups = new Map<string, SuggestedSetting[]>();
  for (const setting of settings) {
    const key = setting.path[depth];
    if (key === undefined) continue;
    const group = groups.get(key) ?? [];
    group.push(setting);
    groups.set(key, group);
  }
  const indent = "  ".repeat(depth);
  return [...groups].flatMap(([key, group]) => {
    const leaf = group.find(({ path }) => path.length === depth + 1);
    // Taking "# " off the start of a line turns it on, and leaves the notes as comments.
    const off = (leaf ? leaf.guess : group.every(({ guess }) => guess)) ? "# " : "";
    if (!leaf) return [`${off}${indent}${scalar(key)}:`, ...renderSettings(group, depth + 1)];
    const notes = (leaf.comment?.split(/\r?\n/) ?? []).map((line) => `${indent}# ${printable(line)}`);
    return [...notes, ...entry(key, leaf.value, indent)].map((line) => off + line);
  });
}

function entry(key: string, value: unknown, indent: string): string[] {
  const start = `${indent}${scalar(key)}:`;
  if (Array.isArray(value)) return [`${start} [${value.map(scalar).join(", ")}]`];
  const fields = typeof value === "object" && value !== null ? Object.entries(value) : [];
  if (fields.length === 0) return [`${start} ${scalar(value)}`];
  return [start, ...fields.flatMap(([name, each]) => entry(name, each, `${indent}  `))];
}

function scalar(value: unknown): string {
  const bare =
    typeof value === "string" &&
    /^\p{L}[\p{L}\d_./-]*$/u.test(value) &&
    !/^(?:true|false|null|yes|no|on|off|y|n)$/i.test(value);
  return bare ? value : printable(JSON.stringify(value) ?? "null");
}

function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069\ufeff]/gu,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
