// Enter or Escape during an input method's composition is for the input method, and nothing else.
addEventListener(
  "keydown",
  (event) => {
    // Safari has ended the composition by now, and only this code tells.
    if (!(event.isComposing || event.keyCode === 229) || !["Enter", "Escape"].includes(event.key)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  },
  true,
);
