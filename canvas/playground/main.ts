import { byId, markCurrent } from './dom';
import { Gallery } from './gallery/gallery';
import { Inspector } from './inspector/inspector';

/** The text of assets/layouts/hud.json, which the build puts in. */
declare const HUD_TEXT: string;

const gallery = new Gallery();
const inspector = new Inspector(HUD_TEXT);

function followAddress(): void {
  const name = location.hash.slice(1);
  const inspecting = name === 'layout';
  byId('gallery').hidden = inspecting;
  byId('inspector').hidden = !inspecting;
  markCurrent(byId('to-gallery'), !inspecting);
  markCurrent(byId('to-inspector'), inspecting);
  (inspecting ? gallery : inspector).close();
  if (inspecting) inspector.open();
  else gallery.open(name);
}

addEventListener('hashchange', followAddress);
followAddress();
