// Loads the game, and offers it what takes a line here and many in Go. It reaches it as platform.Page.
globalThis.page = (() => {
  "use strict";
  const element = (id) => document.getElementById(id);
  const release = JSON.parse(element("release").textContent);
  const language = navigator.languages.map((tag) => tag.split("-")[0]).find((code) => release.Words[code]) ?? "en";
  const words = release.Words[language];
  const downloads = new Map(); // the address of each, by name
  const steadyRun = 30_000; // milliseconds after a reload, within which another would only fail again
  let writing = false;
  let allStored = true;
  let recovering = false;
  let lasting; // the answer to the request for lasting storage

  function advise(text) {
    element("cover").hidden = false;
    element("progress").hidden = true;
    element("advice").textContent = text;
  }

  // ask runs action inside the click on a real button, where a browser allows the most. It gives the result, or null if declined.
  function ask(question, decline, accept, action) {
    for (const [id, text] of Object.entries({ question, decline, accept })) element(id).textContent = text;
    const dialog = element("asking");
    dialog.showModal();
    return new Promise((resolve) => {
      element("accept").onclick = () => (dialog.close(), resolve(action()));
      element("decline").onclick = () => dialog.close();
      dialog.onclose = () => (resolve(null), focus());
    });
  }

  // insist tries what a browser may allow only inside a gesture, which is over by the time that the game has taken it.
  const insist = async (attempt) => (await attempt()) || ask(words.needsTap, words.cancel, words.goOn, attempt);

  function inAnotherSite() {
    try {
      return top.origin !== origin;
    } catch {
      return true;
    }
  }

  // A frame may forbid new tabs too, so the address is there to be copied.
  async function offerOwnTab(address) {
    const opened = await ask(`${words.framed}\n${address}`, words.playHere, words.ownTab, () => Boolean(open(address)));
    if (opened === false) setTimeout(offerOwnTab, 100, address);
  }

  // navigator.clipboard is missing from a page that is served by plain http, and refuses in another site's frame.
  async function copy(text) {
    try {
      await navigator.clipboard.writeText(text);
      return true;
    } catch {
      const fill = (e) => (e.clipboardData.setData("text/plain", text), e.preventDefault());
      addEventListener("copy", fill);
      const copied = document.execCommand("copy");
      removeEventListener("copy", fill);
      return copied;
    }
  }

  // click says nothing when it is refused, and showPicker throws.
  function showPicker(input) {
    try {
      (input.showPicker ?? input.click).call(input);
      return true;
    } catch {
      return false;
    }
  }

  // A phone takes WebGL from a tab in the background, and Fyne cannot go on without it.
  function recover() {
    const justReloaded = performance.getEntriesByType("navigation")[0]?.type === "reload" && performance.now() < steadyRun;
    if (!allStored || justReloaded) return advise(words.stopped);
    recovering = true;
    advise(words.loading);
    if (document.hidden) document.addEventListener("visibilitychange", () => location.reload(), { once: true });
    else location.reload();
  }

  // The game is unpacked here, as not every host compresses it.
  async function fetchGame(imports) {
    const response = await fetch(release.Game);
    if (!response.ok) throw new Error(`${release.Game}: ${response.status}`);
    let loaded = 0;
    const meter = new TransformStream({
      transform(chunk, out) {
        element("progress").value = (loaded += chunk.length) / release.Bytes;
        out.enqueue(chunk);
      },
    });
    const code = response.body.pipeThrough(meter).pipeThrough(new DecompressionStream("gzip"));
    return WebAssembly.instantiateStreaming(new Response(code, { headers: { "Content-Type": "application/wasm" } }), imports);
  }

  // Fyne opens a database that the game never uses, and panics where that throws. This one only fails.
  function withholdIndexedDB() {
    const request = Object.create(IDBRequest.prototype, {
      error: { value: new DOMException("the game has no use for IndexedDB") },
      addEventListener: { value: (name, listener) => name === "error" && setTimeout(listener, 0, {}) },
      removeEventListener: { value() {} },
    });
    Object.defineProperty(globalThis, "indexedDB", { value: { open: () => request } });
  }

  async function load() {
    document.documentElement.lang = language;
    document.title = element("name").textContent = element("typing").ariaLabel = words.name;
    element("advice").textContent = words.loading;
    if (location.protocol === "file:") return advise(words.needsHost);
    if (!globalThis.WebAssembly || !globalThis.DecompressionStream) return advise(words.tooOld);
    const trial = document.createElement("canvas").getContext("webgl");
    if (!trial) return advise(words.noWebGL);
    trial.getExtension("WEBGL_lose_context")?.loseContext();
    if (inAnotherSite()) offerOwnTab(location.href);
    withholdIndexedDB();
    const go = new Go();
    const game = await fetchGame(go.importObject).catch(console.error);
    if (!game) return advise(words.notLoaded);
    await go.run(game.instance).catch(console.error);
    if (!recovering) advise(words.stopped);
  }

  // keepForOffline also fetches again the fonts that came before there was a worker to keep them.
  async function keepForOffline() {
    const workers = navigator.serviceWorker;
    if (workers && !workers.controller) {
      workers.addEventListener("controllerchange", () => {
        new PerformanceObserver((list, observer) => {
          observer.disconnect();
          for (const { name } of list.getEntries()) if (name.startsWith(new URL("fonts/", location))) fetch(name);
        }).observe({ type: "resource", buffered: true });
      }, { once: true });
    }
    await workers?.register("worker.js");
  }

  function focus() {
    (writing ? element("typing") : document.querySelector("canvas"))?.focus({ preventScroll: true });
  }

  for (const input of ["keydown", "pointerdown", "pointerup", "mousedown", "mouseup"]) { // They are the question's, not the game's.
    addEventListener(input, (e) => element("asking").open && e.stopImmediatePropagation(), true);
  }
  addEventListener("dragover", (e) => e.preventDefault());
  addEventListener("drop", async (e) => {
    e.preventDefault();
    const path = await openedFiles.addDropped(e.dataTransfer.items);
    if (path) dispatchEvent(new CustomEvent("dropped", { detail: path }));
  });
  load();

  return {
    started() {
      const canvas = document.querySelector("canvas");
      for (const [name, value] of Object.entries({ tabindex: 0, role: "application", "aria-label": words.name })) canvas.setAttribute(name, value);
      canvas.addEventListener("pointerup", focus); // Fyne keeps a click from moving the focus.
      canvas.addEventListener("webglcontextlost", recover);
      element("cover").hidden = true;
      focus();
      setTimeout(() => dispatchEvent(new Event("focus"))); // Fyne takes no notice of a blur before the first focus.
      keepForOffline().catch(console.warn); // Where storage is refused, the game needs the network.
    },

    // follow is told of each change in the game. Lasting storage is asked for once there is a result to lose, as Firefox asks the player.
    follow(depth, stored, hasResult) {
      screens.setDepth(depth);
      allStored = stored;
      if (hasResult) lasting ??= navigator.storage?.persist?.().catch(console.warn);
    },

    inAnotherSite,

    // takeFragment leaves the address without it, so that a reload goes on with the game.
    takeFragment() {
      const fragment = location.hash.slice(1);
      history.replaceState(history.state, "", location.pathname + location.search);
      return fragment;
    },

    offerKeyboard(wanted) {
      writing = wanted;
      if (document.hasFocus()) focus();
    },

    // A timer would wait 4 ms, and a second in a hidden tab.
    nextTask: () => new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(port1.close());
      port2.postMessage(null);
    }),

    // lock gives the function that releases a lock, or null if it is taken. It fails where there are no locks.
    lock: (name) => new Promise((resolve, reject) => {
      const ended = navigator.locks.request(name, { ifAvailable: true }, (lock) => {
        return lock ? new Promise((release) => resolve(() => (release(), ended))) : resolve(null);
      }).catch(reject);
    }),

    // choose gives a path in openedFiles, or null.
    choose: (directory) => new Promise((resolve) => {
      const input = Object.assign(document.createElement("input"), { type: "file", multiple: true, webkitdirectory: directory, hidden: true });
      input.onchange = input.oncancel = () => {
        input.remove();
        resolve(input.files.length > 0 ? openedFiles.add([...input.files].map((file) => [file.webkitRelativePath || file.name, file])) : null);
      };
      document.body.appendChild(input);
      insist(() => showPicker(input)).then((shown) => shown || input.oncancel());
    }),

    download(name, bytes) {
      URL.revokeObjectURL(downloads.get(name));
      downloads.set(name, URL.createObjectURL(new Blob([bytes], { type: name.endsWith(".html") ? "text/html" : "application/octet-stream" })));
      Object.assign(document.createElement("a"), { href: downloads.get(name), download: name }).click();
    },

    showDownload: (name) => void insist(() => open(downloads.get(name))),

    // copy gives whether the text is on the clipboard.
    copy: (text) => insist(() => copy(text)),

    readClipboard: async () => navigator.clipboard.readText(),

    toggleFullScreen: () => void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen?.()),
  };
})();
