/** All that the page knows of each game. Its rules, fields and actions come from the library. */
import slot from "../../fuzz/seeds/gdt_slot/career.json?raw";
import storageUrl from "../../fuzz/seeds/gdt_storage/two_slots.localstorage?url";
import type { Source } from "./engine/protocol";
import { sourceOf } from "./files";

export interface Game {
  id: string;
  name: string;
  pitch: string;
  /** What to drop, and where it is kept. */
  files: string;
  folder?: string;
  /** An SVG path, 24 units square. */
  icon: string;
  /** The name of a CSS variable. */
  color: string;
  /** The names of its saves, for finding them in a folder. */
  saves?: RegExp;
  /** Saves that cannot be read, and what to say to one. */
  unread?: { saves: RegExp; advice: string };
  /** Its saves hold names in the code page of the player's Windows. */
  codePages?: boolean;
  /** What its action `measure` reads, and the typed fields that change how it does. */
  assets?: { help: string; typed: string[] };
  /** What is chosen in these groups of fields on this tab is a wish, and stays on the tab. */
  pins?: { action: string; groups: string[] };
  /** The field that is drawn as upright sliders, and the values that the picture makes needless. */
  sliders?: { field: string; perStage: number; restatedBy: RegExp; held: string };
  /** The field whose rows are the game's entries. */
  entryRows?: string;
  /** Said above an action's form while no entry is open. */
  formHints?: Record<string, string>;
  /** Files of examples/ that go with the game's example. */
  exampleCompanions?: string[];
}

export const GAMES: Game[] = [
  {
    id: "civ4",
    name: "Civilization IV",
    pitch: "What a win would score, and the best turn to win on.",
    files: "Drop a .CivBeyondSwordSave file from",
    folder: "Documents\\My Games\\Beyond the Sword\\Saves",
    icon: "M3 9l9-5 9 5zM6 12v5M10 12v5M14 12v5M18 12v5M3 20h18",
    color: "--series-0",
    saves: /\.Civ(BeyondSword|4|Warlords)Save$/i,
  },
  {
    id: "civ3",
    name: "Civilization III",
    pitch: "Win early or milk it to 2050, and what each tile is worth.",
    files: "Drop a .SAV file from the game's own folder,",
    folder: "Civilization III Complete\\Conquests\\Saves",
    icon: "M4 20V5h4v3h2V5h4v3h2V5h4v15zM10 20v-4a2 2 0 0 1 4 0v4",
    color: "--series-1",
    saves: /\.sav$/i,
    codePages: true,
  },
  {
    id: "gdt",
    name: "Game Dev Tycoon",
    pitch: "Why a great game got a 5, the hidden target, and what to make next.",
    files: "Drop file__0.localstorage from",
    folder: "%LOCALAPPDATA%\\Game Dev Tycoon - Steam\\Local Storage",
    icon: "M3 5h18v11H3zM8 20h8M12 16v4M7 12l3-3 3 2 4-3",
    color: "--series-2",
    saves: /\.localstorage$/i,
    pins: { action: "plan", groups: ["Game", "Series"] },
    sliders: {
      field: "sliders",
      perStage: 3,
      restatedBy: /^(stage_\d|all_sliders)$/,
      held: "held_sliders",
    },
    entryRows: "log",
    formHints: {
      score: "Describe your next game here, or open a released one to change it.",
      forecast: "Describe your next game here to see its odds.",
      plan: "Whatever you choose under Game is kept, and the planner finds the rest.",
    },
  },
  {
    id: "galciv2",
    name: "Galactic Civilizations II",
    pitch: "What one more year earns, and your Metaverse rating.",
    files: "Its saves are not read. Type in two trial endings, or drop a CSV of the game's graphs.",
    icon: "M6 12a6 6 0 1 0 12 0 6 6 0 1 0-12 0M6 13c-3 2-4.5 4-4 5 1 2 7 0 12-3.5S23 7.5 22 6c-.6-1-3-.6-6 1",
    color: "--series-4",
    unread: {
      saves: /\.GC2Sav$/i,
      advice:
        "Galactic Civilizations II's saves cannot be read. Type in two trial endings instead: " +
        "win, note the turn and the score, reload, and do the same a year later.",
    },
    exampleCompanions: ["galciv2-ladder.csv"],
  },
  {
    id: "guess",
    name: "G.U.E.S.S.",
    pitch: "RPGamer's review system, which awards a coloured shape.",
    files:
      "Drop a game's MIDI music, screenshots, textures, models and frame logs to measure them.",
    icon: "M12 3l8 4 1 9-10 5-8-10z",
    color: "--series-3",
    assets: {
      help: "MIDI music, screenshots and textures, OBJ and glTF models, and PresentMon or MangoHud logs.",
      typed: ["glitches"],
    },
  },
];

export function findGame(id: string): Game | undefined {
  return GAMES.find((game) => game.id === id);
}

export function isNamedAsSave({ name }: { name: string }): boolean {
  return GAMES.some(({ saves }) => saves?.test(name));
}

const EXAMPLES = import.meta.glob<string>("../../examples/*.{json,csv}", {
  query: "?raw",
  import: "default",
  eager: true,
});

export function exampleOf(game: Game): { input: Source; companions: Source[] } {
  const text = (file: string): string => EXAMPLES[`../../examples/${file}`] ?? "";
  return {
    input: sourceOf("Made-up example", text(`${game.id}.json`)),
    companions: (game.exampleCompanions ?? []).map((file) => sourceOf(file, text(file))),
  };
}

const PADDING_COPIES = 30;

/**
 * For what no example exercises: SQLite, which is the slowest part to compile, and a slot that is
 * large enough for the browser to optimise its reader.
 */
export function madeUpSaves(): Source[] {
  const binary = atob(storageUrl.slice(storageUrl.indexOf(",") + 1));
  const storage = new Blob([Uint8Array.from(binary, (character) => character.charCodeAt(0))]);
  const career = JSON.parse(slot) as object;
  const padded = JSON.stringify({ ...career, padding: Array<object>(PADDING_COPIES).fill(career) });
  return [storage, padded].map((content) => sourceOf("made-up", content));
}
