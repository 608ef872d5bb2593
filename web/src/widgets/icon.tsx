import type { JSX } from "preact";
import type { Game } from "../games";

export function Icon({ path, color }: { path: string; color?: string }): JSX.Element {
  return (
    <svg
      class="icon"
      viewBox="0 0 24 24"
      aria-hidden="true"
      style={color && { "--hue": `var(${color})` }}
    >
      <path d={path} />
    </svg>
  );
}

export function GameIcon({ game }: { game: Game | undefined }): JSX.Element | null {
  return game ? <Icon path={game.icon} color={game.color} /> : null;
}
