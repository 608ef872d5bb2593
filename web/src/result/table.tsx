/** A table, under its chart if it has one. */
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Cell, Column, Table } from "../engine/result";
import { Fold } from "../widgets/fold";
import { SLIDERS } from "../widgets/sliders";
import { cellText, numberText } from "../wording";
import { CellView } from "./cell";
import { Chart } from "./chart";
import { Mark } from "./mark";
import { plotOf } from "./plot";

const FIRST_ROWS = 12;
const MORE_ROWS = 500;
const LONG_TEXT = 28;

interface Props {
  table: Table;
  /** The same table without the what-if. */
  real?: Table | undefined;
  /** Given only for a table whose rows are entries. */
  onOpen?: ((id: string) => void) | undefined;
}

interface Shown {
  column: Column;
  index: number;
  kind: "number" | "name" | "prose";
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
    return [{ column, index, kind, largest }];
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

function Rows({ table, onOpen, first }: Props & { first: number }): JSX.Element {
  const [limit, setLimit] = useState(first);
  const columns = useMemo(() => shownColumns(table), [table]);
  const opener = columns.find(({ kind }) => kind !== "number") ?? columns[0];
  const count = table.rows.length <= limit + 3 ? table.rows.length : limit;
  const left = table.rows.length - count;
  const cellOf = (row: Cell[], shown: Shown, marked: boolean): JSX.Element => {
    const { column, index, kind, largest } = shown;
    const content = <CellView cell={row[index]} style={column.style} />;
    return (
      <td key={index} class={kind}>
        {column.role === "bar" && <Bar cell={row[index]} largest={largest} />}
        {onOpen && shown === opener ? (
          <button
            class="link"
            onClick={() => onOpen(cellText(row[0], { decimals: 0, plain: true }))}
          >
            {cellText(row[index], column.style) || "(no name)"}
          </button>
        ) : (
          content
        )}
        {marked && shown === opener && <span class="tag">{table.mark}</span>}
      </td>
    );
  };
  return (
    <>
      <div class="scroller" role="group" aria-label={table.title ?? "Table"} tabIndex={0}>
        <table>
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
              <tr key={at} class={at === table.marked_row ? "marked" : ""}>
                {columns.map((shown) => cellOf(row, shown, at === table.marked_row))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {left > 0 && (
        <button class="link more" onClick={() => setLimit(limit + MORE_ROWS)}>
          Show {numberText(Math.min(left, MORE_ROWS))} more
        </button>
      )}
    </>
  );
}

export function TableView({ table, real, onOpen }: Props): JSX.Element {
  const plot = useMemo(() => plotOf(table, real), [table, real]);
  const chartSaysAll = table.chart_only ?? (!onOpen && table.rows.length > FIRST_ROWS);
  const whole = onOpen !== undefined || table.title === undefined;
  return (
    <div class="block">
      {table.title && <h3>{table.title}</h3>}
      {plot && <Chart plot={plot} />}
      {plot && chartSaysAll ? (
        <Fold summary="Show the numbers">{() => <Rows table={table} first={MORE_ROWS} />}</Fold>
      ) : (
        <Rows table={table} onOpen={onOpen} first={whole ? MORE_ROWS : FIRST_ROWS} />
      )}
    </div>
  );
}
