/** Browsers compile code on its first use, so use it while the player is still finding a file. */
import { ask } from "./engine/client";
import { loadSchema } from "./engine/schema";
import { exampleOf, GAMES, madeUpSaves } from "./games";
import { numberText } from "./wording";

export async function warmUp(): Promise<void> {
  numberText(0);
  for (const game of GAMES) {
    await loadSchema(game.id);
    await ask({ action: "score", inputs: [exampleOf(game).input] });
  }
  for (const save of madeUpSaves()) await ask({ action: "score", inputs: [save] });
}
