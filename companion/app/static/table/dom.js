// Screens are described afresh on every change, and patched into the page. Patching, not replacing, keeps
// the focus, the scroll position and the button that is under a finger.

const SVG = "http://www.w3.org/2000/svg";

/** `h("button.big", { onclick, "aria-pressed": true }, "Text", child, [more])`. Strings are always text. */
export function h(selector, props, ...children) {
  const [tag, ...classes] = selector.split(".");
  if (props === null || typeof props !== "object" || Array.isArray(props) || props.isNode) {
    children.unshift(props);
    props = {};
  }
  const extra = props.class ?? {};
  classes.push(...(typeof extra === "string" ? [extra] : Object.keys(extra).filter((name) => extra[name])));
  return {
    isNode: true,
    tag: tag || "div",
    props: { ...props, class: classes.join(" ") || null },
    children: children.flat(Infinity).map((child) => (child === 0 || (child && child !== true) ? child : "")),
  };
}

let afterEvent = () => {};

/** Whatever a handler changed is drawn as soon as it returns. */
export function onEveryEvent(callback) {
  afterEvent = callback;
}

function handle(event) {
  this.props[`on${event.type}`]?.(event);
  afterEvent();
}

function setProps(element, props) {
  const old = element.props ?? {};
  element.props = props;
  for (const name of Object.keys({ ...old, ...props })) {
    const value = props[name];
    if (value === old[name] || name === "key") continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), handle);
    // Only for artwork that the server drew and escaped.
    else if (name === "artwork") element.innerHTML = value;
    else if (name === "value" || name === "checked") element[name] = value;
    else if (value == null || (value === false && !name.startsWith("aria-"))) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
}

export function patch(parent, children) {
  children.forEach((child, index) => {
    let node = parent.childNodes[index];
    const fits = child.isNode
      ? node?.localName === child.tag && node.props.key === child.props.key
      : node?.nodeType === Node.TEXT_NODE;
    if (!fits) {
      const made = create(parent, child);
      node ? node.replaceWith(made) : parent.append(made);
      node = made;
    }
    if (!child.isNode) {
      if (node.data !== String(child)) node.data = child;
      return;
    }
    if (!("artwork" in child.props)) patch(node, child.children);
    setProps(node, child.props);
  });
  while (parent.childNodes.length > children.length) parent.lastChild.remove();
}

function create(parent, child) {
  if (!child.isNode) return document.createTextNode("");
  const isSvg = child.tag === "svg" || parent.namespaceURI === SVG;
  return isSvg ? document.createElementNS(SVG, child.tag) : document.createElement(child.tag);
}
