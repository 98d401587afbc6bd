import { expect, onTestFinished, test } from "vitest";
import { tempProject } from "./harness.js";
import { startServer } from "./lsp.fixture.js";

const MAIN = `resource "terraform_data" "many" { count = 2 }
locals { tags = { "in.use" = 1, inner = 2 } }
`;

test("a completion that replaces the dot is filtered by what was typed", async () => {
  const server = await startServer(tempProject({ "main.tf": MAIN }).dir, { trusted: false });
  onTestFinished(async () => void (await server.stop()));
  const filters = async (typed: string): Promise<object> => {
    const at = await server.open("main.tf", `${MAIN}output "o" {\n  value = ${typed}‸\n}\n`);
    const items = await server.completions(at);
    return Object.fromEntries(items.map((item) => [item.textEdit?.newText, item.filterText]));
  };
  expect(await filters("terraform_data.many.inp")).toEqual({ "[0].input": ".input" });
  expect(await filters("local.tags.in")).toStrictEqual({ '["in.use"]': ".in.use", inner: undefined });
});
