/** The derivation: each number with its formula, opening into the numbers it is made of. */
import type { JSX } from "preact";
import type { TreeNode } from "../engine/result";
import { useSpacedNames } from "../form/mention";
import { cellText } from "../wording";
import { Mark } from "./mark";

interface Props {
  node: TreeNode;
  id: string;
  /** Its part of a sum, from -1 to 1. */
  share?: number | undefined;
  open?: boolean;
}

export function Tree({ node, id, share, open }: Props): JSX.Element {
  const formula = useSpacedNames(node.formula ?? "");
  const line = (
    <>
      <span class="label">
        {node.label}
        <Mark confidence={node.confidence} />
      </span>
      {share !== undefined && (
        <span class={share < 0 ? "bar negative" : "bar"} style={{ "--share": Math.abs(share) }} />
      )}
      <b class="number">{cellText(node.value, node.style)}</b>
      {node.formula && (
        <span class="formula">
          {formula} {node.rule && <span class="rule">rule {node.rule}</span>}
        </span>
      )}
    </>
  );
  if (node.children.length === 0) {
    return (
      <div class="node" id={id} tabIndex={-1}>
        {line}
      </div>
    );
  }
  const whole = node.children.reduce((sum, child) => sum + Math.abs(child.value ?? 0), 0);
  return (
    <details class="branch" open={open}>
      <summary class="node" id={id}>
        {line}
      </summary>
      {node.children.map((child, index) => (
        <Tree
          key={index}
          node={child}
          id={`${id}-${index}`}
          share={
            node.sum && node.children.length > 1 && whole > 0
              ? (child.value ?? 0) / whole
              : undefined
          }
        />
      ))}
    </details>
  );
}
