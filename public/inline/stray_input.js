// Drops input that nobody meant: the second tap of a double one, if it would land on something that the first has
// put in its way, and a key that is held down or comes before its control is ready.
// Inline, like `boot.js`, where it costs a fraction of what it would in wasm.
(() => {
  // Android's bounds for a double tap, in milliseconds, and a fingertip in pixels.
  const [SOONEST, LATEST, SAME_SPOT] = [40, 300, 20];

  /** @param {EventTarget | null} target */
  const controlOf = (target) => (target instanceof Element ? target.closest("a, button, dialog") : null);

  /** A control that stays can come to mean something else. @param {Element | null} control */
  const meaningOf = (control) => control?.closest("[data-meaning]")?.getAttribute("data-meaning");

  /** @type {{ control: Element | null, meaning: unknown, x: number, y: number, liftedAt: number } | undefined} */
  let last;
  let isStray = false;

  /** @param {PointerEvent} event */
  function press(event) {
    const { target, x, y, timeStamp } = event;
    const pause = timeStamp - (last?.liftedAt ?? timeStamp);
    isStray =
      !!last?.control &&
      pause >= SOONEST &&
      pause <= LATEST &&
      Math.hypot(x - last.x, y - last.y) <= SAME_SPOT &&
      (controlOf(document.elementFromPoint(last.x, last.y)) !== last.control ||
        meaningOf(last.control) !== last.meaning);
    const control = controlOf(target);
    last = isStray ? undefined : { control, meaning: meaningOf(control), x, y, liftedAt: timeStamp };
    hide(event);
  }

  /** Where the page was last pressed with no dialog over it. */
  let underDialog = { x: Number.NaN, y: Number.NaN };

  /** Whoever goes on tapping there still means what was there, so a dialog's buttons wait. @param {PointerEvent} event */
  function keepUnready({ x, y }) {
    const dialog = document.querySelector("dialog:modal");
    if (!dialog) underDialog = { x, y };
    else if (Math.hypot(x - underDialog.x, y - underDialog.y) <= 2 * SAME_SPOT)
      for (const animation of dialog.getAnimations({ subtree: true }))
        if (animation instanceof CSSAnimation && animation.animationName === "unready")
          animation.currentTime = 0;
  }

  /** @param {PointerEvent} event */
  function lift(event) {
    if (last) last.liftedAt = event.timeStamp;
    hide(event);
  }

  /** The page sees no part of a stray touch, and so can't keep it for later. @param {PointerEvent} event */
  function hide(event) {
    if (isStray && event.pointerType === "touch") event.stopImmediatePropagation();
  }

  /** A mouse's clicks are left alone unless the system counts them as a double. @param {UIEvent} event */
  function drop(event) {
    if (!isStray || !event.cancelable || (event.type === "click" && event.detail < 2)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  /** Where the style sheet keeps fingers off for a moment, keys are kept off too. @param {KeyboardEvent} event */
  function holdBack(event) {
    const { key, repeat, target } = event;
    const pressedBy = { Enter: "a, button, input, summary", " ": "button, summary" }[key];
    if (!pressedBy || !(target instanceof Element) || !target.matches(pressedBy)) return;
    const isUnready =
      target.matches("dialog *, .costly") && getComputedStyle(target).pointerEvents === "none";
    if (repeat || isUnready) event.preventDefault();
  }

  /** A mouse that slides a little would drag a link that looks like a button, and not press it. @param {DragEvent} event */
  function stayPut(event) {
    if (controlOf(event.target)?.matches("a[class]:not(.link)")) event.preventDefault();
  }

  addEventListener("keydown", holdBack, true);
  addEventListener("dragstart", stayPut, true);
  addEventListener("pointerdown", keepUnready, true);
  addEventListener("pointerdown", press, true);
  addEventListener("pointerup", lift, true);
  addEventListener("touchend", drop, true);
  addEventListener("click", drop, true);
})();
