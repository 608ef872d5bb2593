/** Upright sliders, in stages as the game shows them. */
import type { JSX } from "preact";

interface Props {
  id?: string | undefined;
  names: string[];
  perStage: number;
  positions: number[];
  /** The names of those that only show what the planner chose. */
  free?: string[] | undefined;
  /** Without it they are a picture. */
  onMove?: (index: number, position: number) => void;
}

export function Sliders({ id, names, perStage, positions, free, onMove }: Props): JSX.Element {
  const sliders = names.map((name, index) => {
    const position = positions[index] ?? 0;
    return (
      <div class={free?.includes(name) ? "slider free" : "slider"} key={name}>
        <b>{Math.round(position)}</b>
        <span class="track" style={{ "--position": position / 100 }}>
          {onMove && (
            <input
              type="range"
              id={index === 0 ? id : undefined}
              aria-label={name}
              value={position}
              onInput={(event) => onMove(index, +event.currentTarget.value)}
            />
          )}
        </span>
        <small>{name.replace("/", "/\u200b")}</small>
      </div>
    );
  });
  return (
    <div class="sliders">
      {Array.from({ length: sliders.length / perStage }, (_, stage) => (
        <div class="stage" key={stage}>
          <span class="eyebrow">Stage {stage + 1}</span>
          {sliders.slice(stage * perStage, (stage + 1) * perStage)}
        </div>
      ))}
    </div>
  );
}
