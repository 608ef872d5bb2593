/** A result's JSON, which docs/json.md describes. */

export type Confidence = "verified" | "published" | "model";
export type Cell = null | number | boolean | string | number[] | string[];

export interface Style {
  /** -1 is as many as it needs, up to four. */
  decimals: number;
  sign?: boolean;
  percent?: boolean;
  plain?: boolean;
}

export interface Label {
  key: string;
  label: string;
  remark?: string;
  style?: Style;
  major?: boolean;
}

export interface TreeNode {
  label: string;
  value: number | null;
  formula?: string;
  rule: string | null;
  confidence: Confidence;
  style?: Style;
  sum?: boolean;
  children: TreeNode[];
}

export type Role = "x" | "x_label" | "line" | "bar" | "low" | "high";

export interface Column {
  key: string;
  label?: string;
  role?: Role;
  confidence: Confidence;
  style?: Style;
}

export interface Table {
  key: string;
  title?: string;
  mark?: string;
  marked_row?: number;
  chart_only?: boolean;
  appendix?: boolean;
  columns: Column[];
  rows: Cell[][];
}

export interface Section {
  values: Record<string, Cell>;
  unverified?: Record<string, Confidence>;
  baseline?: Record<string, Cell>;
  headline?: string;
  confidence?: Confidence;
  context?: string;
  folded?: boolean;
  labels?: Label[];
  explanation?: TreeNode;
  tables?: Table[];
  shape?: { caption?: string };
}

export interface Entry extends Section {
  id: number;
  name: string | null;
}

export interface Result {
  game: string | null;
  rules: string | null;
  notes: string[];
  summary?: Section;
  entries: Entry[];
}

export function sectionsOf(result: Result): Section[] {
  return result.summary ? [result.summary, ...result.entries] : result.entries;
}

/** The section that holds the answer. */
export function leadOf(result: Result): Section | undefined {
  return sectionsOf(result).find((section) => section.headline !== undefined);
}

export function findTable(result: Result, key: string): Table | undefined {
  return sectionsOf(result)
    .flatMap((section) => section.tables ?? [])
    .find((table) => table.key === key);
}
