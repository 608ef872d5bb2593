/** Browsers compile code on its first use, so use it while the player is still finding a file. */
import slot from "../../fuzz/seeds/gdt_slot/career.json?raw";
import storageUrl from "../../fuzz/seeds/gdt_storage/two_slots.localstorage?url";
import { ask } from "./engine/client";
import { loadSchema } from "./engine/schema";
import { sourceOf } from "./files";
import { exampleOf, GAMES } from "./games";
import { numberText } from "./wording";

const PADDING_COPIES = 30;

/** No example is a database, and SQLite is the slowest part to compile. */
function madeUpStorage(): Blob {
  const binary = atob(storageUrl.slice(storageUrl.indexOf(",") + 1));
  return new Blob([Uint8Array.from(binary, (character) => character.charCodeAt(0))]);
}

/** A browser optimises only the code that has run for a while, as reading a real slot does. */
function madeUpLargeSlot(): string {
  const career = JSON.parse(slot) as object;
  return JSON.stringify({ ...career, padding: Array<object>(PADDING_COPIES).fill(career) });
}

export async function warmUp(): Promise<void> {
  numberText(0);
  for (const game of GAMES) {
    await loadSchema(game.id);
    await ask({ action: "score", inputs: [exampleOf(game).input] });
  }
  await ask({ action: "score", inputs: [sourceOf("made-up", madeUpStorage())] });
  await ask({ action: "score", inputs: [sourceOf("made-up", madeUpLargeSlot())] });
}
