/** The library's sentences name fields as they are typed. Here each leads to its control. */
import { createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import { reveal } from "../widgets/reveal";
import { spaced } from "../wording";

/** The names of the fields that the form is showing. */
export const FormFields = createContext<string[]>([]);

export function controlId(name: string): string {
  return `field-${name}`;
}

const CODED_NAME = /\b([a-z]+(?:_[a-z]+)+\b|[a-z]+(?==))/;
const ANY_NAME = /\b([a-z]+(?:_[a-z]+)*)\b/;

interface Props {
  text: string;
  /** Whether a plain word, such as "turn", is taken for the field too. */
  plainWords?: boolean;
}

export function Mentions({ text, plainWords }: Props): JSX.Element {
  const fields = useContext(FormFields);
  return (
    <>
      {text.split(plainWords ? ANY_NAME : CODED_NAME).map((part, index) =>
        index % 2 === 1 && fields.includes(part) ? (
          <button
            key={index}
            class="link mention"
            onClick={() => reveal(document.getElementById(controlId(part)))}
          >
            {spaced(part)}
          </button>
        ) : (
          part.replace(/^=/, "\u00a0= ")
        ),
      )}
    </>
  );
}

/** For a place that cannot hold a button. */
export function useSpacedNames(text: string): string {
  const fields = useContext(FormFields);
  return text.replace(/\w+/g, (word) => (fields.includes(word) ? spaced(word) : word));
}
