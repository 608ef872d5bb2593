/** Where a result's links lead. The view around it says, since only it knows the controls. */
import { createContext } from "preact";
import type { Settings } from "../engine/protocol";
import type { Field } from "../engine/schema";

/** A game among many files. */
export interface Whereabouts {
  file: string;
  /** Its path, if the file is a zip. */
  member?: string | undefined;
  entry?: string | undefined;
}

export interface Guide {
  game?: string;
  fields: Record<string, Field>;
  /** Gives what leads to a field's control, if the view has one. */
  wayTo?: (field: string) => (() => void) | undefined;
  setFields?: (fields: Settings) => void;
  /** The options that the view has controls for. */
  options?: string[];
  /** Without it, a row that is an entry opens within the result. */
  openEntry?: ((id: string) => void) | undefined;
  openFile?: (where: Whereabouts) => void;
  tryAdvice?: (apply: string[]) => void;
}

export const GuideContext = createContext<Guide>({ fields: {} });

export const controlId = (field: string): string => `field-${field}`;
export const optionId = (option: string): string => `option-${option}`;
