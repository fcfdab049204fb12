// Keeps one release for use offline. The build puts SITE above: its folder, its first files and its pages.
const scope = registration.scope, folder = `${scope}${SITE.release}/`;
// Several copies of the site may share an origin.
const isOurs = (name) => name.startsWith(`${scope}release-`);

oninstall = (event) => {
  const requests = SITE.files.map((file) => new Request(folder + file, { cache: "force-cache" }));
  event.waitUntil(caches.open(folder).then((cache) => cache.addAll(requests)).then(() => skipWaiting()));
};

onactivate = (event) => {
  const dropEarlier = async () => {
    for (const name of await caches.keys()) if (isOurs(name) && name !== folder) await caches.delete(name);
  };
  event.waitUntil(dropEarlier().then(() => clients.claim()));
};

async function kept(request) {
  const cache = await caches.open(folder), found = await cache.match(request.url);
  if (found) return found;
  const response = await fetch(request);
  if (response.status === 200) await cache.put(request.url, response.clone()).catch(() => {}); // no room
  return response;
}

// A language that was never opened gives way to one that was.
async function keptPage(name) {
  const cache = await caches.open(folder);
  const pages = await Promise.all([name, ...SITE.pages].map((each) => cache.match(folder + each)));
  return pages.find(Boolean);
}

// The newest page if it comes soon, and otherwise this release's own.
async function page(request, name) {
  const fresh = await fetch(request.url, { cache: "no-cache", signal: AbortSignal.timeout(4000) }).catch(() => null);
  const found = fresh?.ok && !fresh.redirected ? fresh : await keptPage(name);
  // A copy, since some hosts redirect es.html to es, and a browser refuses a page that came that way.
  return found ? new Response(found.body, found) : fetch(request);
}

onfetch = (event) => {
  const { request } = event, path = request.url.split(/[?#]/)[0], name = `${path.slice(scope.length).replace(/\.html$/, "") || "index"}.html`;
  if (path.startsWith(folder)) event.respondWith(kept(request));
  else if (path.startsWith(scope) && ["index.html", ...SITE.pages].includes(name)) event.respondWith(page(request, name));
};
