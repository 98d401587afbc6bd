import type { Check } from "@chant/core";
import { checkProject } from "@chant/core/internal";
import { plain, type Tone, wrap } from "../report/style.js";
import type { Session } from "../session.js";

const MARKS: Readonly<Record<Check["status"], readonly [Tone, string]>> = {
  ok: ["green", "✓"],
  warning: ["yellow", "!"],
  error: ["red", "✗"],
};

export async function run(session: Session): Promise<number> {
  const checks = await checkProject(session.projectOptions, { signal: session.interrupts() });
  const { paint, columns } = session.style;
  const width = checks.reduce((most, check) => Math.max(most, plain(check.name).length), 0);
  const indent = " ".repeat(width + 4);
  session.result({ checks }, () =>
    checks.flatMap(({ name, status, message, hint }) => {
      const [first = "", ...rest] = wrap(hint ? `${message}\nFix: ${hint}` : message, indent, columns);
      return [
        `${paint(...MARKS[status])} ${paint("bold", name.padEnd(width))}  ${first.trimStart()}`,
        ...rest,
      ];
    }),
  );
  return checks.some((check) => check.status === "error") ? 1 : 0;
}
