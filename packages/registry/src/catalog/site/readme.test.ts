import fc from "fast-check";
import { expect, test } from "vitest";
import { renderReadme } from "./readme.js";
import { elementsOf } from "./site.fixture.js";

test.each([
  ["![map](https://a.example/m.png)", '<p><a href="https://a.example/m.png">map</a></p>'],
  ["[![CI](https://a.example/b.svg)](https://a.example)", '<p><a href="https://a.example">CI</a></p>'],
  ["![map](docs/m.png) [guide](docs/g.md) [far](//a.example)", "<p>map <a>guide</a> <a>far</a></p>"],
  [
    '<a name="input_x"></a> [x](#input\\_x)',
    '<p><a name="readme-input_x"></a> <a href="#readme-input_x">x</a></p>',
  ],
  [
    "\uFEFF## Café `x`!\r\n#### Use\r\n## Use",
    '<h3 id="readme-café-x">Café <code>x</code>!</h3>\n<h4 id="readme-use">Use</h4>\n<h3 id="readme-use-1">Use</h3>',
  ],
  ["</div></main><div><b>open", "<div><b>open</b></div>"],
  [
    "See main.tf or https://a.example",
    '<p>See main.tf or <a href="https://a.example">https://a.example</a></p>',
  ],
])("renders %j", (markdown, html) => {
  expect(renderReadme(markdown).trim()).toBe(html);
});

test.each([
  ["deep", "<div>".repeat(200)],
  ["full of tags", "<b>".repeat(10_001)],
  ["long", "# a\n".repeat(250_001)],
])("shows a README that is too %s as plain text", (_, markdown) => {
  expect(renderReadme(markdown)).toBe(
    `<pre tabindex="0"><code>${markdown.replaceAll("<", "&lt;").replaceAll(">", "&gt;")}</code></pre>`,
  );
});

test("lets nothing active through, and nothing out of its box", () => {
  const pieces = fc.constantFrom(
    ...[
      "script",
      "style",
      "svg",
      "math",
      "noscript",
      "table",
      "td",
      "li",
      "div",
      "form",
      "a",
      "h1",
      "textarea",
    ].flatMap((tag) => [`<${tag} id=copy class=top style=x onclick=x>`, `</${tag}>`]),
    ...[
      "<img src=x onerror=x>",
      '<a href=" jaVa&#9;script:x">',
      "[a](data:text/html,x)",
      "<!--",
      "-->",
      '"',
      "`",
      "\n\n",
      "a",
    ],
  );
  const property = fc.property(fc.array(pieces, { maxLength: 20, size: "max" }), (parts) => {
    const [box, ...inside] = elementsOf(`<section>${renderReadme(parts.join(""))}</section>`);
    expect(box?.position?.start.offset).toBe(0);
    for (const { tagName, properties, position } of inside) {
      expect(tagName).toMatch(/^(?:a|p|div|code|h\d|li|table|tbody|tr|td)$/);
      expect(position?.end.offset ?? 0).toBeLessThan(box?.position?.end.offset ?? 0);
      for (const entry of Object.entries(properties)) {
        expect(entry.join("=")).toMatch(/^(?:id=readme-|className=scroll$|tabIndex=0$)/);
      }
    }
  });
  fc.assert(property, { seed: 8, numRuns: 200 });
});
