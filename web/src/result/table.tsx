/** A table, under its chart if it has one. */
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Cell, Column, Table } from "../engine/result";
import { Mentions } from "../form/mention";
import { Fold } from "../widgets/fold";
import { reveal } from "../widgets/reveal";
import { SLIDERS } from "../widgets/sliders";
import { cellText, numberText } from "../wording";
import { CellView } from "./cell";
import { Chart } from "./chart";
import { Mark } from "./mark";
import { plotOf } from "./plot";

const FIRST_ROWS = 12;
const MORE_ROWS = 500;
const LONG_TEXT = 20;

/** A table, or one of its rows, that the player asked to see. */
export interface Sought {
  table: Table;
  row?: number;
}

interface Props {
  table: Table;
  sought?: Sought | undefined;
  /** The same table without the what-if. */
  real?: Table | undefined;
  /** Given only for a table whose rows are entries. */
  onOpen?: ((id: string) => void) | undefined;
}

interface Shown {
  column: Column;
  index: number;
  kind: "number" | "name" | "prose";
  /** What its bars are measured against; 0 for none. */
  largest: number;
}

export function listsEntries(table: Table): boolean {
  return table.columns[0]?.key === "id";
}

/** Those that have a label and something in them. */
function shownColumns({ columns, rows }: Table): Shown[] {
  return columns.flatMap((column, index) => {
    const cells = rows.map((row) => row[index] ?? null).filter((cell) => cell !== null);
    if (column.label === undefined || column.key === SLIDERS || cells.length === 0) return [];
    const numbers = cells.filter((cell) => typeof cell === "number");
    const long = (): boolean => cells.some((cell) => cellText(cell).length > LONG_TEXT);
    const kind = numbers.length === cells.length ? "number" : long() ? "prose" : "name";
    const largest = numbers.reduce((most, cell) => Math.max(most, Math.abs(cell)), 0);
    return [{ column, index, kind, largest: numbers.length > 1 ? largest : 0 }];
  });
}

function Bar({ cell, largest }: { cell: Cell | undefined; largest: number }): JSX.Element | null {
  if (typeof cell !== "number" || largest === 0) return null;
  return (
    <span
      class={cell < 0 ? "bar negative" : "bar"}
      style={{ "--share": Math.abs(cell) / largest }}
    />
  );
}

function Content(props: { row: Cell[]; shown: Shown; onOpen: Props["onOpen"] }): JSX.Element {
  const {
    row,
    shown: { column, index, largest },
    onOpen,
  } = props;
  const cell = row[index];
  if (onOpen) {
    return (
      <button class="link" onClick={() => onOpen(cellText(row[0], { decimals: 0, plain: true }))}>
        {cellText(cell, column.style) || "(no name)"}
      </button>
    );
  }
  if (column.key === "field") return <Mentions text={cellText(cell)} plainWords />;
  return (
    <>
      {column.role === "bar" && <Bar cell={cell} largest={largest} />}
      <CellView cell={cell} style={column.style} />
    </>
  );
}

function Rows({ table, sought, onOpen, first }: Props & { first: number }): JSX.Element {
  const [asked, setAsked] = useState(first);
  const limit = Math.max(asked, (sought?.row ?? 0) + 1);
  const scroller = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const rows = scroller.current?.querySelectorAll<HTMLElement>("tbody tr");
    if (sought) reveal(rows?.[sought.row ?? -1] ?? scroller.current);
  }, [sought]);
  const columns = useMemo(() => shownColumns(table), [table]);
  const opener =
    columns.find(({ kind, column }) => kind !== "number" && !column.role) ?? columns[0];
  const count = table.rows.length <= limit + 3 ? table.rows.length : limit;
  const left = table.rows.length - count;
  return (
    <>
      <div
        class="scroller"
        ref={scroller}
        role="group"
        aria-label={table.title ?? "Table"}
        tabIndex={0}
      >
        <table class={onOpen && "entries"}>
          <thead>
            <tr>
              {columns.map(({ column, index, kind }) => (
                <th key={index} scope="col" class={kind}>
                  {column.label}
                  <Mark confidence={column.confidence} />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {table.rows.slice(0, count).map((row, at) => (
              <tr
                key={at}
                tabIndex={at === sought?.row ? -1 : undefined}
                class={at === table.marked_row ? "marked" : ""}
              >
                {columns.map((shown) => (
                  <td key={shown.index} class={shown.kind}>
                    <Content
                      row={row}
                      shown={shown}
                      onOpen={shown === opener ? onOpen : undefined}
                    />
                    {at === table.marked_row && shown === opener && (
                      <span class="tag">{table.mark}</span>
                    )}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {left > 0 && (
        <button class="link more" onClick={() => setAsked(limit + MORE_ROWS)}>
          Show {numberText(Math.min(left, MORE_ROWS))} more
        </button>
      )}
    </>
  );
}

export function TableView({ table, real, sought, onOpen }: Props): JSX.Element {
  const plot = useMemo(() => plotOf(table, real), [table, real]);
  const chartSaysAll = table.chart_only ?? (!onOpen && table.rows.length > FIRST_ROWS);
  const whole = onOpen !== undefined || table.title === undefined;
  return (
    <div class="block">
      {table.title && <h3>{table.title}</h3>}
      {plot && <Chart plot={plot} />}
      {plot && chartSaysAll ? (
        <Fold summary="Show the numbers" openFor={sought}>
          {() => <Rows table={table} sought={sought} first={MORE_ROWS} />}
        </Fold>
      ) : (
        <Rows
          table={table}
          sought={sought}
          onOpen={onOpen}
          first={whole ? MORE_ROWS : FIRST_ROWS}
        />
      )}
    </div>
  );
}
