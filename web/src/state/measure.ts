/** Fills in a study from a game's own files. Whatever the player typed stays on top. */
import { ask, runAs } from "../engine/client";
import type { Request, Source } from "../engine/protocol";
import { checkTotalSize } from "../engine/read";
import { loadSchema, type Scenario, serves } from "../engine/schema";
import { copyOf, sourceOf } from "../files";
import { findGame } from "../games";
import type { Measured, Study } from "./study";
import { typedAt, withFields } from "./typed";

async function scenarioIn(source: Source | undefined): Promise<Scenario> {
  return source ? (JSON.parse(await source.blob.text()) as Scenario) : {};
}

/** Measures these files together. What they do not give is taken from `earlier`. */
export async function measure(study: Study, assets: Source[], earlier?: Source): Promise<Measured> {
  const { game } = study.subject;
  const schema = await loadSchema(game);
  const settings = Object.entries(typedAt(study, { action: "measure" })).filter(
    ([name]) =>
      !serves(schema.properties[name], "score") || findGame(game)?.assets?.typed.includes(name),
  );
  const request: Request = withFields(
    { action: "measure", inputs: assets, options: { as_result: "yes" } },
    Object.fromEntries(settings),
  );
  const found = Object.entries(JSON.parse(await runAs("scenario", request)) as Scenario).filter(
    ([name]) => name !== "rules" && !settings.some(([typed]) => typed === name),
  );
  const scenario = { ...(await scenarioIn(earlier)), ...Object.fromEntries(found) };
  // The form shows what is left to type in, and keeps up as it is typed.
  const notes = (await ask(request)).coded_notes?.filter(({ code }) => code !== "left-to-type");
  return { assets, scenario: sourceOf("Measured", JSON.stringify(scenario)), notes: notes ?? [] };
}

export async function isAsset(game: string): Promise<(file: Source) => boolean> {
  const extensions = (await loadSchema(game))["x-extensions"]?.measure?.split(" ") ?? [];
  return ({ name }) => extensions.some((extension) => name.toLowerCase().endsWith(extension));
}

/** A file takes the place of an earlier one of its name, and joins the others. */
export async function measureMore(study: Study, picked: Source[]): Promise<Measured> {
  // A game's folder is mostly files that cannot be measured, so those go in by name alone.
  const wanted = await isAsset(study.subject.game);
  const files = picked.map((file) => (wanted(file) ? file : sourceOf(file.name, "")));
  checkTotalSize(files);
  const added = await Promise.all(files.map(copyOf));
  const { assets = [], scenario } = study.measured ?? {};
  const names = new Set(added.map(({ name }) => name));
  return measure(study, [...assets.filter(({ name }) => !names.has(name)), ...added], scenario);
}
