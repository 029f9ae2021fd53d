// Wraps the places at which a program may take a state from its queue, put one in, or mark one as seen.
// Each hook hands on the value that it is given, so the program does what it did. The hooks are in guest/watcher.ts.
import type { AnyNode, CallExpression, Program } from "acorn";
import { full, simple } from "acorn-walk";
import type MagicString from "magic-string";
import { isFunction, namesIn } from "./syntax.js";

const TAKES = /^(shift|pop|popleft|(pop|remove)(Front|Back|First|Last)|dequeue|deq|poll|remove|extract(Min|Max)?)$/i;
const PUTS = /^(push|unshift|push(Back|Front)|enqueue|enq|offer|insert|append)$/i;
const PEEKS = /^(front|peek|top)$/;
const MARKS = /^(add|set)$/;
const HASHES = /^(md5|update)$/i;
const VISITS = ["visit", "bfs_visit"];

/** A plain name, such as `queue` or `this.seen`, which a hook can safely evaluate a second time. */
function nameOf(node: AnyNode): string | undefined {
  if (node.type === "Identifier") return node.name;
  if (node.type === "ThisExpression") return "this";
  if (node.type !== "MemberExpression" || node.computed || node.property.type !== "Identifier") return undefined;
  const owner = nameOf(node.object);
  return owner && `${owner}.${node.property.name}`;
}

function hasEffects(node: AnyNode): boolean {
  let has = false;
  full(node, (inner) => {
    const isPureCall =
      inner.type === "CallExpression" &&
      inner.callee.type === "MemberExpression" &&
      /^(join|toString)$/.test(nameOf(inner.callee.property) ?? "");
    has ||= /Call|New|Update|Assignment|Await|Yield/.test(inner.type) && !isPureCall;
  });
  return has || node.loc?.start.line !== node.loc?.end.line;
}

/** A list that is kept in order serves as a heap. */
function sortedCollections(program: Program): Set<string | undefined> {
  const names = new Set<string | undefined>();
  simple(program, {
    CallExpression({ callee }) {
      if (callee.type === "MemberExpression" && nameOf(callee.property) === "sort") names.add(nameOf(callee.object));
    },
  });
  return names;
}

export function addHooks(program: Program, text: MagicString): void {
  const source = text.original;
  const sorted = sortedCollections(program);
  /** Inner nodes are wrapped first, so what is added here goes outside of theirs. */
  const wrap = (node: AnyNode, hook: string, channel: string, more = ""): void => {
    text.prependRight(node.start, ` $bfs.${hook}(${JSON.stringify(channel)}, ${node.loc?.start.line}, (`);
    text.appendLeft(node.end, `)${more})`);
  };

  const hookCall = (node: CallExpression): void => {
    const {
      callee,
      arguments: [first],
    } = node;
    const method = nameOf(callee.type === "MemberExpression" && !callee.computed ? callee.property : callee) ?? "";
    const owner = callee.type === "MemberExpression" && nameOf(callee.object);
    const argument = first?.type !== "SpreadElement" && first;
    if (callee.type === "Identifier" && VISITS.includes(method)) wrap(callee, "visitor", "visit");
    else if (argument && HASHES.test(method)) wrap(argument, "see", "mark md5");
    else if (!owner || node.optional) return;
    else if (!first && TAKES.test(method)) wrap(node, "take", owner, `, ${owner}, ${sorted.has(owner)}`);
    else if (!first && PEEKS.test(method)) wrap(node, "see", `peek ${owner}`);
    else if (argument && PUTS.test(method) && node.arguments.length === 1) wrap(argument, "see", `put ${owner}`);
    else if (argument && MARKS.test(method)) wrap(argument, "see", `mark ${owner}`);
    else if (argument && method === "forEach") wrap(argument, "callback", `loop ${owner}`);
  };

  /** As in `state = queue[head++]` or `queue[0]`. */
  const hookIndexing = (value?: AnyNode | null): void => {
    if (value?.type !== "MemberExpression" || !value.computed) return;
    const [owner, index] = [nameOf(value.object), value.property];
    if (owner && index.type !== "Literal") wrap(value, "see", `loop ${owner}`);
    else if (owner && index.type === "Literal" && index.value === 0) wrap(value, "see", `peek ${owner}`);
  };

  /** As in `seen[row][col][keys] = true`. */
  const hookStore = (assignment: AnyNode, target: AnyNode): void => {
    const indices: AnyNode[] = [];
    let owner = target;
    for (; owner.type === "MemberExpression" && owner.computed; owner = owner.object) indices.unshift(owner.property);
    const name = nameOf(owner);
    if (!name || !indices.length || indices.some(hasEffects)) return;
    wrap(assignment, "store", `mark ${name}`, `, [${indices.map(({ start, end }) => source.slice(start, end))}]`);
  };

  /** A recursion's states are its arguments. */
  const hookRecursion = (name: string | undefined, node?: AnyNode | null): void => {
    if (!name || !isFunction(node) || node.body.type !== "BlockStatement") return;
    if (!namesIn(node.body).includes(name)) return;
    const args = node.params.flatMap((it) => namesIn(it.type === "AssignmentPattern" ? it.left : it));
    text.appendLeft(node.body.start + 1, `$bfs.enter("call ${name}", ${node.loc?.start.line}, [${args}]);`);
  };

  simple(program, {
    CallExpression: hookCall,
    FunctionDeclaration: (node) => hookRecursion(node.id?.name, node),
    VariableDeclarator({ id, init }) {
      hookIndexing(init);
      hookRecursion(nameOf(id), init);
    },
    AssignmentExpression(node) {
      hookIndexing(node.right);
      hookStore(node, node.left);
    },
    ForOfStatement({ right, await: isAsync }) {
      const name = nameOf(right);
      if (name && !isAsync) wrap(right, "each", `loop ${name}`);
    },
  });
}
