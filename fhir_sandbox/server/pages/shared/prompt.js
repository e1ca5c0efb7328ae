// What the agent was asked to do.

// A conversation's prompt is mostly standing instructions, which would push the person's own words off the screen.
function promptView(prompt, isOfConversation, known = new Map()) {
  const text = [h("p.prompt", withFiles(prompt)), mentionsNote(prompt, known)];
  return isOfConversation ? h("details", h("summary", "The agent’s instructions"), text) : text;
}
