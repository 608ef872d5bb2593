/** Controls for fields that hold several values: names to pick, and rows to edit. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { asTyped, choicesOf, nameOfChoice, type Scenario, type Value } from "../engine/schema";
import { Fold } from "../widgets/fold";
import { Select } from "../widgets/select";
import { counted } from "../wording";
import { Input, type InputProps } from "./input";

const PAGE_ROWS = 12;

/** Undefined if the text is not a JSON array; a link may hold any form that the library reads. */
function parseArray(text: string): Value[] | undefined {
  try {
    const parsed: unknown = JSON.parse(text || "[]");
    return Array.isArray(parsed) ? (parsed as Value[]) : undefined;
  } catch {
    return undefined;
  }
}

export function itemsOf(text: string): string[] {
  if (text === "none") return [];
  return parseArray(text)?.map(asTyped) ?? text.split(",").map((item) => item.trim());
}

export function Names({ field, text, onChange, ...rest }: InputProps): JSX.Element {
  const choices = choicesOf(field.items ?? {});
  const picked = itemsOf(text);
  const nameOf = (item: string): string => nameOfChoice(field.items ?? {}, item);
  const left = choices.filter(([id, name]) => !picked.includes(id) && !picked.includes(name));
  const full = picked.length >= (field.maxItems ?? Infinity);
  return (
    <div class="chips">
      {picked.map((item, index) => (
        <button
          key={index}
          class="chip"
          aria-label={`Remove ${nameOf(item)}`}
          onClick={() => onChange(asTyped(picked.toSpliced(index, 1)))}
        >
          {nameOf(item)}
        </button>
      ))}
      <Select
        {...rest}
        value=""
        choices={full ? [["", "Full"]] : [["", "Add…"], ...left]}
        onChange={(id) => onChange(asTyped([...picked, id]))}
      />
    </div>
  );
}

function RowTable({ field, rows, onChange }: RowTableProps): JSX.Element {
  const [page, setPage] = useState(0);
  const lastPage = Math.max(0, Math.ceil(rows.length / PAGE_ROWS) - 1);
  const first = Math.min(page, lastPage) * PAGE_ROWS;
  const all = Object.entries(field.items?.properties ?? {});
  const columns = all.filter(
    ([name, column]) => !column["x-rare"] || rows.some((row) => name in row),
  );
  const edit = (index: number, name: string, text: string): void => {
    const cells = Object.entries({ ...rows[index], [name]: text }).filter(
      ([, cell]) => cell !== "",
    );
    onChange(rows.with(index, Object.fromEntries(cells)));
  };
  const add = (): void => {
    setPage(Math.floor(rows.length / PAGE_ROWS));
    onChange([...rows, {}]);
  };
  return (
    <>
      {rows.length > 0 && (
        <div class="scroller">
          <table class="rows">
            <thead>
              <tr>
                {columns.map(([name, column]) => (
                  <th key={name} scope="col" title={column.description}>
                    {column.title}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.slice(first, first + PAGE_ROWS).map((row, at) => (
                <tr key={at}>
                  {columns.map(([name, column]) => (
                    <td
                      key={name}
                      class={column.minimum === undefined ? "wide" : ""}
                      style={{ "--letters": asTyped(row[name]).length }}
                    >
                      <Input
                        field={column}
                        text={asTyped(row[name])}
                        aria-label={`${column.title ?? name}, row ${first + at + 1}`}
                        onChange={(text) => edit(first + at, name, text)}
                      />
                    </td>
                  ))}
                  <td>
                    <button
                      class="link"
                      aria-label={`Remove row ${first + at + 1}`}
                      onClick={() => onChange(rows.toSpliced(first + at, 1))}
                    >
                      ×
                    </button>
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
      <div class="buttons">
        <button onClick={add}>Add a row</button>
        {first > 0 && <button onClick={() => setPage(first / PAGE_ROWS - 1)}>Earlier</button>}
        {first / PAGE_ROWS < lastPage && <button onClick={() => setPage(page + 1)}>Later</button>}
      </div>
    </>
  );
}

interface RowTableProps {
  field: InputProps["field"];
  rows: Scenario[];
  onChange: (rows: Scenario[]) => void;
}

export function Rows(props: InputProps): JSX.Element {
  const { field, text, onChange } = props;
  const rows = parseArray(text);
  if (!rows?.every((row): row is Scenario => row instanceof Object && !Array.isArray(row))) {
    return <Input {...props} />;
  }
  const table = (): JSX.Element => (
    <RowTable field={field} rows={rows} onChange={(edited) => onChange(asTyped(edited))} />
  );
  return (
    <div id={props.id} tabIndex={-1}>
      <Fold
        name={props.id ?? "rows"}
        summary={counted(rows.length, "row")}
        startOpen={rows.length <= PAGE_ROWS && !field["x-rare"]}
      >
        {table}
      </Fold>
    </div>
  );
}
