// Keeps one whole release for offline use. The build fills in its name and its
// files, each with a hash.
const release = "{{.Release}}";
const files = {{.Integrity}};

// Other apps, and other copies of this one, may share the origin's caches.
const prefix = `pencilmark ${registration.scope} `;
const ours = async () => (await caches.keys()).filter((name) => name.startsWith(prefix));

// A file that is cut short or from another release fails its hash. Then
// nothing is stored, the install fails, and the old release goes on.
async function install() {
  const responses = await Promise.all(Object.entries(files).map(async ([path, integrity]) => {
    const response = await fetch(path, { integrity, cache: path.startsWith(release) ? "default" : "no-cache" });
    // A host may redirect, and a redirected response cannot answer a navigation.
    return [path, new Response(await response.blob(), { headers: keptHeaders(response) })];
  }));
  const cache = await caches.open(prefix + release);
  await Promise.all(responses.map(([path, response]) => cache.put(path, response)));
}

const keptHeaders = ({ headers }) => [...headers].filter(([name]) => !/^(content-(encoding|length)|vary)$/.test(name));

// The release before this one stays, for the tabs that are still running it.
async function activate() {
  const older = (await ours()).filter((name) => name !== prefix + release);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await clients.claim();
}

async function respond(request) {
  const url = request.url.replace(/[?#].*/, "");
  const key = url === registration.scope ? "index.html" : url;
  for (const cacheName of [prefix + release, ...(await ours())]) {
    const response = await caches.match(key, { cacheName });
    if (response) return response;
  }
  return fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", (event) => event.data === "activate" && skipWaiting());
addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(registration.scope)) event.respondWith(respond(event.request));
});
