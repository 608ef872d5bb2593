/**
 * Which typed fields count where. They are kept in layers, named after what they belong to:
 *
 *     SLOT/ENTRY          a what-if on one slot's player or release, shared by its tabs
 *     SLOT/ENTRY pins     wishes that stay on the planner's tab
 *     SLOT/ENTRY trial    advice that is being tried, with the fields that it was given for
 *
 * A value is the library's own text, but that a change is "+=24" or "-=24".
 */
import type { Request, Settings } from "../engine/protocol";
import { type Field, type Schema, serves } from "../engine/schema";
import { findGame } from "../games";
import type { Spot, Study } from "./study";

const CHANGE = /^([+-])=(.*)$/s;

function scopeOf({ subject }: Study, entry?: string): string {
  return `${subject.slot ?? ""}/${entry === subject.you ? "" : (entry ?? "")}`;
}

/** With no file, the typed fields are the game itself, so each of its entries needs them. */
function sharedLayers(study: Study, { entry }: Spot): string[] {
  const scope = scopeOf(study, entry);
  return study.subject.input ? [scope] : [scopeOf(study), scope];
}

function layersAt(study: Study, spot: Spot): string[] {
  const scope = scopeOf(study, spot.entry);
  if (spot.trialOf) return [`${scope} trial`];
  const pinned = findGame(study.subject.game)?.pins?.action === spot.action;
  return [...sharedLayers(study, spot), ...(pinned ? [`${scope} pins`] : [])];
}

function merged(study: Study, layers: string[]): Settings {
  return Object.fromEntries(layers.flatMap((layer) => Object.entries(study.typed[layer] ?? {})));
}

function without(fields: Settings, names: string[]): Settings {
  return Object.fromEntries(Object.entries(fields).filter(([name]) => !names.includes(name)));
}

/** All that is typed for this spot, even for its other tabs. */
export function typedAt(study: Study, spot: Spot): Settings {
  return merged(study, layersAt(study, spot));
}

/** What every tab sees. */
export function sharedAt(study: Study, spot: Spot): Settings {
  return spot.trialOf ? typedAt(study, spot) : merged(study, sharedLayers(study, spot));
}

/** What stays on the planner's tab, wherever the player is. */
export function pinsAt(study: Study, { entry }: Spot): Settings {
  return study.typed[`${scopeOf(study, entry)} pins`] ?? {};
}

/** The layers of a study that starts with these two. */
export function layersFor(study: Study, shared: Settings, pins: Settings): Study["typed"] {
  const scope = scopeOf(study, study.lastSpot.entry);
  return { [scope]: shared, [`${scope} pins`]: pins };
}

export function withTyped(study: Study, spot: Spot, schema: Schema, fields: Settings): Study {
  const scope = scopeOf(study, spot.entry);
  const pins = findGame(study.subject.game)?.pins;
  const typed = { ...study.typed };
  for (const [name, text] of Object.entries(fields)) {
    const group = schema.properties[name]?.["x-group"] ?? "";
    const pinned = pins?.action === spot.action && pins.groups.includes(group);
    const layer = spot.trialOf ? `${scope} trial` : pinned ? `${scope} pins` : scope;
    typed[layer] = { ...typed[layer], [name]: text };
  }
  return { ...study, typed };
}

export function withoutTyped(study: Study, spot: Spot, names: string[]): Study {
  const cleared = layersAt(study, spot).map((layer): [string, Settings] => [
    layer,
    without(study.typed[layer] ?? {}, names),
  ]);
  return { ...study, typed: { ...study.typed, ...Object.fromEntries(cleared) } };
}

export function withTrial(study: Study, spot: Spot, advice: Settings): Study {
  const trial = { ...typedAt(study, spot), ...advice };
  return { ...study, typed: { ...study.typed, [`${scopeOf(study, spot.entry)} trial`]: trial } };
}

/** Makes the trial the what-if itself. */
export function withTrialKept(study: Study, spot: Spot): Study {
  const scope = scopeOf(study, spot.entry);
  const layers = { [scope]: typedAt(study, spot), [`${scope} trial`]: {} };
  return { ...study, typed: { ...study.typed, ...layers } };
}

export function meantFor(action: string, schema: Schema, fields: Settings): Settings {
  return Object.fromEntries(
    Object.entries(fields).filter(([name]) => serves(schema.properties[name], action)),
  );
}

export function withFields(request: Request, fields: Settings): Request {
  const pairs = Object.entries(fields).map(([name, text]): [string, string] => {
    const [, sign = "", value = text] = CHANGE.exec(text) ?? [];
    return [name + sign, value];
  });
  return { ...request, fields: { ...request.fields, ...Object.fromEntries(pairs) } };
}

/** From the library's list of "key=value" and "key+=N". */
export function fieldsOfAdvice(apply: string[]): Settings {
  return Object.fromEntries(
    apply.map((item) => {
      const [, name = item, sign, value = ""] = /^(.*?)([+-])?=(.*)$/s.exec(item) ?? [];
      return [name, sign ? `${sign}=${value}` : value];
    }),
  );
}

/** Whether a sign before a number in this box means a change to the real value. */
function takesChange(field: Field, sign: string, hasValue: boolean): boolean {
  if (field.minimum === undefined || !hasValue) return false;
  // The library counts a coming turn's "+20" from today.
  return sign === "+" ? field["x-turn"] !== "later" : field.minimum >= 0;
}

/** What is kept of the text in a box. */
export function fromBox(field: Field, text: string, hasValue: boolean): string {
  const [, sign = "", amount] = /^\s*([+-])\s*([\d.].*)$/.exec(text) ?? [];
  return amount && takesChange(field, sign, hasValue) ? `${sign}=${amount}` : text;
}

/** The text that would be typed to get what is kept. */
export function toBox(field: Field, kept: string, hasValue: boolean): string {
  const [, sign = "", amount] = CHANGE.exec(kept) ?? [];
  if (amount) return takesChange(field, sign, hasValue) ? sign + amount : kept;
  return takesChange(field, "+", hasValue) ? kept.replace(/^\+/, "") : kept;
}
