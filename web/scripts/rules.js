// Gives the page the manual's numbered rules as the module "virtual:rules", so that they are
// written once. A rule is a paragraph that starts "**civ4.2 " with all up to the next rule or
// heading, or a table's row that starts "| guess.1 |". Markup is [tag, ...children].
import { readdirSync, readFileSync } from "node:fs";
import { URL } from "node:url";
import { marked } from "marked";

const DOCS = new URL("../../docs/", import.meta.url);
const NUMBER = /^(?:\*\*)?([a-z][a-z\d]*\.\d+)(?: |\*\*|$)/;
const TAGS = {
  paragraph: "p",
  strong: "b",
  em: "i",
  codespan: "code",
  code: "pre",
  list_item: "li",
};

const row = (tag, cells) => ["tr", ...cells.map(({ tokens }) => [tag, ...tokens.map(markup)])];

function markup(token) {
  if (token.type === "table") {
    const body = token.rows.map((cells) => row("td", cells));
    const head = row("th", token.header).map((cell) => (cell.length === 1 ? ["td"] : cell));
    return ["table", ["tbody", head, ...body]];
  }
  if (token.type === "list") return [token.ordered ? "ol" : "ul", ...token.items.map(markup)];
  if (token.type === "image") return "";
  const children = token.tokens?.map(markup) ?? [token.text ?? ""];
  const tag = TAGS[token.type] ?? (token.tokens && "span");
  return tag ? [tag, ...children] : children[0];
}

function addRules(rules, page) {
  let open;
  for (const token of marked.lexer(page)) {
    const number =
      token.type === "paragraph" && token.raw.startsWith("**") && NUMBER.exec(token.raw);
    if (number) open = rules[number[1]] = ["div"];
    if (token.type === "heading") open = undefined;
    open?.push(markup(token));
    for (const [first, ...cells] of token.rows ?? []) {
      const [whole, rule] = NUMBER.exec(first.text) ?? [];
      if (whole === first.text) rules[rule] ??= ["p", ...cells.at(-1).tokens.map(markup)];
    }
  }
}

export function readRules() {
  const rules = {};
  for (const name of readdirSync(DOCS).filter((file) => file.endsWith(".md"))) {
    addRules(rules, readFileSync(new URL(name, DOCS), "utf8"));
  }
  return rules;
}

export function rulesOfTheManual() {
  return {
    name: "rules-of-the-manual",
    resolveId: (id) => (id === "virtual:rules" ? "\0rules" : undefined),
    load: (id) => (id === "\0rules" ? `export default ${JSON.stringify(readRules())}` : undefined),
  };
}
