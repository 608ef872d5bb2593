/** A study is one game under examination: its files, and all that the player has chosen or typed. */
import { ask, run } from "./engine/client";
import type { Request, Settings, Source } from "./engine/protocol";
import { type Result, sectionsOf } from "./engine/result";
import {
  asTyped,
  type Field,
  fieldsFor,
  type Scenario,
  type Schema,
  serves,
} from "./engine/schema";

export interface Subject {
  game: string;
  input?: Source | undefined;
  companions: Source[];
  /** One of the save's players. */
  player?: string | undefined;
  slot?: string | undefined;
  encoding?: string | undefined;
  spoilers: boolean;
}

export interface Study {
  subject: Subject;
  action: string;
  fields: Settings;
  /** One of the subject's own entries, such as a released game. */
  entry?: string | undefined;
  /** The later file in a comparison. */
  other?: Source | undefined;
  /** Where measured fields came from. */
  notes?: string[] | undefined;
}

export function newStudy(game: string, input?: Source): Study {
  return { subject: { game, input, companions: [], spoilers: false }, action: "score", fields: {} };
}

export function subjectRequest(action: string, subject: Subject, entry?: string): Request {
  const { game, input, companions, slot, encoding, spoilers } = subject;
  const options = { entry: entry ?? subject.player, slot, encoding, spoilers: spoilers && "yes" };
  return {
    action,
    inputs: input ? [input] : [],
    companions,
    fields: input ? {} : { game },
    options: Object.fromEntries(Object.entries(options).filter(([, value]) => value)) as Settings,
  };
}

/** The action whose fields the form shows. Comparing a what-if is comparing its score. */
function formAction({ action }: Study): string {
  return action === "diff" ? "score" : action;
}

export function formFields(study: Study, schema: Schema): [string, Field][] {
  if (study.action === "diff" && study.other) return [];
  return fieldsFor(schema, formAction(study)).filter(
    ([, field]) => study.action !== "measure" || !serves(field, "score"),
  );
}

/** The typed fields that count for the action in hand. The others wait for their own tab. */
export function activeFields(study: Study, schema: Schema): Settings {
  if (study.action === "diff" && study.other) return {};
  return Object.fromEntries(
    Object.entries(study.fields).filter(([name]) =>
      serves(schema.properties[name], formAction(study)),
    ),
  );
}

export function studyRequest(study: Study, schema: Schema): Request {
  const request = subjectRequest(study.action, study.subject, study.entry);
  const other = study.action === "diff" && study.other ? [study.other] : [];
  return {
    ...request,
    inputs: [...(request.inputs ?? []), ...other],
    fields: { ...request.fields, ...activeFields(study, schema) },
  };
}

export interface Answer {
  request: Request;
  result: Result;
  /** The picture of a result that has a shape. */
  badge?: string | undefined;
  /** The same forecast without the typed fields. */
  real?: Result | undefined;
}

export async function answer(request: Request, signal: AbortSignal): Promise<Answer> {
  const result = await ask(request, signal);
  const shaped = sectionsOf(result).some((section) => section.shape);
  const badge = shaped ? (await run(request, ["svg"], signal)).svg : undefined;
  return { request, result, badge };
}

export async function answerStudy(
  study: Study,
  schema: Schema,
  signal: AbortSignal,
): Promise<Answer> {
  const found = await answer(studyRequest(study, schema), signal).catch((refusal: unknown) => {
    // The file's name is at the top of the page already.
    const named = study.other ? "" : `${study.subject.input?.name ?? ""}: `;
    const { message } = refusal as Error;
    throw new Error(message.startsWith(named) ? message.slice(named.length) : message);
  });
  const whatIf = study.subject.input && Object.keys(activeFields(study, schema)).length > 0;
  if (study.action !== "forecast" || !whatIf) return found;
  // The file alone may be too little to forecast from; then there is nothing to compare with.
  const untyped = subjectRequest(study.action, study.subject, study.entry);
  return { ...found, real: await ask(untyped, signal).catch(() => undefined) };
}

/** Lays what the library measures in a game's files over the study's fields. */
export async function measureInto(study: Study, schema: Schema, inputs: Source[]): Promise<Study> {
  // A typed field is never replaced by a measured one, so only the settings go in.
  const settings = Object.entries(study.fields).filter(
    ([name]) => name === "glitches" || !serves(schema.properties[name], "score"),
  );
  const { scenario = "{}", notes = "" } = await run(
    { action: "measure", inputs, fields: Object.fromEntries(settings) },
    ["scenario", "notes"],
  );
  const measured = Object.entries(JSON.parse(scenario) as Scenario)
    .filter(([name]) => !["format", "game", "rules"].includes(name))
    .map(([name, value]): [string, string] => [name, asTyped(value)]);
  return {
    ...study,
    action: "score",
    fields: { ...study.fields, ...Object.fromEntries(measured) },
    // The form shows what is left to type in, and keeps up as it is typed.
    notes: notes.split("\n").filter((note) => note && !note.startsWith("Left to type in")),
  };
}
