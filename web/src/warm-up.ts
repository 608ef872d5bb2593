/** Browsers compile code on its first use, so use it while the player is still finding a file. */
import storageUrl from "../../fuzz/seeds/gdt_storage/two_slots.localstorage?url";
import { ask } from "./engine/client";
import { loadSchema } from "./engine/schema";
import { exampleOf, GAMES } from "./games";
import { subjectRequest } from "./study";
import { numberText } from "./wording";

/** No example is a database, and SQLite is the slowest part to compile. */
function madeUpStorage(): Uint8Array {
  const binary = atob(storageUrl.slice(storageUrl.indexOf(",") + 1));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}

export async function warmUp(): Promise<void> {
  numberText(0);
  for (const game of GAMES) {
    await loadSchema(game.id);
    await ask(subjectRequest("score", exampleOf(game).subject));
  }
  await ask({ action: "score", inputs: [{ name: "made-up", bytes: madeUpStorage() }] });
}
