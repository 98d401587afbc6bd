import { expect, it } from "vitest";
import { graphDot, graphMermaid } from "./graph.js";

const odd = 'a"] <b>\\';
const drawing = {
  ids: [odd, "end"],
  edges: ["config", "state"].map((kind) => ({ from: odd, to: "end", kind })),
};

it("keeps ids as text in Mermaid, with one arrow for a pair", () => {
  expect(graphMermaid(drawing)).toEqual([
    "flowchart RL",
    '  u0["a#34;#93; #60;b#62;#92;"]',
    '  u1["end"]',
    "  u0 --> u1",
  ]);
});

it("keeps ids as text in DOT", () => {
  expect(graphDot(drawing).filter((line) => line.includes("->"))).toEqual(['  "a\\"] <b>\\\\" -> "end";']);
});
