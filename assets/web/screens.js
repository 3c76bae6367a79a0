// Keeps an entry in the browser's history for each screen above the first, so that Back goes up one.
// One entry that is put back after each Back would not do: Chromium then skips the page's entries.
const screens = (() => {
  "use strict";
  let wanted = 0; // how many screens deep the game is
  let at = history.state?.depth ?? 0; // how many entries deep the history is, also after a reload
  let rewinding = false;

  function settle() {
    if (rewinding || self !== top) return; // A frame shares the history of the page around it.
    while (at < wanted) history.pushState({ depth: ++at }, "");
    rewinding = at > wanted;
    if (rewinding) history.go(wanted - at);
  }

  addEventListener("popstate", (e) => {
    const byPlayer = !rewinding;
    rewinding = false;
    if (location.hash) return history.replaceState({ depth: at }, ""); // A link has made an entry, and the game follows it.
    at = e.state?.depth ?? 0;
    if (byPlayer && at < wanted) dispatchEvent(new CustomEvent("wentback", { detail: wanted = at }));
    else settle();
  });

  return {
    // setDepth waits for the end of the input, which may close one dialog and open another.
    setDepth(depth) {
      if (depth !== wanted || depth !== at) setTimeout(settle);
      wanted = depth;
    },
  };
})();
