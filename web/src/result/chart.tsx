/** A chart, with a legend that reads out the point under the pointer or the arrow keys. */
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { cellText } from "../wording";
import { Mark } from "./mark";
import { drawPlot, type Plot, type Series } from "./plot";

const STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  PageDown: -10,
  PageUp: 10,
  Home: -Infinity,
  End: Infinity,
};

function tallestBar({ drawn: [first] }: Plot): number | undefined {
  if (first?.column.role !== "bar") return undefined;
  return first.values.indexOf(first.values.reduce((a, b) => ((b ?? 0) > (a ?? 0) ? b : a)));
}

export function Chart({ plot }: { plot: Plot }): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const chart = useRef<ReturnType<typeof drawPlot>>(null);
  const [pointed, setPointed] = useState<number>();

  useLayoutEffect(() => {
    const element = host.current;
    if (!element) return;
    const draw = (): void => {
      chart.current?.destroy();
      chart.current = drawPlot(plot, element, setPointed);
    };
    const scheme = matchMedia("(prefers-color-scheme: dark)");
    const resizes = new ResizeObserver(draw); // which also reports the first size
    resizes.observe(element);
    scheme.addEventListener("change", draw);
    return () => {
      resizes.disconnect();
      scheme.removeEventListener("change", draw);
      chart.current?.destroy();
      chart.current = null;
    };
  }, [plot]);

  const { table, x, xLabels, drawn, band } = plot;
  const last = table.rows.length - 1;
  const row = Math.min(pointed ?? table.marked_row ?? tallestBar(plot) ?? last, last);
  const reading = ({ values, column }: Series): string =>
    cellText(values[row], column.style) || "–";
  const place = `${x.column.label ?? ""} ${reading(x)}${xLabels ? ` · ${xLabels[row] ?? ""}` : ""}`;
  const move = (event: KeyboardEvent): void => {
    const step = STEPS[event.key];
    if (step === undefined || !chart.current) return;
    event.preventDefault();
    const to = x.values[Math.max(0, Math.min(row + step, last))] ?? 0;
    chart.current.setCursor({ left: chart.current.valToPos(to, "x"), top: 0 });
  };
  return (
    <div class="chart">
      <div
        class="canvas"
        ref={host}
        role="slider"
        tabIndex={0}
        aria-label={table.title ?? "Chart"}
        aria-valuemin={0}
        aria-valuemax={last}
        aria-valuenow={row}
        aria-valuetext={`${place}: ${drawn.map(reading).join(", ")}`}
        onKeyDown={move}
      />
      <p class="legend">
        <b>{place}</b>
        {drawn.map((series) => (
          <span key={series.column.key}>
            <i class={series.dashed ? "dashed" : ""} style={{ color: `var(${series.color})` }} />
            {series.column.label ?? series.column.key} <b>{reading(series)}</b>
            <Mark confidence={series.column.confidence} />
          </span>
        ))}
        {band.length > 0 && (
          <span>
            <i class="band" />
            Low to high <b>{band.map(reading).join(" to ")}</b>
            <Mark confidence={band[0]?.column.confidence} />
          </span>
        )}
      </p>
    </div>
  );
}
