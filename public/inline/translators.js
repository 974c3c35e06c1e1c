// A browser's translator swaps text nodes for `<font>` elements, while Leptos goes on writing to the nodes.
// So each node that is taken out is held in a detached element, and put back as soon as Leptos changes it,
// removes it or inserts something beside it. The translator then translates the new text.
(() => {
  /** @typedef {{ holder: Element, place: Comment }} Held */
  /**
   * By parent element, because a translator may merge the parts of a sentence into one stand-in.
   * @type {WeakMap<Node, { held: Held[], standIns: ChildNode[] }>}
   */
  const translations = new WeakMap();
  /** @type {WeakMap<Node, Node>} The parent that each holder, and the text in it, belongs in. */
  const homes = new WeakMap();

  const isFont = (/** @type {Node} */ node) => node.nodeName === "FONT";
  const isLooseText = (/** @type {Node} */ node) => node instanceof Text && !node.parentNode;
  const movesFont = (/** @type {MutationRecord} */ change) =>
    [...change.addedNodes, ...change.removedNodes].some(isFont);
  const takesText = (/** @type {MutationRecord} */ change) => [...change.removedNodes].some(isLooseText);

  const observer = new MutationObserver((changes) => {
    for (const parent of new Set(changes.filter(movesFont).map(({ target }) => target))) {
      const here = changes.filter(({ target }) => target === parent);
      // Earlier changes are the app's own, unless this translator takes the text out first.
      const sinceFont = here.slice(here.findIndex(movesFont));
      hold(parent, sinceFont.some(takesText) || translations.has(parent) ? sinceFont : here);
    }
    for (const { target } of changes) {
      const parent = homes.get(target);
      if (parent) restore(parent);
    }
    // Those are this script's own.
    observer.takeRecords();
  });

  /**
   * @param {Node} parent
   * @param {MutationRecord[]} changes The translator's.
   */
  function hold(parent, changes) {
    const translation = translations.get(parent) ?? { held: [], standIns: [] };
    // "Show original" may put copies of the text in the translation's place.
    const isUndone = changes.some(({ removedNodes }) => [...removedNodes].some(isFont));
    const isStandIn = (/** @type {Node} */ node) =>
      isFont(node) || (isUndone && node instanceof Text && !homes.has(node));
    /** @type {Map<Node | null, Node>} */
    const places = new Map();
    // Last first, so that each node's next sibling is either still there or has its place marked.
    for (const { addedNodes, removedNodes, nextSibling } of changes.toReversed()) {
      const next = places.get(nextSibling) ?? nextSibling;
      for (const text of [...removedNodes].filter(isLooseText)) {
        const [holder, place] = [document.createElement("span"), new Comment()];
        parent.insertBefore(place, next?.parentNode === parent ? next : null);
        holder.append(text);
        observer.observe(holder, { childList: true, characterData: true, subtree: true });
        places.set(text, place);
        homes.set(holder, parent).set(text, parent);
        translation.held.push({ holder, place });
      }
      translation.standIns.push(.../** @type {ChildNode[]} */ ([...addedNodes].filter(isStandIn)));
    }
    if (translation.held.length > 0) translations.set(parent, translation);
  }

  /** @param {Node} parent */
  function restore(parent) {
    const { held = [], standIns = [] } = translations.get(parent) ?? {};
    translations.delete(parent);
    for (const standIn of standIns) standIn.remove();
    for (const { holder, place } of held) place.replaceWith(...holder.childNodes);
  }

  // Once the app has its nodes. `afresh.js` answers for what was done before.
  // Text is watched too, since the app may write to a node just after it was taken out, and before it is held.
  addEventListener("beforehydrate", () =>
    observer.observe(document.body, { childList: true, characterData: true, subtree: true }),
  );
})();
