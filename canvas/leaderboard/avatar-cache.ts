import type { AvatarImage } from './open-data';

/** Several screens of rows. At WeChat's 132 by 132 pixels, about 7 MB. */
const CAPACITY = 100;

interface Avatar {
  image: AvatarImage;
  loaded: boolean;
}

/** Loads avatars as they are asked for, and forgets those unused for longest. One that fails just never loads. */
export class AvatarCache {
  private readonly avatars = new Map<string, Avatar>();

  constructor(
    private readonly createImage: () => AvatarImage,
    private readonly onLoaded: () => void,
  ) {}

  /** The image if it is ready. With `load`, one that has not been asked for yet starts loading. */
  get(url: string, load: boolean): CanvasImageSource | null {
    const avatar = this.avatars.get(url) ?? (url && load ? this.load(url) : null);
    if (!avatar) return null;
    // A Map keeps the order of insertion, so the first key is the one unused for longest.
    this.avatars.delete(url);
    this.avatars.set(url, avatar);
    if (this.avatars.size > CAPACITY) this.avatars.delete(this.avatars.keys().next().value as string);
    return avatar.loaded ? (avatar.image as unknown as CanvasImageSource) : null;
  }

  clear(): void {
    this.avatars.clear();
  }

  private load(url: string): Avatar {
    const avatar = { image: this.createImage(), loaded: false };
    avatar.image.onload = (): void => {
      avatar.loaded = true;
      this.onLoaded();
    };
    avatar.image.src = url;
    return avatar;
  }
}
