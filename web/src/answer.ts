/** What the library is asked for the tab on the screen, and its answer. */
import { ask, runAs } from "./engine/client";
import type { Request, Settings, Source } from "./engine/protocol";
import { Refusal, remarkWithout, unlessRefused } from "./engine/refusal";
import { type Result, sectionsOf } from "./engine/result";
import { fieldsFor, type Named, serves } from "./engine/schema";
import { sourceOf } from "./files";
import { isNamedAsSave } from "./games";
import type { Opened } from "./state/commands";
import { type Other, realRequest, type Subject } from "./state/study";
import { meantFor, typedAt, withFields } from "./state/typed";

export interface Answer {
  request: Request;
  result: Result;
  /** The picture of a result that has a shape. */
  badge?: string | undefined;
  /** The same forecast without the typed fields. */
  real?: Result | undefined;
}

/** The action whose fields the tab takes, if any. Comparing a what-if is comparing its score. */
function formAction({ study, spot: { action } }: Opened): string | undefined {
  if (action === "timeline" || (action === "diff" && study.other)) return undefined;
  return action === "diff" ? "score" : action;
}

/** The typed fields that count on this tab. The others wait for their own. */
export function activeFields(opened: Opened): Settings {
  const action = formAction(opened);
  return action ? meantFor(action, opened.schema, typedAt(opened.study, opened.spot)) : {};
}

/** What the form offers. A field that came typed, as in a link, is shown even if it is not meant. */
export function formFields(opened: Opened): Named[] {
  const action = formAction(opened);
  const typed = activeFields(opened);
  const { isSave } = opened.study.subject;
  return (action ? fieldsFor(opened.schema, action) : []).filter(([name, field]) => {
    const origin = field["x-origin"];
    const unmeant = origin === "from-save" || (origin === "not-with-save" && isSave);
    return action === "measure" ? !serves(field, "score") : !unmeant || name in typed;
  });
}

export async function answer(request: Request, signal: AbortSignal): Promise<Answer> {
  const result = await ask(request, signal);
  const shaped = sectionsOf(result).some((section) => section.shape);
  return { request, result, badge: shaped ? await runAs("svg", request, signal) : undefined };
}

/** An option applies to both sides of a comparison, so a chosen slot goes in as its scenario. */
async function sideOf(input: Source, subject: Subject, signal: AbortSignal): Promise<Source> {
  if (!subject.slot) return input;
  const request = realRequest("export", { subject: { ...subject, input, companions: [] } });
  return sourceOf(`${input.name}, slot ${subject.slot}`, await runAs("scenario", request, signal));
}

async function comparisonOf(
  { study, spot }: Opened,
  other: Other,
  signal: AbortSignal,
): Promise<Request> {
  const { subject } = study;
  const own = subject.input ? [await sideOf(subject.input, subject, signal)] : [];
  const sides = [...own, await sideOf(other.source, { ...subject, slot: other.slot }, signal)];
  const companions = subject.companions.filter((file) => !isNamedAsSave(file));
  return {
    ...realRequest("diff", { subject: { ...subject, companions, slot: undefined } }, spot.entry),
    inputs: other.comesFirst ? sides.toReversed() : sides,
  };
}

function requestOf(opened: Opened): Request {
  const { study, spot } = opened;
  const request = realRequest(spot.action, study, spot.entry);
  if (spot.action !== "timeline") return withFields(request, activeFields(opened));
  const saves = [study.other?.source ?? [], study.subject.companions.filter(isNamedAsSave)].flat();
  return { ...request, inputs: [...(request.inputs ?? []), ...saves], companions: [] };
}

export async function answerStudy(opened: Opened, signal: AbortSignal): Promise<Answer> {
  const { study, spot } = opened;
  const other = spot.action === "diff" && study.other;
  const request = other ? await comparisonOf(opened, other, signal) : requestOf(opened);
  const found = await answer(request, signal).catch((error: unknown) => {
    const [only, second] = request.inputs ?? [];
    throw only && !second ? new Refusal(remarkWithout(only.name, error)) : error;
  });
  const whatIf = study.subject.input && Object.keys(activeFields(opened)).length > 0;
  if (spot.action !== "forecast" || !whatIf) return found;
  // The file alone may be too little to forecast from; then there is nothing to compare with.
  const real = await unlessRefused(ask(realRequest(spot.action, study, spot.entry), signal));
  return { ...found, real };
}
