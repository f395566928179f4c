// An old Node must be able to read this file, so it keeps to old syntax and imports nothing.
const [major, minor] = process.versions.node.split(".").map(Number);

/** These can `require` an ES module, which our dependencies do. `engines` in package.json says the same. */
const isRecent = major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19);

/** What to tell the user, if this Node is too old. */
export const OLD_NODE = isRecent
  ? undefined
  : `Node ${process.versions.node} is too old: install Node 20.19 or a later 20, or 22.12 or later`;
