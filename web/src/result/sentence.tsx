/** A note or an error, with the fields and remedies that it is about as links to their controls. */
import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import type { Remark } from "../engine/protocol";
import { type Field, nameOfChoice } from "../engine/schema";
import { fieldsOfAdvice } from "../state/typed";
import { revealById } from "../widgets/reveal";
import { type Guide, GuideContext, optionId } from "./guide";
import { RuleLink } from "./rule";

const OPTIONS: Record<string, string> = {
  with: "Add a file",
  spoilers: "Spoilers",
  slot: "Choose a slot",
  entry: "Choose a player",
  encoding: "Names in",
};

interface Item {
  name: string;
  isOption: boolean;
  /** Set for a remedy; empty if the player must choose it. */
  value: string | undefined;
  whole: string;
}

function itemsOf({ about = "" }: Remark): Item[] {
  return [...about.matchAll(/(--)?([\w-]*\w)[+-]?(?:=(\S*))?/g)].map(
    ([whole, dashes, name = "", value]) => ({ name, isOption: !!dashes, value, whole }),
  );
}

export function concerns(remark: Remark | undefined, field: string): boolean {
  return !!remark && itemsOf(remark).some(({ name, isOption }) => !isOption && name === field);
}

/** A field's label, as it stands within a sentence. */
function wordsFor(name: string, field: Field | undefined): string {
  return field?.title?.replace(/^[A-Z](?![A-Z])/, (first) => first.toLowerCase()) ?? name;
}

/** For a place that cannot hold a link, such as a field's own help. */
export function inPlayersWords(text: string, fields: Record<string, Field>): string {
  return text.replace(/\w+_\w+/g, (name) => wordsFor(name, fields[name]));
}

function Link(props: { text: string; onClick: (() => void) | undefined }): JSX.Element {
  if (!props.onClick) return <>{props.text}</>;
  return (
    <button class="link mention" onClick={props.onClick}>
      {props.text}
    </button>
  );
}

export function FieldLink({ name }: { name: string }): JSX.Element {
  const { fields, wayTo } = useContext(GuideContext);
  return <Link text={fields[name]?.title ?? name} onClick={wayTo?.(name)} />;
}

function remedyOf(item: Item, guide: Guide): [string, () => void] | undefined {
  const { name, value, isOption, whole } = item;
  if (isOption) {
    const label = guide.options?.includes(name) && OPTIONS[name];
    return label ? [label, () => revealById(optionId(name))] : undefined;
  }
  const field = guide.fields[name];
  const way = guide.wayTo?.(name);
  if (!field || !way) return undefined;
  if (!value) return [`Set ${wordsFor(name, field)}`, way];
  const shown = nameOfChoice(field, value);
  const fields = fieldsOfAdvice([whole]);
  const how = fields[name] === value ? `to ${shown}` : `by ${fields[name]?.replace("=", "") ?? ""}`;
  return [`Change ${wordsFor(name, field)} ${how}`, () => guide.setFields?.(fields)];
}

export function Sentence({ remark }: { remark: Remark }): JSX.Element {
  const guide = useContext(GuideContext);
  const items = itemsOf(remark);
  const named = new Set(items.filter(({ isOption }) => !isOption).map(({ name }) => name));
  const words = remark.text.split(/(\w+(?:\.\d+)?)/);
  const parts = words.map((word, index) => {
    if (/\w\.\d/.test(word)) return <RuleLink key={index} rule={word} text={word} />;
    if (!named.has(word)) return inPlayersWords(word, guide.fields);
    const text = word.includes("_") ? wordsFor(word, guide.fields[word]) : word;
    return <Link key={index} text={text} onClick={guide.wayTo?.(word)} />;
  });
  const remedies = items
    .filter(({ name, isOption, value }) => isOption || value || !words.includes(name))
    .map((item) => remedyOf(item, guide))
    .filter((remedy) => remedy !== undefined);
  return (
    <>
      {parts}
      {remedies.map(([label, act]) => (
        <button key={label} class="remedy" onClick={act}>
          {label}
        </button>
      ))}
    </>
  );
}
