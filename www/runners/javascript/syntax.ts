// Small questions about a syntax tree.
import type { AnyNode, Function as FunctionNode } from "acorn";
import { full } from "acorn-walk";

export const isFunction = (node?: AnyNode | null): node is AnyNode & FunctionNode =>
  node?.type.includes("Function") ?? false;

/** The names of the variables that a node mentions, and of the properties that it reads. */
export function namesIn(node: AnyNode): string[] {
  const names = new Set<string>();
  const note = (inner: AnyNode): void => {
    if (inner.type === "Identifier") names.add(inner.name);
    if (inner.type === "MemberExpression" && !inner.computed) note(inner.property);
  };
  full(node, note);
  return [...names];
}
