/** Game Dev Tycoon's nine sliders, upright in three stages as the game shows them. */
import type { JSX } from "preact";
import { ask } from "../engine/client";
import { useTask } from "../use-task";
import { cellText } from "../wording";

export const SLIDERS = "sliders";
/** The values that the picture stands in for: the positions, and each stage in words. */
export const SLIDER_VALUES = /^(sliders|stage_\d)$/;
export const SLIDER_COUNT = 9;
const STAGES = [0, 1, 2];

let names: Promise<string[]> | undefined;

async function readNames(): Promise<string[]> {
  const result = await ask({ action: "rules", fields: { game: "gdt", table: "fields" } });
  const table = result.summary?.tables?.[0];
  const column = table?.columns.findIndex(({ key }) => key === "name") ?? 0;
  return table?.rows.map((row) => cellText(row[column])) ?? [];
}

const loadNames = (): Promise<string[]> => (names ??= readNames());

interface Props {
  id?: string | undefined;
  positions: number[];
  /** Without it they are a picture. */
  onChange?: (positions: number[]) => void;
}

export function Sliders({ id, positions, onChange }: Props): JSX.Element {
  const labels = useTask(loadNames).value ?? [];
  const slider = (index: number): JSX.Element => {
    const position = positions[index] ?? 0;
    return (
      <div class="slider" key={index}>
        <b>{Math.round(position)}</b>
        <span class="track" style={{ "--position": position / 100 }}>
          {onChange && (
            <input
              type="range"
              id={index === 0 ? id : undefined}
              aria-label={labels[index] ?? `Slider ${index + 1}`}
              value={position}
              onInput={(event) => onChange(positions.with(index, +event.currentTarget.value))}
            />
          )}
        </span>
        <small>{labels[index]?.replace("/", "/\u200b")}</small>
      </div>
    );
  };
  return (
    <div class="sliders">
      {STAGES.map((stage) => (
        <div class="stage" key={stage}>
          <span class="eyebrow">Stage {stage + 1}</span>
          {STAGES.map((place) => slider(stage * STAGES.length + place))}
        </div>
      ))}
    </div>
  );
}
