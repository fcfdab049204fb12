// Keeps one release for use offline. The build puts SITE above: its folder, and its first files.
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

// The newest page if it comes soon, and otherwise this release's own.
async function page(request) {
  const fresh = await fetch(request.url, { cache: "no-cache", signal: AbortSignal.timeout(4000) }).catch(() => null);
  return fresh?.ok && !fresh.redirected ? fresh : kept(new Request(`${folder}index.html`));
}

onfetch = (event) => {
  const { request } = event, path = request.url.split(/[?#]/)[0];
  if (path.startsWith(folder)) event.respondWith(kept(request));
  else if ([scope, `${scope}index.html`].includes(path)) event.respondWith(page(request));
};
