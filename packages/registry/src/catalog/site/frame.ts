import { html } from "hono/html";
import { SCRIPT_NAME, STYLES_NAME } from "./assets.js";

/** Escaped HTML. No template here holds a promise, so none gives one. */
export type Markup = ReturnType<typeof html>;

const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; img-src data:; base-uri 'none'; form-action 'none'";

// An icon in the page saves the browser's request for /favicon.ico.
const ICON =
  "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E%3Cpath d='M8 0l7 4v8l-7 4-7-4V4z' fill='%232f6fde'/%3E%3C/svg%3E";

export interface Frame {
  readonly title: string;
  /** The way from the page up to the site's folder: empty, or ending in a slash. */
  readonly top: string;
  readonly host: string | undefined;
  readonly body: Markup;
}

/** A whole page around its content. */
export function renderFrame({ title, top, host, body }: Frame): string {
  return String(html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<meta name="color-scheme" content="light dark">
<title>${title}</title>
<link rel="icon" href="${ICON}">
<link rel="stylesheet" href="${top}${STYLES_NAME}">
<script src="${top}${SCRIPT_NAME}" defer></script>
</head>
<body>
<header class="top"><a class="skip" href="#main">Skip to content</a><a class="home" href="${top}index.html">Module catalog</a><span class="muted">${host}</span></header>
<main id="main">
${body}
</main>
</body>
</html>
`);
}

/** Links name index.html, since buckets and file:// have no default page. S3 reads a bare `+` as a space. */
export function pageLink(...folders: readonly string[]): string {
  return `${folders.map(encodeURIComponent).join("/")}/index.html`;
}

export function badge(text: string, tone: "plain" | "info" | "warn" | "bad" = "plain"): Markup {
  return html` <span class="badge ${tone}">${text}</span>`;
}

/** Plain text, in which only `code spans` have a meaning. */
export function prose(text: string): Markup {
  return html`${text.split(/`([^`\n]+)`/).map((part, i) => (i % 2 === 1 ? html`<code>${part}</code>` : part))}`;
}

/** It can scroll sideways, so the keyboard must reach it. */
export function codeBlock(text: string): Markup {
  return html`<pre tabindex="0"><code>${text}</code></pre>`;
}
