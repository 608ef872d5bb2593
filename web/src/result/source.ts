/** Finds where a section shows the working for one of its values. */
import type { Label, Section, Table, TreeNode } from "../engine/result";

/** A node of the explanation, by the way down to it; a table; or one row of a table. */
export type Source = { path: number[] } | { table: Table; row?: number };

/** Whole numbers up to this are often equal by chance. */
const SMALL = 20;
/** A game's own number may be a 32-bit float. */
const TOLERANCE = 1e-7;

function flatten(node: TreeNode, path: number[]): [TreeNode, number[]][] {
  return [[node, path], ...node.children.flatMap((child, i) => flatten(child, [...path, i]))];
}

function sums({ columns, rows }: Table): number[] {
  return columns.map((_, index) => rows.reduce((sum, row) => sum + Number(row[index]), 0));
}

export function sourceOf(section: Section, tables: Table[], label: Label): Source | undefined {
  const value = section.values[label.key];
  if (typeof value !== "number") return undefined;
  const equal = (other: unknown): boolean =>
    typeof other === "number" && Math.abs(other - value) <= Math.abs(value) * TOLERANCE;
  const telling = !Number.isInteger(value) || Math.abs(value) > SMALL;

  const nodes = section.explanation ? flatten(section.explanation, []) : [];
  const alike = nodes.filter(([node]) => equal(node.value));
  const [, path] =
    alike.find(([node]) => node.label.startsWith(label.label)) ??
    alike.find(([, way]) => telling || way.length === 0) ??
    [];
  if (path) return { path };

  const table =
    tables.find(({ title }) => title?.startsWith(label.label) && label.label.includes(" ")) ??
    tables.find((one) => telling && sums(one).some(equal));
  if (table) return { table };

  for (const one of telling ? tables : []) {
    const named = one.columns.findIndex(({ key }) => key === label.key);
    // Among the thousands of cells of a curve, a whole number is sure to turn up somewhere.
    const row = one.rows[one.marked_row ?? -1]?.some(equal)
      ? (one.marked_row ?? -1)
      : one.rows.findIndex((cells) =>
          Number.isInteger(value) ? equal(cells[named]) : cells.some(equal),
        );
    if (row >= 0) return { table: one, row };
  }
  return undefined;
}
