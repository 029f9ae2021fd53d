// <bfs-frontier> in the JSX of React and Preact. Nothing is imported from either, so that a project without them
// still type-checks: in a declaration file, additions to a module that is not installed are ignored.

type Figure = HTMLElementTagNameMap["bfs-frontier"];

/** The attributes that take exactly what their properties do. */
type Attribute =
  | "puzzle"
  | "input"
  | "src"
  | "until"
  | "mistake"
  | "select"
  | "camera"
  | "floor"
  | "route"
  | "show"
  | "labels"
  | "hide"
  | "fit"
  | "autoplay"
  | "loop"
  | "range"
  | "controls"
  | "editable"
  | "theme";

type EventName = Extract<keyof GlobalEventHandlersEventMap, `bfs-${string}`>;

type Properties = Pick<Figure, Attribute> & {
  depth: Figure["depth"] | `${number}` | "last";
  moment: Figure["moment"] | `${number}`;
  speed: Figure["speed"] | `${number}`;
  marks: Figure["marks"] | string | null;
};

type Listeners = { [Name in EventName as `on${Name}`]: (event: GlobalEventHandlersEventMap[Name]) => void };

type Optional<Props> = { [Name in keyof Props]?: Props[Name] | undefined };

/** What JSX may set on `<bfs-frontier>`, besides what it may set on any element. */
export type BfsFrontierProps = Optional<Properties & Listeners>;

type Ref = { current: Figure | null } | ((figure: Figure | null) => void) | null;

/** A `<section>` takes the attributes that all elements have, and no others. */
type PropsAmong<Elements> = Elements extends { section: infer Common }
  ? Omit<Common, "ref" | keyof BfsFrontierProps> & BfsFrontierProps & Optional<{ ref: Ref }>
  : never;

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "bfs-frontier": PropsAmong<IntrinsicElements>;
    }
  }
}

declare module "preact" {
  namespace JSX {
    interface IntrinsicElements {
      "bfs-frontier": PropsAmong<IntrinsicElements>;
    }
  }
}
