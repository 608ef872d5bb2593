/** The derivation: each number with its formula, opening into the numbers it is made of. */
import type { JSX } from "preact";
import type { TreeNode } from "../engine/result";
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
          {node.formula} {node.rule && <span class="rule">rule {node.rule}</span>}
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
          share={node.sum && whole > 0 ? (child.value ?? 0) / whole : undefined}
        />
      ))}
    </details>
  );
}

function flatten(node: TreeNode, id: string): [TreeNode, string][] {
  return [[node, id], ...node.children.flatMap((child, i) => flatten(child, `${id}-${i}`))];
}

/** The id of the node that derives a value. Small whole numbers coincide, so they need the label. */
export function findNode(
  root: TreeNode,
  id: string,
  label: string,
  value: number,
): string | undefined {
  const equal = flatten(root, id).filter(([node]) => node.value === value);
  const telling = !Number.isInteger(value) || Math.abs(value) > 20 || root.value === value;
  return (equal.find(([node]) => node.label === label) ?? (telling ? equal[0] : undefined))?.[1];
}

export function revealNode(id: string): void {
  const node = document.getElementById(id);
  for (let at = node?.closest("details"); at; at = at.parentElement?.closest("details")) {
    at.open = true;
  }
  node?.focus({ preventScroll: true });
  node?.scrollIntoView({ block: "center" });
  node?.animate([{ background: "var(--changed)" }, {}], 2000);
}
