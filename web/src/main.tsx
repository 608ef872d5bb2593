import { render } from "preact";
import "uplot/dist/uPlot.min.css";
import { App } from "./app";
import { ask } from "./engine/client";
import { loadSchema } from "./engine/schema";
import { exampleOf, GAMES } from "./games";
import { subjectRequest } from "./study";
import { numberText } from "./wording";
import "./styles/base.css";
import "./styles/form.css";
import "./styles/result.css";
import "./styles/views.css";

/** Browsers compile code on its first use, so use it while the player is still finding a file. */
async function warmUp(): Promise<void> {
  numberText(0);
  for (const game of GAMES) {
    await loadSchema(game.id);
    await ask(subjectRequest("score", exampleOf(game).subject));
  }
}

render(<App />, document.getElementById("app") ?? document.body);
void warmUp();
