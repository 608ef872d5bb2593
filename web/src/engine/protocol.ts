/** What goes into the library and what comes out: include/hiscore.h as plain data. */

export interface Source {
  name: string;
  bytes: Uint8Array;
}

export type Settings = Record<string, string>;

export type Format = "text" | "json" | "csv" | "svg" | "scenario" | "notes";

export interface Request {
  action: string;
  inputs?: Source[];
  companions?: Source[];
  fields?: Settings;
  options?: Settings;
}

/** A format that the result does not have, such as SVG with nothing to draw, is left out. */
export type Renderings = Partial<Record<Format, string>>;

export type Reply =
  { ok: true; renderings: Renderings } | { ok: false; status: number; message: string };

export interface Job {
  request: Request;
  formats: Format[];
}
