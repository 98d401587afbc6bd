/** The longest text that is parsed, in UTF-16 code units. A longer one gives one diagnostic and an empty tree. */
export const MAX_TEXT_LENGTH = 16 * 1024 * 1024;

/** How deep blocks, brackets, conditionals and templates may nest inside each other. */
export const MAX_NESTING = 256;

/** How tall a tree may grow. Each link in a chain of operators or traversal steps is one level. */
export const MAX_TREE_DEPTH = 1024;

/** Parsing stops at this many diagnostics, and one more says so. */
export const MAX_DIAGNOSTICS = 100;
