import { docsMarkdown } from "@chant/registry/internal";
import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";

const PIECES = [..."|\\`*_~[]()<>&!#$ \na", "<b>", "&amp;", "<!-- END_TF_DOCS -->", "[a](b)", "\u001b"];

test("whatever a module says stays text, in its own cell", () => {
  const renderer = new MarkdownIt({ html: true });
  const text = fc.array(fc.constantFrom(...PIECES), { maxLength: 12 }).map((parts) => `a${parts.join("")}a`);
  const shown = (html: string): string =>
    renderer.utils.unescapeAll(
      html
        .replaceAll("<br>", "\n")
        .replace(/<\/?code>/g, "")
        .replaceAll("\\", "&#92;"),
    );
  const bare = (each: string): string => each.replaceAll("\u001b", "\\u001b").replace(/[` ]/g, "");
  fc.assert(
    fc.property(text, text, (name, description) => {
      const none = { inputs: [], requirements: [], providers: [], resources: [], calls: [], examples: [] };
      const markdown = docsMarkdown({
        ...none,
        summary: "",
        outputs: [{ name, description, sensitive: false }],
      });
      expect(markdown).not.toContain("<!--");
      const cells = [...renderer.render(markdown).matchAll(/<td>(.*?)<\/td>/gs)].map(
        (match) => match[1] ?? "",
      );
      expect(cells.join("")).not.toMatch(/<(?!br>|\/?code>)/);
      expect(cells.map(shown).map(bare)).toEqual([name, description].map(bare));
    }),
    { seed: 1, numRuns: 500 },
  );
});
