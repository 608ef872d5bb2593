import type { Remark } from "./protocol";

/** The library's error, thrown. */
export class Refusal extends Error {
  constructor(readonly remark: Remark) {
    super(remark.text);
  }
}

export function remarkOf(error: unknown): Remark {
  if (error instanceof Refusal) return error.remark;
  return { text: error instanceof Error ? error.message : String(error) };
}

/** The library starts an error with its file's name, which the page may be showing already. */
export function remarkWithout(name: string, error: unknown): Remark {
  const { text, ...remark } = remarkOf(error);
  return { ...remark, text: text.startsWith(`${name}: `) ? text.slice(name.length + 2) : text };
}

/** For a question whose refusal is an answer too. */
export async function unlessRefused<Value>(asked: Promise<Value>): Promise<Value | undefined> {
  try {
    return await asked;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}
