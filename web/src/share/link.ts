/**
 * A link's fragment is "v1." and then JSON, compressed as zlib and written in base64url.
 * Links are kept in forum posts for years: every version that was ever written must still open.
 */
import { ask } from "../engine/client";
import type { Settings } from "../engine/protocol";
import type { Scenario } from "../engine/schema";
import { sourceOf } from "../files";
import { describe } from "../state/examine";
import { newStudy, realRequest, type Spot, type Study } from "../state/study";
import { layersFor, pinsAt, sharedAt, withFields } from "../state/typed";

const MOST_CHARACTERS = 100_000;
const MOST_UNPACKED = 2 * 1024 * 1024;
const DAMAGED = "this link is damaged or cut short; ask for it again";

interface Link {
  scenario: Scenario & { game: string };
  action?: string | undefined;
  fields?: Settings | undefined;
  pins?: Settings | undefined;
  entry?: string | undefined;
}

async function pack(link: Link): Promise<string> {
  const json = new Blob([JSON.stringify(link)]);
  const packed = json.stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const fragment = `v1.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
  if (json.size > MOST_UNPACKED || fragment.length > MOST_CHARACTERS) {
    throw new Error("this scenario is too large for a link; save it as a file instead");
  }
  return fragment;
}

/** Undefined if it unpacks to more than the limit. */
async function inflate(base64url: string): Promise<string | undefined> {
  const binary = atob(base64url.replaceAll("-", "+").replaceAll("_", "/"));
  const packed = new Blob([Uint8Array.from(binary, (byte) => byte.charCodeAt(0))]);
  const reader = packed.stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  for (let size = 0; size <= MOST_UNPACKED;) {
    const { done, value } = await reader.read();
    if (done) return new Blob(chunks).text();
    chunks.push(value);
    size += value.length;
  }
  await reader.cancel();
  return undefined;
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isLink(link: unknown): link is Link {
  if (!isObject(link) || !isObject(link.scenario)) return false;
  const { scenario, action = "", entry = "", fields = {}, pins = {} } = link;
  if (!isObject(fields) || !isObject(pins)) return false;
  const texts = [scenario.game, action, entry, ...Object.values(fields), ...Object.values(pins)];
  return texts.every((text) => typeof text === "string");
}

async function unpack(fragment: string): Promise<Link> {
  const tooLarge = new Error("this link is too large to open");
  if (fragment.length > MOST_CHARACTERS) throw tooLarge;
  if (!fragment.startsWith("v1.")) throw new Error("this link needs a newer version of the page");
  let link: unknown;
  try {
    const json = await inflate(fragment.slice("v1.".length));
    link = json === undefined ? tooLarge : JSON.parse(json);
  } catch {
    throw new Error(DAMAGED);
  }
  if (link === tooLarge) throw tooLarge;
  if (!isLink(link)) throw new Error(DAMAGED);
  return link;
}

export function isLinkFragment(fragment: string): boolean {
  return /^v\d+\./.test(fragment);
}

/** The scenario is exported with spoilers off, whatever the page is showing. */
export async function fragmentOf(study: Study, spot: Spot, ownEntries: boolean): Promise<string> {
  const { input, spoilers } = study.subject;
  const hidden = { ...study, subject: { ...study.subject, spoilers: false } };
  const [player, entry] = ownEntries ? [undefined, spot.entry] : [spot.entry];
  // With no file there is no real game to differ from, so the typed fields are the scenario.
  const typedIn = input ? {} : sharedAt(study, { action: spot.action });
  const scenario = await ask<Link["scenario"]>(
    withFields(realRequest("export", hidden, player), typedIn),
  ).catch((refusal: unknown) => {
    if (!spoilers) throw refusal;
    throw new Error("a link never holds spoilers; choose a human player first");
  });
  const fields = Object.fromEntries(
    Object.entries(sharedAt(study, spot)).filter(([name, text]) => typedIn[name] !== text),
  );
  return pack({ scenario, action: spot.action, fields, pins: pinsAt(study, spot), entry });
}

export async function studyOf(fragment: string): Promise<Study> {
  const { scenario, action = "score", fields = {}, pins = {}, entry } = await unpack(fragment);
  const { subject } = await describe(sourceOf("Shared link", JSON.stringify(scenario)));
  const study = { ...newStudy(subject), lastSpot: { action, entry } };
  return { ...study, typed: layersFor(study, fields, pins) };
}
