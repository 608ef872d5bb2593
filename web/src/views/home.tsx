import type { JSX } from "preact";
import type { Picked } from "../files";
import { exampleOf, type Game, GAMES } from "../games";
import { newStudy, type Study } from "../study";
import { Icon } from "../widgets/icon";
import { Picker } from "../widgets/picker";

interface Props {
  onFiles: (files: Picked[]) => void;
  onStudy: (study: Study) => void;
}

function GameCard({ game, onStudy }: { game: Game; onStudy: Props["onStudy"] }): JSX.Element {
  return (
    <li class={`game ${game.id}`}>
      <Icon path={game.icon} />
      <div>
        <h2>{game.name}</h2>
        <p>{game.pitch}</p>
      </div>
      <p class="where">
        {game.files} {game.folder && <code>{game.folder}</code>}
      </p>
      <div class="buttons">
        <button aria-label={`Example: ${game.name}`} onClick={() => onStudy(exampleOf(game))}>
          Example
        </button>
        <button
          class="link"
          aria-label={`Type it in: ${game.name}`}
          onClick={() => onStudy(newStudy(game.id))}
        >
          Type it in
        </button>
      </div>
    </li>
  );
}

export function Home({ onFiles, onStudy }: Props): JSX.Element {
  return (
    <div class="home">
      <div class="hero">
        <div>
          <h1>Know your score before the game tells you.</h1>
          <p>
            hiscore reads your save and shows what the score is made of, what it will be, and what
            to do about it. It all happens in this page: your files never leave your computer.
          </p>
        </div>
        <div class="dropzone">
          <Icon path="M12 15V4M7 9l5-5 5 5M4 15v5h16v-5" />
          <b>Drop a save anywhere</b>
          <div class="buttons">
            <Picker label="Choose files" onPick={onFiles} primary />
            <Picker label="Choose a folder" onPick={onFiles} takes="folder" />
          </div>
          <small>Two saves are compared, and more are ranked. JSON and CSV work too.</small>
        </div>
      </div>
      <ul class="games">
        {GAMES.map((game) => (
          <GameCard key={game.id} game={game} onStudy={onStudy} />
        ))}
      </ul>
    </div>
  );
}
