/** A result for a forum post: the library's own text, in a block that keeps its columns aligned. */

export type Markup = "BBCode" | "Markdown";

/** Nothing in the text, such as a player's name, can close the block. */
export function forumPost(markup: Markup, title: string, text: string): string {
  const body = text.trimEnd();
  if (markup === "BBCode") {
    return `[B]${title}[/B]\n[CODE]\n${body.replace(/\[(?=\s*\/?\s*code)/gi, "(")}\n[/CODE]\n`;
  }
  const longest = (body.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longest + 1);
  return `**${title}**\n\n${fence}text\n${body}\n${fence}\n`;
}
