// Reads a JavaScript or TypeScript program: its functions, and the script that runs it and hands them out. Lines keep their numbers.
import { type AnyNode, type Function as FunctionNode, type Program, parse } from "acorn";
import { simple } from "acorn-walk";
import MagicString from "magic-string";
import { transform } from "sucrase";
import type { Declared, LoadOptions, Reply, RunnerRequest } from "../protocol.js";
import { addHooks } from "./hooks.js";
import { isFunction, namesIn } from "./syntax.js";

/** A function, and the expression that gives it once the top level has run. */
interface TopLevelFunction {
  name: string;
  node: FunctionNode;
  access: string;
}

/** The reply to `parse`, with the script unless the program has a syntax error. */
export type Prepared = Pick<Reply, "outcome" | "functions" | "hasTypes"> & { script?: string };

const DEFAULT_EXPORT = "module.exports";

function functionsIn(statement: AnyNode, source: string): TopLevelFunction[] {
  const named = (name: string, node?: AnyNode | null): TopLevelFunction[] =>
    isFunction(node) ? [{ name, node, access: name }] : [];
  const textOf = (node: AnyNode): string => source.slice(node.start, node.end);
  switch (statement.type) {
    case "ExportNamedDeclaration":
    case "ExportDefaultDeclaration":
      return statement.declaration ? functionsIn(statement.declaration, source) : [];
    case "FunctionDeclaration":
    case "ArrowFunctionExpression":
      return named(statement.id?.name ?? DEFAULT_EXPORT, statement);
    case "VariableDeclaration":
      return statement.declarations.flatMap(({ id, init }) => named(textOf(id), init));
    case "ExpressionStatement": {
      const { expression } = statement;
      const isAssigned = expression.type === "AssignmentExpression" && !textOf(expression.left).includes("prototype");
      return isAssigned ? named(textOf(expression.left), expression.right) : [];
    }
    case "ClassDeclaration":
      if (statement.id?.name !== "Solution") return [];
      return statement.body.body.flatMap((member) => {
        if (member.type === "StaticBlock" || member.key.type !== "Identifier" || !isFunction(member.value)) return [];
        const { name } = member.key;
        const access = `(...args) => (${member.static ? "Solution" : "new Solution()"}).${name}(...args)`;
        return name === "constructor" ? [] : [{ name: `Solution.${name}`, node: member.value, access }];
      });
    default:
      return [];
  }
}

const declare = ({ name, node }: TopLevelFunction): Declared => ({
  name,
  required: node.params.filter(({ type }) => type !== "AssignmentPattern" && type !== "RestElement").length,
  most: node.params.length,
  mentions: namesIn(node.body),
});

/** A module becomes a script: its imports are required, and its exports are plain declarations. */
function dropModuleSyntax(program: Program, text: MagicString): void {
  const replace = (start: number, end: number, code: string): void => {
    text.overwrite(start, end, code + text.original.slice(start, end).replace(/[^\n]/g, ""));
  };
  simple(program, {
    MetaProperty: ({ meta, start, end }) => meta.name === "import" && replace(start, end, "$bfsImportMeta"),
  });
  for (const node of program.body) {
    if (node.type === "ImportDeclaration") {
      const bindings = node.specifiers.map((specifier) => {
        const member =
          specifier.type === "ImportSpecifier" && text.original.slice(specifier.imported.start, specifier.imported.end);
        return `const ${specifier.local.name} = require(${node.source.raw})${member ? `.${member}` : ""};`;
      });
      replace(node.start, node.end, bindings.join(" "));
    } else if (node.type === "ExportDefaultDeclaration") {
      const hasName = "id" in node.declaration && node.declaration.id;
      replace(node.start, node.declaration.start, hasName ? "" : `${DEFAULT_EXPORT} = `);
    } else if (node.type === "ExportNamedDeclaration") {
      replace(node.start, node.declaration?.start ?? node.end, "");
    }
  }
}

/** Skips each statement of the top level that fails or mentions a `leftOut` function. Definitions always run. */
function guardTopLevel(program: Program, text: MagicString, leftOut: string[]): void {
  const skip = (node: AnyNode): string => (namesIn(node).some((name) => leftOut.includes(name)) ? "throw 0;" : "");
  for (const statement of program.body) {
    if (statement.type === "VariableDeclaration") {
      for (const { init } of statement.declarations) {
        if (!init || isFunction(init)) continue;
        text
          .prependRight(init.start, `(() => { try { ${skip(init)} return (`)
          .appendLeft(init.end, ") } catch { return $bfsMissing(); } })()");
      }
    } else if (statement.type.endsWith("Statement") && !functionsIn(statement, text.original).length) {
      text.prependRight(statement.start, `;try { ${skip(statement)} `).appendLeft(statement.end, " } catch {}");
    }
  }
}

/** The source without its types, if it has any. Sloppy JavaScript is no TypeScript, so it stays as it is. */
function withoutTypes(source: string): { code: string; error?: SyntaxFault } {
  try {
    return transform(source, { transforms: ["typescript"], disableESTransforms: true, keepUnusedImports: true });
  } catch (error) {
    return { code: source, error: error as SyntaxFault };
  }
}

type SyntaxFault = SyntaxError & { loc?: { line: number } };

function unreadable({ message, loc }: SyntaxFault): Prepared {
  const said = `SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, "")}`;
  return { outcome: { kind: "unrunnable", why: "syntax", message: said, line: loc?.line } };
}

export function prepare(request: RunnerRequest & { source: string } & LoadOptions): Prepared {
  const source = request.source.replace(/^#!/, "//");
  const { code, error } = withoutTypes(source);
  const text = new MagicString(code);
  let program: Program;
  try {
    // Most programs are sloppy scripts, and some of those have an import all the same.
    const leniency = {
      allowImportExportEverywhere: true,
      allowAwaitOutsideFunction: true,
      allowReturnOutsideFunction: true,
    };
    program = parse(code, { ecmaVersion: "latest", locations: true, ...leniency });
  } catch (thrown) {
    // The reading that gets further is the one that was meant.
    const fault = thrown as SyntaxFault;
    return unreadable(error && Number(error.loc?.line) > Number(fault.loc?.line) ? error : fault);
  }
  const found = program.body.flatMap((statement) => functionsIn(statement, code));
  dropModuleSyntax(program, text);
  if (request.watch) addHooks(program, text);
  if (request.leftOut) guardTopLevel(program, text, request.leftOut);
  const table = found.map(({ name, access }) => `${JSON.stringify(name)}: ${access}`);
  return {
    outcome: { kind: "returned", shown: "" },
    script: `(async function () { ${text}\n;return { ${table.join(", ")} }; })`,
    functions: found.map(declare),
    hasTypes: code !== source,
  };
}
