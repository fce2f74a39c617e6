// Helpers that build pages from nodes, so that no name is ever read as markup.

export const byId = (id) => document.getElementById(id);

export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

// Leaves an unchanged node alone, which keeps a selection and a screen reader's place.
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

// Shows one of the sentences that the server put in the node's data attributes.
export function setState(node, state) {
  node.dataset.state = state;
  setText(node, node.dataset[state]);
}

// Resolves an address that is relative to this server's page.
export const address = (path) => new URL(path, new URL(document.body.dataset.base, location.href)).href;

// Returns a function that makes a parent's children follow a list. An item keeps its node for as long as it stays.
export function keyedList(parent, { key, create, update }) {
  let nodes = new Map();
  return (items) => {
    const before = nodes;
    nodes = new Map(items.map((item) => [key(item), before.get(key(item)) ?? create(item)]));
    for (const [id, node] of before) {
      if (!nodes.has(id)) node.remove();
    }
    items.forEach((item, place) => {
      const node = nodes.get(key(item));
      update(node, item);
      if (parent.children[place] !== node) parent.insertBefore(node, parent.children[place] ?? null);
    });
  };
}
