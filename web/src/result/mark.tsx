import type { JSX } from "preact";
import type { Confidence } from "../engine/result";

const MEANINGS = {
  published: "a source says so, but it has not been checked against the game",
  model: "a fit or an assumption",
};

/** The mark on whatever is not verified. */
export function Mark({ confidence }: { confidence: Confidence | undefined }): JSX.Element | null {
  if (confidence === undefined || confidence === "verified") return null;
  return (
    <>
      {" "}
      <span class={`mark ${confidence}`} title={MEANINGS[confidence]}>
        {confidence}
      </span>
    </>
  );
}

export function MarkLegend(): JSX.Element {
  return (
    <p class="mark-legend">
      <span>Unmarked numbers match the real game.</span>
      {(["published", "model"] as const).map((confidence) => (
        <span key={confidence}>
          <Mark confidence={confidence} /> {MEANINGS[confidence]}.
        </span>
      ))}
    </p>
  );
}
