// Starts the app, and lends it what Go cannot do for itself: workers and updates.
(() => {
  const script = document.currentScript;
  const inRelease = (name) => new URL(name, script.src);
  const loading = document.getElementById("loading");

  // compile names the type itself, since a plain file host may not know it.
  async function compile(name, onProgress) {
    const response = await fetch(inRelease(name));
    if (!response.ok) throw new Error(`${name}: ${response.status}`);
    let received = 0;
    const counted = response.body.pipeThrough(new TransformStream({
      transform(chunk, out) {
        onProgress?.((received += chunk.length));
        out.enqueue(chunk);
      },
    }));
    return WebAssembly.compileStreaming(new Response(counted, { headers: { "Content-Type": "application/wasm" } }));
  }

  async function start() {
    const [words, bar] = loading.children;
    try {
      // The stream is counted after decompression, so the total is the file's own size.
      const module = await compile("app.wasm", (bytes) => (bar.value = bytes / script.dataset.wasmBytes));
      words.textContent = "Starting…";
      const go = new Go();
      const instance = await WebAssembly.instantiate(module, go.importObject);
      // go-app panics on a URL with a stray %.
      history.replaceState(null, "", location.href.replace(/%(?![\da-f]{2})/gi, "%25"));
      await go.run(instance);
      words.textContent = "Pencilmark has stopped. Reload the page to go on from your last move.";
    } catch (error) {
      words.textContent = `Pencilmark could not load (${error.message}). Check the connection and reload the page.`;
    }
    loading.hidden = false;
    bar.hidden = true;
  }

  // On starting, go-app reads all of localStorage, and crashes if that is
  // blocked. The app takes its own handle, then hides it until it is ready.
  const realStorage = Object.getOwnPropertyDescriptor(window, "localStorage");
  const hideStorage = () => Object.defineProperty(window, "localStorage", { value: { length: 0 }, configurable: true });

  // One compiled module serves every worker, so a restart is quick and always of this release.
  let workerModule;
  function spawn(reply) {
    let stopped = false;
    const tell = (kind, body) => stopped || reply(kind, body);
    const worker = new Worker(inRelease("worker.js"));
    worker.onerror = (event) => {
      event.preventDefault();
      tell("died", event.message ?? "it could not be loaded");
    };
    worker.onmessage = ({ data: [kind, body] }) => {
      // The worker holds this lock for life, so getting it means that the worker was killed.
      if (kind === "lock") navigator.locks.request(body, () => tell("died", "the browser ended it"));
      else tell(kind, body);
    };
    const started = (workerModule ??= compile("worker.wasm")).then((module) => worker.postMessage(module), (error) => {
      workerModule = undefined;
      tell("died", error.message);
    });
    return {
      post: (...request) => started.then(() => stopped || worker.postMessage(request)),
      stop() {
        stopped = true;
        worker.terminate();
      },
    };
  }

  let registration, updating = false;
  async function watchForUpdates(updateFound) {
    const offer = () => registration.waiting && registration.active && updateFound();
    const hadController = navigator.serviceWorker.controller;
    navigator.serviceWorker.oncontrollerchange = () => (updating ? location.reload() : hadController && updateFound());
    registration = await navigator.serviceWorker.register("sw.js");
    registration.onupdatefound = () => registration.installing?.addEventListener("statechange", offer);
    registration.onupdatefound();
    offer();
    document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => {}));
  }

  window.pencilmark = {
    spawn,
    hideStorage,
    ready(updateFound) {
      if (realStorage) Object.defineProperty(window, "localStorage", realStorage);
      loading.hidden = true;
      document.documentElement.dataset.ready = "";
      // Without a service worker, as on an insecure origin, the app still works while online.
      if (navigator.serviceWorker) watchForUpdates(updateFound).catch(() => {});
    },
    update() {
      updating = true;
      if (registration?.waiting) registration.waiting.postMessage("activate");
      else location.reload();
    },
  };

  if (globalThis.WebAssembly?.compileStreaming) start();
  else document.getElementById("needs-wasm").hidden = false;
})();
