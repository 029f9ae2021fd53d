// Lit reflects a property to its attribute later, and only in a document. Programs rely on this element behaving
// like a built-in one, where the attribute follows at once and the property reads back what the attribute holds.
import { type ComplexAttributeConverter, LitElement, type PropertyDeclaration } from "lit";

type Converter = Required<ComplexAttributeConverter>;

/** `fallback` is the property's value while there is no attribute. */
export function text(fallback: string | null = null): PropertyDeclaration {
  const converter: Converter = {
    fromAttribute: (attribute) => attribute ?? fallback,
    toAttribute: (value) => (value == null ? null : String(value)),
  };
  return { converter };
}

export function flag(): PropertyDeclaration {
  const converter: Converter = {
    fromAttribute: (attribute) => attribute !== null,
    // Frameworks pass the empty string for an attribute that is simply there.
    toAttribute: (value) => (value || value === "" ? "" : null),
  };
  return { converter };
}

/** For a property whose accessors the element writes itself. */
export const own = (): PropertyDeclaration => ({ noAccessor: true });

/** An element whose declared properties are kept in their attributes, and nowhere else. */
export class ReflectingElement extends LitElement {
  protected static override getPropertyDescriptor(
    name: string,
    _key: string | symbol,
    { converter }: PropertyDeclaration,
  ): PropertyDescriptor {
    const { fromAttribute, toAttribute } = converter as Converter;
    return {
      get(this: ReflectingElement) {
        return fromAttribute(this.getAttribute(name));
      },
      set(this: ReflectingElement, value: unknown) {
        this.writeAttribute(name, toAttribute(value));
      },
      configurable: true,
    };
  }

  /** There is no second copy for Lit to bring up to date. */
  override attributeChangedCallback(_name: string, _old: string | null, _value: string | null): void {}

  protected writeAttribute(name: string, value: unknown): void {
    if (value == null) this.removeAttribute(name);
    else this.setAttribute(name, String(value));
  }
}
