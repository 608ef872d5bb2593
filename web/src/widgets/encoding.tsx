import type { JSX } from "preact";
import { optionId } from "../result/guide";
import { Select } from "./select";

const ENCODINGS: [string, string][] = [
  ["", "Western"],
  ["windows-1250", "Central European"],
  ["CP1251", "Cyrillic"],
  ["SHIFT_JIS", "Japanese"],
  ["GBK", "Chinese"],
  ["CP949", "Korean"],
];

interface Props {
  value: string | undefined;
  onChange: (encoding: string) => void;
}

export function EncodingChoice({ value = "", onChange }: Props): JSX.Element {
  return (
    <label>
      Names in
      <Select id={optionId("encoding")} value={value} choices={ENCODINGS} onChange={onChange} />
    </label>
  );
}
