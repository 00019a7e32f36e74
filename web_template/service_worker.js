// Keeps one release for offline play. Every file but the page has its content's hash in its name, so a
// page can only ever be given files of its own release. The build fills in the next line.
const { release, files, farArt } = RELEASE;

const HOME = new URL("./", location.href);
const PAGE = new URL("index.html", HOME);
const PREFIX = `pho-logic ${HOME.pathname} `; // other copies of the game may share this origin
const CACHE = PREFIX + release;
const PAGE_PATIENCE_MS = 3000;
const DOWNLOADS_AT_ONCE = 3;

async function download(url, options) {
  const response = await fetch(url, options);
  if (!response.ok) throw new Error(`${url}: HTTP ${response.status}`);
  return response;
}

async function install() {
  const page = await (await download(PAGE, { cache: "no-cache" })).text();
  if (!page.includes(release)) throw new Error("The server is between two releases.");
  const cache = await caches.open(CACHE);
  const waiting = [...files];
  async function work() {
    for (let file = waiting.pop(); file; file = waiting.pop()) {
      const response = (await caches.match(file)) ?? (await download(file));
      // Some servers answer for a missing file with their front page.
      if (response.headers.get("Content-Type")?.startsWith("text/html")) throw new Error(`${file} is missing.`);
      await cache.put(file, response);
    }
  }
  await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, work));
  for (const file of farArt) {
    const kept = await caches.match(file); // the page adds these as they come
    if (kept) await cache.put(file, kept);
  }
  await cache.put(PAGE, new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  await skipWaiting();
}

// Deletes the releases that no open tab is playing; each tab holds a lock named after its own.
async function tidy() {
  if (registration.installing || registration.waiting) return;
  const playing = navigator.locks ? (await navigator.locks.query()).held.map((lock) => lock.name) : [];
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE && !playing.includes(name)) await caches.delete(name);
  }
}

// The server's page when it answers in time, so that a new release is played at once; else ours.
async function openPage(request) {
  const kept = await caches.match(PAGE, { cacheName: CACHE });
  if (!kept) return fetch(request);
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" }).then(
    (response) => (response.ok || response.type === "opaqueredirect" ? response : kept),
    () => kept,
  );
  return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, PAGE_PATIENCE_MS, kept))]);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim().then(tidy)));
addEventListener("message", (event) => event.waitUntil(tidy()));
addEventListener("fetch", (event) => {
  const { request } = event;
  const url = new URL(request.url);
  if (request.method !== "GET" || !url.href.startsWith(HOME.href)) return;
  if (url.pathname === HOME.pathname || url.pathname === PAGE.pathname) event.respondWith(openPage(request));
  else event.respondWith(caches.match(request, { ignoreVary: true }).then((kept) => kept ?? fetch(request)));
});
