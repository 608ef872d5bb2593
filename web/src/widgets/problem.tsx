import type { JSX } from "preact";
import type { Remark } from "../engine/protocol";
import { Sentence } from "../result/sentence";

export function Problem({ remark }: { remark: Remark | undefined }): JSX.Element | null {
  if (!remark) return null;
  return (
    <p class="problem" role="alert">
      <Sentence remark={remark} />
    </p>
  );
}
