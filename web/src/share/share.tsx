/** The buttons that take a result elsewhere: links, forum posts and files. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { runAs } from "../engine/client";
import type { Format } from "../engine/protocol";
import { findGame } from "../games";
import type { Answer } from "../study";
import { Menu } from "../widgets/menu";
import { capitalised, messageOf } from "../wording";
import { forumPost, type Markup } from "./forum";
import { saveFile, toPng } from "./save";

interface Props {
  answer: Answer;
  /** Gives the link's fragment, if this result can travel as one. */
  link?: (() => Promise<string>) | undefined;
  linkCaveat?: string | undefined;
  saveScenario?: (() => Promise<void>) | undefined;
}

interface Notice {
  answer: Answer;
  text: string;
  /** What the clipboard would not take. */
  uncopied?: string;
}

async function copy(text: string, done: string): Promise<Omit<Notice, "answer">> {
  try {
    await navigator.clipboard.writeText(text);
    return { text: done };
  } catch {
    return { text: "The browser would not copy it. Copy it from here:", uncopied: text };
  }
}

async function copyLink(fragment: string, caveat = ""): Promise<Omit<Notice, "answer">> {
  history.replaceState(history.state, "", `#${fragment}`);
  const local =
    location.protocol === "file:"
      ? "The part before # is this file's place on your disk; others need their own copy's."
      : "";
  return copy(location.href, `Link copied. ${caveat} ${local}`);
}

export function Share({ answer, link, linkCaveat, saveScenario }: Props): JSX.Element {
  const [notice, setNotice] = useState<Notice>();
  const { request, result } = answer;
  const name = `${result.game ?? "hiscore"}-${request.action}`;
  const attempt = (work: () => Promise<unknown>) => (): void => {
    work().catch((error: unknown) => setNotice({ answer, text: capitalised(messageOf(error)) }));
  };
  const post = (markup: Markup): (() => void) =>
    attempt(async () => {
      const title = `${findGame(result.game ?? "")?.name ?? "Hall of fame"}, by hiscore`;
      const text = forumPost(markup, title, await runAs("text", request));
      setNotice({ answer, ...(await copy(text, `${markup} copied.`)) });
    });
  const save = (format: Format): (() => void) =>
    attempt(async () => saveFile(`${name}.${format}`, await runAs(format, request)));
  const savePng = attempt(async () =>
    saveFile(`${name}.png`, await toPng(await runAs("svg", request))),
  );
  const shown = notice?.answer === answer ? notice : undefined;
  return (
    <div class="share">
      <div class="buttons">
        {link && (
          <button
            onClick={attempt(async () =>
              setNotice({ answer, ...(await copyLink(await link(), linkCaveat)) }),
            )}
          >
            Copy link
          </button>
        )}
        <Menu label="Copy for a forum">
          <button onClick={post("BBCode")}>BBCode</button>
          <button onClick={post("Markdown")}>Markdown</button>
        </Menu>
        <Menu label="Save">
          <button onClick={save("svg")}>Picture as SVG</button>
          <button onClick={savePng}>Picture as PNG</button>
          <button onClick={save("csv")}>Table as CSV</button>
          <button onClick={save("json")}>Result as JSON</button>
          {saveScenario && <button onClick={attempt(saveScenario)}>Scenario, to open later</button>}
        </Menu>
      </div>
      <p role="status">{shown?.text}</p>
      {shown?.uncopied && (
        <textarea readOnly aria-label="Text to copy" value={shown.uncopied} rows={3} />
      )}
    </div>
  );
}
