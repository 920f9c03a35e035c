// Screens are described afresh on every change, and patched into the page. Patching, not replacing, keeps
// the focus, the scroll position and the button that is under a finger.

/** @import { Child, Described, Props } from "./types" */

const SVG = "http://www.w3.org/2000/svg";

/** What each element was last drawn from. @type {WeakMap<Node, Described>} */
const drawnFrom = new WeakMap();
/** @type {WeakMap<Element, () => void>} */
const redraws = new WeakMap();

/** @param {Props | Child} thing @returns {thing is Props} */
const isProps = (thing) => typeof thing === "object" && !!thing && !Array.isArray(thing) && !("isNode" in thing);

/** @param {Child[]} children @param {(Described | string)[]} flat */
function flatten(children, flat = []) {
  for (const child of children) {
    if (Array.isArray(child)) flatten(child, flat);
    else if (child && typeof child === "object") flat.push(child);
    // What is left out still takes a place, so that its neighbours keep theirs.
    else flat.push(child === 0 || (child && child !== true) ? String(child) : "");
  }
  return flat;
}

/**
 * `h("button.big", { onclick, "aria-pressed": true }, "Text", child, [more])`. Strings are always text.
 * @param {string} selector @param {Props | Child} [first] @param {Child[]} children @returns {Described}
 */
export function h(selector, first, ...children) {
  const [tag, ...classes] = selector.split(".");
  const props = isProps(first) ? first : {};
  if (!isProps(first)) children.unshift(first);
  const extra = props.class || {};
  classes.push(...(typeof extra === "string" ? [extra] : Object.keys(extra).filter((name) => extra[name])));
  return {
    isNode: true,
    tag: tag || "div",
    props: { ...props, class: classes.join(" ") || null },
    children: flatten(children),
  };
}

/** @type {Map<string, { facts: string, described: Described }>} */
const lastDescribed = new Map();

/**
 * The same description for as long as `facts` stay the same, which patching passes over. It can have no handlers.
 * @param {string} name @param {unknown} facts @param {() => Described} describe
 */
export function unchanging(name, facts, describe) {
  const [last, now] = [lastDescribed.get(name), JSON.stringify(facts)];
  const described = last?.facts === now ? last.described : describe();
  lastDescribed.set(name, { facts: now, described });
  return described;
}

/** Calls `redraw` as soon as any handler inside `root` returns. @param {Element} root @param {() => void} redraw */
export function onEveryEvent(root, redraw) {
  redraws.set(root, redraw);
}

/** @this {Element} @param {Event} event */
function handle(event) {
  const root = this.closest(".bedside");
  const handler = drawnFrom.get(this)?.props[`on${event.type}`];
  if (typeof handler === "function") handler(event);
  if (root) redraws.get(root)?.();
}

/** @param {Element} element @param {Props} old @param {Props} props */
function setProps(element, old, props) {
  for (const name of Object.keys({ ...old, ...props })) {
    const value = props[name];
    if (value === old[name] || name === "key") continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), handle);
    // Only for artwork that the server drew and escaped.
    else if (name === "artwork") element.innerHTML = String(value);
    else if (name === "value" || name === "checked") Object.assign(element, { [name]: value });
    else if (value == null || (value === false && !name.startsWith("aria-"))) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
}

/**
 * A child with a `key` keeps its element wherever it moves among its siblings, and no other child gets it.
 * @param {Element} parent @param {(Described | string)[]} children
 */
export function patch(parent, children) {
  const old = [...parent.childNodes];
  const keyOf = (/** @type {Node} */ node) => drawnFrom.get(node)?.props.key;
  const keyed = new Map(old.filter((node) => keyOf(node) !== undefined).map((node) => [keyOf(node), node]));
  const nodes = children.map((child, index) => {
    const key = typeof child === "string" ? undefined : child.props.key;
    const found = key === undefined ? old[index] : keyed.get(key);
    keyed.delete(key);
    const before = found && drawnFrom.get(found);
    if (typeof child === "string") {
      if (!(found instanceof Text)) return new Text(child);
      if (found.data !== child) found.data = child;
      return found;
    }
    if (found && before === child) return found;
    const fits = found instanceof Element && before?.tag === child.tag && before.props.key === key;
    const element = fits ? found : create(parent, child.tag);
    if (!("artwork" in child.props)) patch(element, child.children);
    setProps(element, fits ? before.props : {}, child.props);
    drawnFrom.set(element, child);
    return element;
  });
  if (nodes.length === old.length && nodes.every((node, index) => node === old[index])) return;
  const kept = new Set(/** @type {Node[]} */ (nodes));
  for (const node of old) if (!kept.has(node)) node.remove();
  let next = parent.firstChild;
  for (const node of nodes) {
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/** @param {Element} parent @param {string} tag */
function create(parent, tag) {
  return tag === "svg" || parent.namespaceURI === SVG
    ? document.createElementNS(SVG, tag)
    : document.createElement(tag);
}

/** @param {Element} root @param {Child[]} children */
export const show = (root, ...children) => patch(root, flatten(children));
