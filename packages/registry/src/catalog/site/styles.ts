/** The site's one style sheet. */
export const STYLES = `:root {
  --ground: #fff; --panel: #f6f8fa; --line: #d9dee5; --text: #1c2330; --muted: #576070; --link: #1558c0;
  --info-ground: #e5eefd; --warn: #7a4b00; --warn-ground: #fff3d1; --bad: #b01e28; --bad-ground: #fde9ea;
  --mono: ui-monospace, SFMono-Regular, Menlo, Consolas, "Liberation Mono", monospace;
}
@media (prefers-color-scheme: dark) {
  :root {
    --ground: #0e1117; --panel: #171c25; --line: #2d3542; --text: #e3e8ef; --muted: #9ca7b7; --link: #84b4ff;
    --info-ground: #16294a; --warn: #f2c55c; --warn-ground: #33280e; --bad: #ff9ba0; --bad-ground: #3d191d;
  }
}
* { box-sizing: border-box; }
[hidden] { display: none !important; }
html { scroll-padding-top: 1rem; overflow-y: scroll; }
body { margin: 0; background: var(--ground); color: var(--text); font: 0.9375rem/1.55 system-ui, sans-serif; overflow-wrap: anywhere; }
main { max-width: 76rem; margin: 0 auto; padding: 1.75rem 1.25rem 4rem; }
h1 { margin: 0; font-size: 1.75rem; line-height: 1.25; }
h1 span { color: var(--muted); font-weight: 400; }
p { margin: 0.6rem 0; }
a[href] { color: var(--link); text-underline-offset: 0.3em; }
:focus-visible { outline: 2px solid var(--link); outline-offset: 2px; }
code, kbd, pre, .name, .type { font-family: var(--mono); font-size: 0.85rem; }
:not(pre) > code { padding: 0.05rem 0.25rem; border-radius: 4px; background: var(--panel); }
pre { margin: 0.6rem 0; padding: 0.9rem 1rem; overflow-x: auto; border: 1px solid var(--line); border-radius: 8px; background: var(--panel); }
summary { cursor: pointer; }
input, button { border: 1px solid var(--line); border-radius: 6px; background: var(--ground); color: inherit; font: inherit; }
input::placeholder { color: var(--muted); }
.muted, .type, .default { color: var(--muted); }
.warning { color: var(--warn); }
.empty { padding: 3rem 1rem; color: var(--muted); text-align: center; }
.badge { padding: 0.05rem 0.5rem; border-radius: 1rem; background: var(--panel); color: var(--muted); font: 500 0.75rem/1.5 system-ui, sans-serif; display: inline-block; }
.badge.info { background: var(--info-ground); color: var(--link); }
.badge.warn { background: var(--warn-ground); color: var(--warn); }
.badge.bad { background: var(--bad-ground); color: var(--bad); }

.top { display: flex; flex-wrap: wrap; gap: 0 1rem; justify-content: space-between; padding: 0.75rem max(1.25rem, 50% - 36.75rem); border-bottom: 1px solid var(--line); background: var(--panel); }
.top a.home { color: inherit; font-weight: 600; text-decoration: none; }
.skip { position: absolute; top: -4rem; padding: 0 0.5rem; background: var(--ground); }
.skip:focus { top: 0.75rem; }

.search { position: relative; margin-top: 1rem; }
.search input { width: 100%; padding: 0.65rem 0.9rem; font-size: 1rem; }
.search kbd { position: absolute; top: 0.7rem; right: 0.8rem; padding: 0 0.45rem; border: 1px solid var(--line); border-radius: 4px; color: var(--muted); }
.search:focus-within kbd { display: none; }
#modules, .entries, .fields ul, .changes, .side ul { margin: 0; padding: 0; list-style: none; }
#modules li { position: relative; display: grid; grid-template-columns: 1fr auto; gap: 0 1rem; padding: 0.7rem 0.9rem; border-top: 1px solid var(--line); content-visibility: auto; contain-intrinsic-size: auto 3rem; }
#modules li:hover, #modules li:focus-within { background: var(--panel); }
#modules a { justify-self: start; font-size: 1rem; text-decoration: none; }
#modules a::after { content: ""; position: absolute; inset: 0; }
#modules li > span { color: var(--muted); font: 0.85rem/1.8 var(--mono); }
#modules p { grid-column: 1 / -1; margin: 0; color: var(--muted); }

.title { display: flex; flex-wrap: wrap; gap: 0.4rem 0.75rem; align-items: center; }
.title .badge { padding: 0.1rem 0.7rem; font-size: 0.9rem; }
.lead { color: var(--muted); font-size: 1.05rem; }
.banner { margin: 1rem 0; padding: 0.75rem 1rem; border-left: 4px solid var(--warn); border-radius: 6px; background: var(--warn-ground); }
.columns { display: grid; grid-template-columns: 14rem minmax(0, 1fr); gap: 2.5rem; align-items: start; margin-top: 1.5rem; }
.side { position: sticky; top: 0; max-height: 100vh; margin: 0 -0.75rem; padding: 0.25rem 0.75rem 1rem; overflow-y: auto; font-size: 0.875rem; }
.side h2 { margin: 1.25rem 0 0.4rem; padding-top: 1rem; border-top: 1px solid var(--line); color: var(--muted); font-size: 0.75rem; letter-spacing: 0.05em; text-transform: uppercase; }
.side nav a { display: flex; gap: 0.4rem; justify-content: space-between; margin: 0 -0.5rem; padding: 0.25rem 0.5rem; border-radius: 6px; color: inherit; text-decoration: none; }
.side nav a:hover { background: var(--info-ground); }
.versions li { padding: 0.15rem 0; }
.versions p { margin: 0; }
.side dl { display: grid; grid-template-columns: auto minmax(0, 1fr); gap: 0.25rem 0.75rem; margin: 0; }
.side dt { color: var(--muted); overflow-wrap: normal; }
.side dd { margin: 0; }
.side dd code { padding: 0; background: none; font-size: 0.75rem; }
.checksum { user-select: all; }
.docs > section { margin-bottom: 2.25rem; }
.docs h2 { margin: 0 0 0.6rem; font-size: 1.25rem; }
.snippet { position: relative; }
.snippet button { position: absolute; top: 0.5rem; right: 0.5rem; padding: 0.2rem 0.75rem; cursor: pointer; }
.snippet button:hover { border-color: var(--link); }
.changes li { display: grid; grid-template-columns: 5rem 1fr; gap: 0.6rem; align-items: baseline; padding: 0.2rem 0; }
.changes .badge { text-align: center; }
.filter { display: flex; gap: 0.75rem; align-items: center; margin-bottom: 0.75rem; }
.filter input { width: min(20rem, 65%); padding: 0.35rem 0.65rem; }
.entries > li { display: grid; grid-template-columns: minmax(0, 2fr) minmax(0, 3fr); gap: 0 1.5rem; padding: 0.6rem 0.25rem; border-top: 1px solid var(--line); }
.entries > li:target { background: var(--panel); box-shadow: -3px 0 var(--link); }
.entries p { margin: 0; }
.entry a.name { display: block; width: fit-content; color: inherit; text-decoration: none; }
.entry a.name:hover { text-decoration: underline; }
.name { font-weight: 600; }
.text { white-space: pre-line; }
.default { font-size: 0.85rem; }
.default code { color: var(--text); }
.fields[open] { grid-column: 1 / -1; }
.fields > summary { width: fit-content; padding: 0.15rem 0; color: var(--link); font-size: 0.85rem; }
.fields ul { margin-left: 0.2rem; padding-left: 1rem; border-left: 2px solid var(--line); }
.fields li { padding: 0.15rem 0; }
.fields .text { color: var(--muted); font-size: 0.85rem; }
.fields .type { margin: 0 0.3rem; }
.fields li > p.default { display: inline; margin-left: 0.6rem; }
.scroll { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; overflow-wrap: normal; }
th, td { padding: 0.4rem 1rem 0.4rem 0.25rem; border-bottom: 1px solid var(--line); text-align: left; vertical-align: top; }
th { color: var(--muted); font-size: 0.85rem; }
.facts td { font: 0.85rem/1.55 var(--mono); white-space: nowrap; }
.example { border-top: 1px solid var(--line); }
.example summary { padding: 0.5rem 0.25rem; }
.example summary span { margin-left: 0.5rem; font-size: 0.85rem; }
.example h3 { margin: 0.75rem 0 0; font: 600 0.85rem var(--mono); }
.example pre { max-height: 32rem; }
.readme { padding: 0.5rem 1.5rem 1rem; border: 1px solid var(--line); border-radius: 8px; contain: paint; }
.readme h3 { font-size: 1.4rem; }
.readme h4 { font-size: 1.15rem; }
.readme h5, .readme h6 { font-size: 1rem; }
.readme :is(h3, h4, h5, h6) { margin: 1.25rem 0 0.5rem; }
.readme blockquote { margin: 0.75rem 0; padding: 0 1rem; border-left: 3px solid var(--line); color: var(--muted); }
.readme td { max-width: 13.5rem; font-size: 0.875rem; overflow-wrap: break-word; }
.readme td pre { max-width: 9rem; max-height: 16rem; margin: 0; padding: 0.4rem; }

@media (width > 52rem) {
  .entries > li:has(> .fields:not([open])) { grid-template-rows: auto 1fr; }
  .entries > li:has(> .fields:not([open])) > .entry + div { grid-row: span 2; }
}
@media (width <= 52rem) {
  main { padding: 1.25rem 1rem 3rem; }
  h1 { font-size: 1.4rem; }
  .top { padding-inline: 1rem; }
  .columns { display: flex; flex-direction: column; gap: 0; align-items: stretch; margin-top: 0.5rem; }
  .side { display: contents; }
  .side nav ul { display: flex; flex-wrap: wrap; gap: 0.4rem; }
  .side nav a { margin: 0; background: var(--panel); }
  #versions { margin-bottom: 1.25rem; }
  .side nav span:empty { display: none; }
  #release { order: 1; }
  .entries > li { grid-template-columns: minmax(0, 1fr); }
  .snippet pre { padding-top: 2.5rem; }
  .readme { padding-inline: 0.75rem; }
}
`;
