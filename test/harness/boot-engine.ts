/**
 * Starts the engine of the web build served at `url` (which ends in a slash) in the current page, and returns
 * the `cc` module. None of the build's own scenes or scripts run. The game is paused: step it with director.tick.
 */
export async function bootEngine(url: string): Promise<any> {
  const page = new DOMParser().parseFromString(await (await fetch(`${url}index.html`)).text(), 'text/html');
  document.head.prepend(Object.assign(document.createElement('base'), { href: url }));
  addCanvas();
  const scripts = Array.from(page.scripts);
  for (const script of scripts) {
    if (script.getAttribute('src')?.startsWith('src/')) await addScript(script);
  }

  const { System } = window as any;
  const cc = await System.import('cc');
  const started = startBare(cc);
  const entry = /System\.import\(['"](.+?)['"]\)/.exec(scripts.map((script) => script.text).join())![1];
  await System.import(new URL(entry, document.baseURI).href);
  await started;
  cc.game.pause();
  // As on mini-games, so that draw calls count as they do there.
  cc.dynamicAtlasManager.enabled = false;
  return cc;
}

function addCanvas(): void {
  document.body.insertAdjacentHTML(
    'beforeend',
    `<div id="GameDiv" style="position: absolute; left: 0; top: 0; width: 800px; height: 800px">
      <div id="Cocos3dGameContainer"><canvas id="GameCanvas" style="width: 100%; height: 100%"></canvas></div>
    </div>`,
  );
  // Keeps the last frame readable, and its edges exact.
  const canvas = document.getElementById('GameCanvas') as any;
  const getContext = canvas.getContext.bind(canvas);
  canvas.getContext = (kind: string, options: object) =>
    getContext(kind, { ...options, preserveDrawingBuffer: true, antialias: false });
}

async function addScript({ type, attributes }: HTMLScriptElement): Promise<void> {
  const script = Object.assign(document.createElement('script'), { type, src: attributes['src'].value });
  document.head.append(script);
  // The browser does not load an import map; SystemJS finds it later.
  if (type === 'systemjs-importmap') return;
  await new Promise((resolve, reject) => {
    script.onload = resolve;
    script.onerror = () => reject(new Error(`Could not load ${script.src}.`));
  });
}

/** Changes the settings that the build's own start-up code is about to pass, and waits for the first frame. */
function startBare(cc: any): Promise<void> {
  const init = cc.game.init.bind(cc.game);
  const overrideSettings = {
    splashScreen: { totalTime: 0 },
    launch: { launchScene: '' },
    assets: { preloadBundles: [] },
    screen: { exactFitScreen: false, orientation: 'auto' },
    profiling: { showFPS: false },
  };
  return new Promise((resolve, reject) => {
    cc.game.onStart = resolve;
    cc.game.init = (config: object) =>
      init({ ...config, debugMode: cc.DebugMode.WARN, overrideSettings }).catch(reject);
  });
}
