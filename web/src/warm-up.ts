/** Browsers compile code on its first use, so use it while the player is still finding a file. */
import storageUrl from "../../fuzz/seeds/gdt_storage/two_slots.localstorage?url";
import { ask } from "./engine/client";
import { loadSchema } from "./engine/schema";
import { sourceOf } from "./files";
import { exampleOf, GAMES } from "./games";
import { numberText } from "./wording";

/** No example is a database, and SQLite is the slowest part to compile. */
function madeUpStorage(): Blob {
  const binary = atob(storageUrl.slice(storageUrl.indexOf(",") + 1));
  return new Blob([Uint8Array.from(binary, (character) => character.charCodeAt(0))]);
}

export async function warmUp(): Promise<void> {
  numberText(0);
  for (const game of GAMES) {
    await loadSchema(game.id);
    await ask({ action: "score", inputs: [exampleOf(game).input] });
  }
  await ask({ action: "score", inputs: [sourceOf("made-up", madeUpStorage())] });
}
